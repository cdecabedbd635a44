"""The rights that a people has for as long as it holds some square."""

from enum import StrEnum, auto

from domain.table import Words, say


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

GAINS: dict[Right, Words] = {
    Right.EGG: say("let your pawns be born"),
    Right.HAPPINESS: say("be cool for the door"),
    Right.HEALER: say("be safe from spiders and mushrooms"),
    Right.PRECISION: say("raise your low rolls"),
    Right.PEACE: say("neither attack nor be attacked"),
    Right.KEY: say("pass the door with no trial"),
    Right.OWN_NEST: say("earn a bonus from your exits"),
    Right.EYE: say("take an income each turn"),
    Right.SLEEP_CONTROL: say("pass over Sleep"),
    Right.FORK_CONTROL: say("choose your way at forks"),
    Right.SHORTCUT_CONTROL: say("open the shortcuts"),
    Right.DOOR_CONTROL: say("choose your enemies' trials"),
    Right.SAFE_ON_DEATH: say("be safe on Death"),
    Right.DIES_TO_CROSSROADS: say("send your dying dragons to the Crossroads"),
    Right.DEATH_STOPS_ENEMIES: say("let Death catch passing enemies"),
    Right.SAFE_TELEPORT: say("survive every teleport"),
    Right.TWO_TELEPORT_ROLLS: say("roll twice for a teleport"),
    Right.ANY_TELEPORT: say("choose where you teleport"),
}
"""What taking a right's square will do, for a stop's label. Chance is left out: its label tells of the draw."""
