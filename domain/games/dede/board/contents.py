"""What lies on each square, region by region, from the region's first square to its last."""

from dataclasses import dataclass

from domain.games.dede.board.kinds import SquareKind
from domain.games.dede.board.square import COLOURS


@dataclass(frozen=True, slots=True)
class Tile:
    """The part of a `Square` that does not depend on where it lies."""

    kind: SquareKind
    value: int = 0
    colour: str = ""
    species: str = ""


def _egg(colour: str) -> Tile:
    return Tile("egg", colour=colour)


def _green(die: Tile) -> Tile:
    return Tile(die.kind, die.value, colour="green")


D4, D6, D8, D10, D12, D20, D30 = (Tile("die", faces) for faces in (4, 6, 8, 10, 12, 20, 30))
UNICORN, PEGASUS, CENTAUR = (
    Tile("creature_control", species=species) for species in ("unicorn", "pegasus", "centaur")
)
CHANCE = Tile("chance")
DEATH = Tile("death")
FORK = Tile("fork")
NATURE = Tile("nature")
TREASURE = Tile("treasure")


# fmt: off
def _tail(first_egg: str, second_egg: str) -> tuple[Tile, ...]:
    """The four branches differ only in their eggs."""
    return (
        NATURE, NATURE, NATURE, D4,
        Tile("egg_multi"), CHANCE, D6, _egg(first_egg),
        NATURE, TREASURE, _egg(second_egg), D6,
    )


# Four squares to a line, so the lines start at squares 1, 5, 9...
CONTENTS: dict[str, tuple[Tile, ...]] = {
    "tail_1": _tail("black", "gold"),
    "tail_2": _tail("red", "white"),
    "tail_3": _tail("green", "skeleton"),
    "tail_4": _tail("brown", "blue"),
    "crossroads": (Tile("crossroads"),),
    "back": (
        _green(D4), Tile("egg_multi"), _egg("black"), D6,
        FORK, CHANCE, _egg("red"), _green(D8),
        Tile("teleport", 2), DEATH, Tile("bridge"), _egg("green"),
        Tile("trap"), _green(D6), Tile("sleep"), TREASURE,
        CHANCE, FORK, D10, Tile("move_bonus", 1),
        FORK, Tile("happiness"),
    ),
    "belly": (
        D4, Tile("egg_multi"), FORK, _egg("blue"),
        _green(D6), CHANCE, _egg("gold"), FORK,
        TREASURE, D4, DEATH, _egg("white"),
        Tile("teleport", 1), D8, FORK, Tile("happiness"),
        FORK, _egg("skeleton"), D6, DEATH,
        CHANCE, Tile("combat_bonus", 1), FORK, D8,
        Tile("replay"), Tile("sleep"), Tile("healer"), _green(D10),
        CHANCE, Tile("move_bonus", 1),
    ),
    "shortcut_a": (
        CHANCE, D12, DEATH, Tile("power_dragon", 2),
        UNICORN, Tile("magic"),
    ),
    "shortcut_b": (
        D10, PEGASUS, Tile("peace"), DEATH,
        Tile("multi_pawn", 3), CHANCE,
    ),
    "shortcut_c": (
        CHANCE, CENTAUR, DEATH, D20,
        Tile("multi_dice", 3), Tile("move_bonus", 3),
    ),
    "hind_leg_1": (
        Tile("prison"), D8, UNICORN, Tile("spider_control", 1),
        Tile("teleport", 3), D10, DEATH, Tile("fork_control"),
        Tile("combat_bonus", 2), PEGASUS, Tile("death_control", 1), D12,
        Tile("snake_control", 1), Tile("power_dragon", 1), CENTAUR, D20,
    ),
    "hind_leg_2": (
        _green(D8), Tile("shortcut_control"), CENTAUR, Tile("mushroom_control", 1),
        Tile("move_bonus", 2), Tile("teleport", 4), Tile("trap"), D10,
        UNICORN, Tile("multi_pawn", 2), DEATH, Tile("teleport_control", 1),
        _green(D12), Tile("magic"), PEGASUS, Tile("precision"),
    ),
    "front_leg": (
        D8, CHANCE, PEGASUS, Tile("multi_dice", 2),
        Tile("teleport", 5), DEATH, D10, Tile("spider_control", 1),
        Tile("power_dragon", 1), Tile("death_control", 2), UNICORN, Tile("mushroom_control", 2),
        D12, Tile("combat_bonus", 3), Tile("balance"), _green(D20),
    ),
    "curved_leg": (
        D8, Tile("fork_control"), Tile("move_bonus", 2), CENTAUR,
        DEATH, _green(D10), Tile("teleport", 6), Tile("snake_control", 2),
        Tile("alliance"), CHANCE, UNICORN, D10,
        Tile("spider_control", 2), DEATH, Tile("power_dragon", 2), D12,
        Tile("mega_chance"), PEGASUS, Tile("extinction"), Tile("combat_bonus", 5),
    ),
    "neck": (
        FORK, D8, Tile("teleport", 10), CHANCE,
    ),
    "head": (
        TREASURE, FORK, D10, Tile("happiness"),
        FORK, CHANCE, Tile("combat_bonus", 1), FORK,
    ),
    "upper_horn": (
        D10, CHANCE, Tile("vision"), Tile("teleport", 8),
        DEATH, CENTAUR, Tile("trap"), Tile("sleep_control"),
        D12, Tile("mushroom_control", 3), Tile("move_bonus", 4), DEATH,
        Tile("door_control"), D20, Tile("death_control", 4), Tile("power_dragon", 5),
        D20, Tile("creator"),
    ),
    "lower_horn": (
        D10, Tile("shortcut_control"), Tile("combat_bonus", 2), FORK,
        Tile("magic"), Tile("teleport", 9), DEATH, UNICORN,
        Tile("teleport_control", 2), D12, Tile("death_control", 3), PEGASUS,
        Tile("spider_control", 3), Tile("combat_bonus", 4), Tile("multi_dice", 4), FORK,
        D20, Tile("move_bonus", 5),
    ),
    "horn_shortcut": (
        Tile("sleep"), Tile("storm"), DEATH, D30,
        DEATH, Tile("key"), Tile("mega_chance"),
    ),
    "brow": (
        Tile("happiness"), Tile("magic"), Tile("fork_control"), Tile("healer"),
    ),
    "upper_jaw": (
        TREASURE, Tile("replay"), Tile("happiness"), CHANCE,
        Tile("healer"), Tile("door"),
    ),
    "lower_jaw": (
        D8, CHANCE, Tile("replay"), D10,
        Tile("teleport", 7), Tile("combat_bonus", 3), CENTAUR, DEATH,
        CHANCE, Tile("move_bonus", 3), Tile("snake_control", 3), Tile("mushroom_control", 4),
        Tile("teleport_control", 3), Tile("power_dragon", 3), Tile("multi_pawn", 4), Tile("call", species="chimera"),
    ),
    "nests": tuple(Tile("dragon_nest", colour=colour) for colour in COLOURS),
    "eye": (Tile("eye"),),
}
# fmt: on
