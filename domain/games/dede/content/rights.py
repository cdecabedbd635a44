"""The rights that a people has for as long as it holds some square."""

from enum import StrEnum, auto


class Right(StrEnum):
    EGG = auto()
    """Its pawns can be born."""
    CHANCE = auto()
    """It passes the door's trial `be_lucky`."""
    HAPPINESS = auto()
    """It passes the door's trial `be_cool`."""
    HEALER = auto()
    """Spiders and mushrooms do nothing to it."""
    PRECISION = auto()
    """Its dice have a floor in moves and combat."""
    PEACE = auto()
    """It can neither attack nor be attacked."""
    KEY = auto()
    """Its pawns pass the door with no trial."""
    OWN_NEST = auto()
    """Its exits earn lasting bonuses."""
    EYE = auto()
    """It has an income at the start of each turn."""
    SLEEP_CONTROL = auto()
    """Its units pass over Sleep."""
    FORK_CONTROL = auto()
    """It chooses its way at a fork."""
    SHORTCUT_CONTROL = auto()
    """Its units may enter the shortcuts."""
    DOOR_CONTROL = auto()
    """It chooses the trial that enemy pawns face."""
    SAFE_ON_DEATH = auto()
    """Its units stop on Death unharmed."""
    DIES_TO_CROSSROADS = auto()
    """Its dragons that die go to the Crossroads instead of the reserve."""
    DEATH_STOPS_ENEMIES = auto()
    """An enemy that passes over an empty Death must roll, and may be stopped there."""
    SAFE_TELEPORT = auto()
    """A unit that rolls the number of its own teleport survives."""
    TWO_TELEPORT_ROLLS = auto()
    """It rolls twice for a teleport, and picks one of the two."""
    ANY_TELEPORT = auto()
    """It picks any other teleport, with no roll."""


DEATH_CONTROLS = {
    1: Right.SAFE_ON_DEATH,
    2: Right.SAFE_ON_DEATH,
    3: Right.DIES_TO_CROSSROADS,
    4: Right.DEATH_STOPS_ENEMIES,
}
"""By the square's number."""
TELEPORT_CONTROLS = {1: Right.SAFE_TELEPORT, 2: Right.TWO_TELEPORT_ROLLS, 3: Right.ANY_TELEPORT}
"""By the square's number."""
