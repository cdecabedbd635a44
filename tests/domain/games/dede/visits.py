"""Small positions in which a unit visits a square. Squares are found by kind, so the board can be tuned."""

from domain.games.dede.board import OF_KIND, SQUARES
from domain.games.dede.game import DedeLeDragon
from domain.table.testing.scenarios import scenario

CROSSROADS = "crossroads"
_AWKWARD_STARTS = ("fork", "prison", "door", "trap", "sleep", "bridge", "teleport")


def square(kind, number=None):
    """The first of its kind, by preference one that a plain step leads to."""
    return min(
        (each.key for each in OF_KIND[kind] if number in (None, each.value)),
        key=lambda key: before(key) is None,
    )


def nest(colour):
    return next(each.key for each in OF_KIND["dragon_nest"] if each.colour == colour)


def before(key):
    """A square from which one plain step leads to this one."""
    return next((s.key for s in SQUARES.values() if key in s.exits and s.kind not in _AWKWARD_STARTS), None)


def beyond(key):
    return next(each for each in SQUARES[key].exits if each != before(key))


def unit(kind, key, **marks):
    return {"kind": kind, "marks": {"square": key, **marks}}


def pawn(key, **marks):
    return unit("pawn", key, **marks)


def chief(key):
    return unit("chief", key)


def side(*units, **contents):
    return {"board": list(units), **contents}


def position(*sides, dice=(), phase="dragons", **rest):
    """Seat 0 is black, and is about to move a dragon."""
    return scenario(DedeLeDragon, *sides, dice=list(dice), phase=phase, **rest)


def approaching(key, *friends, own=None, rivals=None, dice=(), kind="pawn", **rest):
    """Seat 0 has rolled a 3 for a dragon one step from the square. `dice` are the rolls after that."""
    mover = side(unit(kind, before(key)), *friends, **(own or {}))
    return roll(position(mover, *(rivals or [side()]), dice=[3, *dice], **rest), before(key))


def visiting(key, *friends, **rest):
    return stop(approaching(key, *friends, **rest), key)


def units(game, seat):
    return game.last.table.zones["board", seat]


def places(game, seat=0):
    return sorted(piece.word("square") for piece in units(game, seat))


def tag_on(game, key, seat=0):
    return next(piece.tag for piece in units(game, seat) if piece.word("square") == key)


def roll(game, key):
    return game.play(f"roll {tag_on(game, key, game.to_act[0])} d3")


def stop(game, key):
    return fight(game.play(f"stop {key}"))


def fight(game):
    while game.phase == "combat":
        game.play("fight")
    return game


def stops(game):
    return [move.split()[1] for move in game.moves("stop")]


def may_move(game, key):
    return f"roll {tag_on(game, key, game.to_act[0])} d3" in game.moves()


def idle(game):
    """Spend a turn, and one roll, on a step of the Chief down the tail."""
    born = game.piece("chief", game.to_act[0])
    game.play(f"roll {born.tag} d3" if born else "birth chief tail_4 d3")
    return game.play(f"stop {min(stops(game), key=list(SQUARES).index)}")
