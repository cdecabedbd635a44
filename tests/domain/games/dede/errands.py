"""Small tables for the door, the Creator and the cards. Squares are found by kind, not by key."""

from domain.games.dede import DedeLeDragon
from domain.games.dede.board import OF_KIND, SQUARES
from domain.table.testing.scenarios import scenario

_QUIET = {
    "move_bonus",
    "combat_bonus",
    "power_dragon",
    "treasure",
    "chance",
    "happiness",
    "healer",
    "egg",
    "nature",
}
_IN_THE_WAY = {"fork", "sleep", "crossroads"}


def _launch(key):
    """A square that lends no die, from which a roll of 3 reaches `key` with no fork or halt."""
    reached = {key}
    for _ in range(3):
        reached = {
            s.key for s in SQUARES.values() if reached & set(s.exits) and s.kind not in _IN_THE_WAY
        } - {key}
        if quiet := sorted(each for each in reached if SQUARES[each].kind in _QUIET):
            return quiet[0]
    return None


def spot(kind, **traits):
    """The key of a square of this kind: for choice one that is past the tail, and easy to land on."""
    squares = [s for s in OF_KIND[kind] if all(getattr(s, name) == value for name, value in traits.items())]
    return min(squares, key=lambda s: (s.in_tail, _launch(s.key) is None)).key


def die(faces, colour=""):
    return spot("die", value=faces, colour=colour)


def unit(kind, tag, square, **marks):
    return {"kind": kind, "tag": tag, "marks": {"square": square, **marks}}


def pawn(tag, square, **marks):
    return unit("pawn", tag, square, **marks)


def idler(*units, **contents):
    """An opponent that can only end its turn, so that it uses up no fixed roll."""
    return {"board": [unit("chief", "t90", "crossroads", frozen=99), *units], **contents}


def table(*units, rivals=None, deck=(), dice=(), shop=False, **contents):
    """Seat 0 begins its turn with these units. Each seat has six dragons."""
    return scenario(
        DedeLeDragon,
        {"board": units, **contents},
        *(rivals or [idler()]),
        shared={"deck": deck},
        options={"dragons": 6, "gold_shop": shop},
        dice=list(dice),
    )


def landing(square, *units, mover="pawn", dice=(), **contents):
    """Seat 0's t1 has just stopped on the square. `dice` are the rolls that follow."""
    game = table(unit(mover, "t1", _launch(square)), *units, dice=[3, *dice], **contents)
    return game.play("roll t1 d3", f"stop {square}")


def where(game, tag):
    piece = game.piece(tag)
    return piece and piece.word("square")


def gold(game, seat=0):
    return game.counter("gold", seat)


def rolls(game):
    """The faces of every die rolled so far."""
    return [fact["faces"] for fact in game.facts("die_rolled")]
