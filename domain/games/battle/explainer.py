"""How Battle of the Generals explains itself."""

from collections.abc import Iterator, Sequence

from domain.games.battle.armies import LINES, WAR_CHESTS_SINCE, Battle, Troop
from domain.games.battle.blows import attack_strength
from domain.games.battle.cards import General, Item, Playable, Ritual, Unit, Weapon
from domain.games.battle.combat import Responding
from domain.games.battle.ending import EndWindow
from domain.games.battle.glossary import GLOSSARY
from domain.games.battle.guide import GUIDE
from domain.games.battle.moving import Moving
from domain.games.battle.pool import POOL
from domain.games.battle.reach import range_of
from domain.games.battle.targets import targets_of
from domain.table import Explainer, Json, Piece, Term

_WINDOWS = (Responding.phase, EndWindow.phase)


class BattleExplainer(Explainer[Battle]):
    def guide(self) -> Sequence[Term]:
        return GUIDE

    def glossary(self) -> Sequence[Term]:
        return [
            term for term in GLOSSARY if term.key != "war_chest" or self.rules_version >= WAR_CHESTS_SINCE
        ]

    def figures(self, battle: Battle, piece: Piece, seat: int | None) -> Json | None:
        troop = battle.find(piece.tag)
        if troop and troop.is_general:
            return {"life": General.LIFE, "life_left": troop.life_left}
        return _unit_figures(battle, troop, troop.unit) if troop and troop.unit else None

    def tempting_moves(self, battle: Battle) -> Iterator[str]:
        """Playing each card in hand, and in the move phase moving each unit."""
        for kind in battle.mover.hand.kinds():
            yield _playing(battle, POOL[kind])
        if battle.table.phase == Moving.phase:
            for unit in battle.units(battle.mover):
                yield from (f"move {unit.tag} {line}" for line in LINES if line != unit.line)


def _unit_figures(battle: Battle, unit: Troop, card: Unit) -> Json:
    return {
        "strength": max(unit.strength, 0),
        "attack_strength": attack_strength(battle, unit),
        "life": unit.life,
        "life_left": max(unit.life_left, 0),
        "range": range_of(unit),
        "abilities": list(map(str, unit.abilities)),
        "gained_abilities": [str(ability) for ability in unit.abilities if ability not in card.abilities],
    }


def _playing(battle: Battle, card: Playable) -> str:
    """The likeliest way to play it. In a window that is to cast it, whose refusal says that it is no instant."""
    if isinstance(card, Ritual) and card.aim.is_chosen:
        return " ".join(["cast", card.kind, *targets_of(battle, card)[:1]])
    if isinstance(card, Ritual) or battle.table.phase in _WINDOWS:
        return f"cast {card.kind}"
    if isinstance(card, Item):
        bearers = (unit for unit in battle.units(battle.mover) if not isinstance(unit.card, Weapon))
        fallback = battle.units(battle.mover) or [battle.general(battle.mover)]
        return f"equip {card.kind} {next(bearers, fallback[0]).tag}"
    return f"deploy {card.kind} plain"
