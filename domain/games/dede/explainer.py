"""How Dédé le Dragon explains itself. It lies beside `locale/`, which is looked for in its package."""

from collections.abc import Iterable, Iterator, Sequence

from domain.games.dede.board import SQUARES
from domain.games.dede.content.editions import EDITIONS
from domain.games.dede.explaining.combat_totals import with_sums
from domain.games.dede.explaining.glossary import glossary
from domain.games.dede.explaining.guide import GUIDE
from domain.games.dede.explaining.square_names import square_name
from domain.games.dede.explaining.tempting_moves import tempting_moves
from domain.games.dede.explaining.unit_figures import unit_figures
from domain.games.dede.facts import CombatFought
from domain.games.dede.realm import Realm
from domain.table import Explainer, Fact, Json, Piece, Term, Words


class DedeExplainer(Explainer[Realm]):
    def guide(self) -> Sequence[Term]:
        return GUIDE

    def glossary(self) -> Sequence[Term]:
        return glossary(EDITIONS[self.rules_version])

    def square(self, key: str) -> Words:
        return square_name(SQUARES[key])

    def tell(self, fact: Fact, earlier: Iterator[Fact]) -> Words:
        return with_sums(fact, earlier) if isinstance(fact, CombatFought) else fact.text()

    def figures(self, realm: Realm, piece: Piece, seat: int | None) -> Json | None:
        """Markers are in play too, and have none."""
        unit = realm.find(piece.tag)
        return unit_figures(realm, unit) if unit else None

    def tempting_moves(self, realm: Realm) -> Iterable[str]:
        return tempting_moves(realm)
