"""Small tables for combat. Seat 0 attacks with A, B and C; seat 1 defends with X, Y and Z."""

from domain.games.battle.game import BattleOfTheGenerals
from domain.games.battle.pool import CARDS
from domain.table.testing import scenario

A, B, C, X, Y, Z = "t1", "t2", "t3", "t4", "t5", "t6"


def card(kind, tag, **marks):
    return {"kind": kind, "tag": tag, "marks": marks}


def unit(tag, strength=1, life=20, *abilities, kind=None, **marks):
    """A unit with just these figures and any of its kind's own abilities. The sides differ in clan."""
    kind = kind or ("eager_recruit" if tag in (A, B, C) else "wild_boar")
    figures = {"strength": strength - CARDS[kind].strength, "life": life - CARDS[kind].life}
    return card(kind, tag, **figures, abilities=list(abilities), **marks)


def skirmish(attacking, defending):
    """Seat 0's attack phase. A side is its zones and counters, or just the list of its front line."""
    active, opponent = (
        side if isinstance(side, dict) else {"front": side} for side in (attacking, defending)
    )
    return scenario(BattleOfTheGenerals, active, opponent=opponent, phase="attack")


def fight(battle, target, *attackers):
    return battle.play(f"attack {target}", *(f"add_attacker {tag}" for tag in attackers), "fight")


def wounds(battle, *tags):
    """The damage on each unit, or "dead"."""
    return [piece.number("damage") if (piece := battle.piece(tag)) else "dead" for tag in tags]


def next_turn(battle, phase="attack"):
    """Pass until the other seat's turn is in this phase."""
    turn = battle.game.table.turn
    while (battle.game.table.turn, battle.phase) != (turn + 1, phase):
        battle.play("pass")
    return battle
