"""The three steps of a turn: draw, creature damage, two actions."""

from collections.abc import Sequence

from domain.games.duel.actions import DrawCard, EndTurn, PlayCreature, PlayLesson, PlaySpell
from domain.games.duel.facts import CreaturesAttacked
from domain.games.duel.losses import damage_deck, draw
from domain.games.duel.sides import ACTIONS_PER_TURN, Duel, Duelist
from domain.table import Decision, Step, Words, plural


def begin_turn(duel: Duel, side: Duelist) -> None:
    duel.table.begin_turn(side.seat)
    duel.then(DrawForTurn(), CreatureDamage(), GainActions(), TakeActions())


class DrawForTurn(Step[Duel]):
    def run(self, duel: Duel) -> None:
        draw(duel, duel.active, 1)


class CreatureDamage(Step[Duel]):
    """Creatures deal their damage as one total. A seat skips this on its first turn."""

    def run(self, duel: Duel) -> None:
        if not duel.is_first_round and (total := duel.active.creature_damage):
            duel.tell(CreaturesAttacked(duel.active.seat, total))
            damage_deck(duel, duel.opponent, total)


class GainActions(Step[Duel]):
    def run(self, duel: Duel) -> None:
        duel.active.actions_left = ACTIONS_PER_TURN


class TakeActions(Decision[Duel]):
    """Asked until no action is left. Then the turn passes."""

    phase = "actions"
    actions = (PlayLesson(), PlayCreature(), PlaySpell(), DrawCard(), EndTurn())
    repeats = True

    def seats(self, duel: Duel) -> Sequence[int]:
        side = duel.active
        return (side.seat,) if side.actions_left else ()

    def prompt(self, duel: Duel) -> Words:
        return plural(
            "Play a card, draw or end your turn: you have {count} action left.",
            "Play a card, draw or end your turn: you have {count} actions left.",
            duel.active.actions_left,
        )

    def run(self, duel: Duel) -> None:
        begin_turn(duel, duel.opponent)
