"""How Game of Dragons explains itself."""

from collections.abc import Iterable, Sequence

from domain.games.dragons.glossary import GLOSSARY
from domain.games.dragons.guide import GUIDE
from domain.games.dragons.heroes import HEROES
from domain.games.dragons.kingdom import Kingdom
from domain.games.dragons.tempting import tempting_moves
from domain.games.dragons.terrains import TERRAINS, terrain_named
from domain.table import Explainer, Json, Piece, Term


class DragonsExplainer(Explainer[Kingdom]):
    def guide(self) -> Sequence[Term]:
        return GUIDE

    def glossary(self) -> Sequence[Term]:
        return GLOSSARY

    def figures(self, kingdom: Kingdom, piece: Piece, seat: int | None) -> Json | None:
        """Only heroes and the terrain are pieces in play, and only the terrain has no seat."""
        if seat is None:
            return _terrain_figures(piece)
        if piece.kind == "guardian":
            return {"bonus_points": kingdom.sides[seat].guardian_bonus}
        if not HEROES[piece.kind]:
            return None
        return {
            "uses_left": 0 if piece.has("used") else 1,
            "helped_by_terrain": piece.kind in terrain_named(kingdom.terrain_name).hero_lines,
        }

    def tempting_moves(self, kingdom: Kingdom) -> Iterable[str]:
        return tempting_moves(kingdom)


def _terrain_figures(card: Piece) -> Json:
    terrain = TERRAINS[card.kind]
    return {
        "effects_left": [effect for effect in terrain.effects if effect not in card.words("used")],
        "refill": terrain.refill,
        "explore": terrain.explore,
    }
