"""How Wizard Duel explains itself."""

from collections.abc import Iterator, Sequence

from domain.games.duel.cards import Spell
from domain.games.duel.guide import GLOSSARY, GUIDE
from domain.games.duel.pool import CARDS, CREATURES
from domain.games.duel.sides import Duel, health_left
from domain.games.duel.targets import targets
from domain.table import Explainer, Json, Piece, Term


class DuelExplainer(Explainer[Duel]):
    def guide(self) -> Sequence[Term]:
        return GUIDE

    def glossary(self) -> Sequence[Term]:
        return GLOSSARY

    def figures(self, duel: Duel, piece: Piece, seat: int | None) -> Json:
        card = CREATURES[piece.kind]
        return {"damage": card.damage, "health": card.health, "health_left": health_left(piece)}

    def tempting_moves(self, duel: Duel) -> Iterator[str]:
        """Playing each card in hand. A spell is aimed at its first target, if it has one."""
        for card in (CARDS[kind] for kind in duel.mover.hand.kinds()):
            aimed = card.aimed_effect if isinstance(card, Spell) else None
            yield " ".join([f"play_{card.type}", card.kind, *(targets(duel, aimed)[:1] if aimed else ())])
