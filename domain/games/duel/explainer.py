"""How Wizard Duel explains itself."""

from collections.abc import Iterator, Sequence

from domain.games.duel.cards import Spell
from domain.games.duel.editions import EDITIONS
from domain.games.duel.guide import GLOSSARY, guide
from domain.games.duel.sides import Duel
from domain.games.duel.targets import targets
from domain.table import Explainer, Json, Piece, Term


class DuelExplainer(Explainer[Duel]):
    def guide(self) -> Sequence[Term]:
        return guide(EDITIONS[self.rules_version])

    def glossary(self) -> Sequence[Term]:
        return GLOSSARY

    def figures(self, duel: Duel, piece: Piece, seat: int | None) -> Json:
        card = duel.edition.creatures[piece.kind]
        return {"damage": card.damage, "health": card.health, "health_left": duel.health_left(piece)}

    def tempting_moves(self, duel: Duel) -> Iterator[str]:
        """Playing each card in hand. A spell is aimed at its first target, if it has one."""
        for card in (duel.cards[kind] for kind in duel.mover.hand.kinds()):
            aimed = card.aimed_effect if isinstance(card, Spell) else None
            yield " ".join([f"play_{card.type}", card.kind, *(targets(duel, aimed)[:1] if aimed else ())])
