"""Small positions on the dragon. Seat 0 is black and is to move; seat 1 is red."""

from domain.games.dede import DedeLeDragon
from domain.games.dede.board import OF_KIND, SQUARES
from domain.table.testing.scenarios import scenario

START = "tail_1_9"
"""Nature. Ahead lie a treasure, the gold egg, a D6 and the Crossroads."""
ARENA = "tail_1_11"
"""An egg that gives neither seat anything, two steps from `START`."""


def unit(kind, square, **marks):
    return {"kind": kind, "marks": {"square": square, **marks}}


def pawn(square, **marks):
    return unit("pawn", square, **marks)


def chief(square, **marks):
    return unit("chief", square, **marks)


def squares(kind, **traits):
    return [s.key for s in OF_KIND[kind] if all(getattr(s, name) == want for name, want in traits.items())]


def square(kind, **traits):
    return squares(kind, **traits)[0]


def holding(kind, **traits):
    return pawn(square(kind, **traits))


def beside(key):
    """A square from which a unit steps onto this one without a fork's roll."""
    return next(each for each in SQUARES[key].exits if SQUARES[each].kind not in ("fork", "prison"))


def lair(ours=(), theirs=(), *more, own=None, rival=None, phase="dragons", dragons=8, **position):
    """Nobody has gold unless `own` or `rival` says so."""
    sides = [(ours, own), (theirs, rival), *((board, None) for board in more)]
    contents = [{"board": board, "gold": 0, **(rest or {})} for board, rest in sides]
    return scenario(DedeLeDragon, *contents, options={"dragons": dragons}, phase=phase, **position)


def tag_on(game, key, kind=None, seat=0):
    board = game.last.table.zones["board", seat]
    return next(p.tag for p in board if p.word("square") == key and kind in (None, p.kind))


def standing(game, seat=0):
    return sorted((piece.kind, piece.word("square")) for piece in game.last.table.zones["board", seat])


def roll(game, key=START, die="d3"):
    return game.play(f"roll {tag_on(game, key)} {die}")


def go(game, origin, destination, die="d3"):
    return roll(game, origin, die).play(f"stop {destination}")


def stops(game):
    return {move.removeprefix("stop ") for move in game.moves("stop")}


def dice_offered(game):
    return {move.split()[-1] for move in game.moves("roll")}


def fought(game):
    """The attack and the defence of the one combat, with the best dice where there is a choice."""
    while game.phase == "combat":
        game.play("fight")
    (combat,) = game.facts("combat_fought")
    return combat["attack"], combat["defence"]
