"""Small tables for everything that happens outside a combat. Seat 0 is to play, with 10 gold."""

from domain.games.battle import BattleOfTheGenerals
from domain.table.testing.scenarios import scenario


def camp(mine=None, theirs=None, **position):
    return scenario(BattleOfTheGenerals, {"gold": 10, **(mine or {})}, opponent=theirs or {}, **position)


def card(kind, tag, **marks):
    return {"kind": kind, "tag": tag, "marks": marks}


def pass_to(table, phase, seat=0):
    """Pass at least once, until this seat is to act in this phase."""
    for _ in range(20):
        if (table.play("pass").phase, table.to_act) == (phase, [seat]):
            return table
    raise AssertionError(f"seat {seat} never came to the {phase} phase")


def figures(table, tag):
    """A unit's strength and the life that it has left."""
    troop = table.game[tag]
    return troop.strength, troop.life_left


def why_not(table, move):
    return table.attempt(move).message
