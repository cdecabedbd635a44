"""The rule of each of the 47 kinds of square."""

from collections.abc import Mapping

from domain.games.dede.content.rights import DEATH_CONTROLS, TELEPORT_CONTROLS, Right
from domain.games.dede.realm import Realm, SquareRule
from domain.games.dede.squares.creator import Creator
from domain.games.dede.squares.creatures import CreatureControl
from domain.games.dede.squares.death import Death
from domain.games.dede.squares.diplomacy import Alliance, Balance, Extinction
from domain.games.dede.squares.door import Door
from domain.games.dede.squares.fortune import Chance, Treasure, Vision
from domain.games.dede.squares.halts import Bridge, Sleep
from domain.games.dede.squares.magic import Magic
from domain.games.dede.squares.nests import DragonNest, Eye
from domain.games.dede.squares.powers import (
    CombatBonus,
    DieSquare,
    Egg,
    Gives,
    Happiness,
    MoveBonus,
    MulticolouredEgg,
    MushroomControl,
    NumberedControl,
    PowerDragon,
    SeveralDice,
    SeveralPawns,
    SpiderControl,
)
from domain.games.dede.squares.replay import ReplaySquare
from domain.games.dede.squares.shelters import Crossroads, Nature, Prison
from domain.games.dede.squares.snakes import SnakeControl
from domain.games.dede.squares.storm import Storm
from domain.games.dede.squares.teleports import Teleport
from domain.games.dede.squares.traps import Trap

SQUARE_RULES: Mapping[str, SquareRule[Realm]] = {
    "die": DieSquare(),
    "egg": Egg(),
    "egg_multi": MulticolouredEgg(),
    "treasure": Treasure(),
    "happiness": Happiness(),
    "replay": ReplaySquare(),
    "creature_control": CreatureControl(),
    "call": CreatureControl(),
    "move_bonus": MoveBonus(),
    "combat_bonus": CombatBonus(),
    "power_dragon": PowerDragon(),
    "multi_dice": SeveralDice(),
    "multi_pawn": SeveralPawns(),
    "spider_control": SpiderControl(),
    "mushroom_control": MushroomControl(),
    "healer": Gives(Right.HEALER),
    "precision": Gives(Right.PRECISION),
    "peace": Gives(Right.PEACE),
    "key": Gives(Right.KEY),
    "death_control": NumberedControl(DEATH_CONTROLS),
    "teleport_control": NumberedControl(TELEPORT_CONTROLS),
    "sleep_control": Gives(Right.SLEEP_CONTROL, admits_creatures=False),
    "fork_control": Gives(Right.FORK_CONTROL, admits_creatures=False),
    "shortcut_control": Gives(Right.SHORTCUT_CONTROL, admits_creatures=False),
    "door_control": Gives(Right.DOOR_CONTROL, admits_creatures=False),
    "fork": SquareRule(),  # A fork acts on the way out of it, in `routes`.
    "nature": Nature(),
    "crossroads": Crossroads(),
    "sleep": Sleep(),
    "bridge": Bridge(),
    "prison": Prison(),
    "trap": Trap(),
    "death": Death(),
    "snake_control": SnakeControl(),
    "dragon_nest": DragonNest(),
    "eye": Eye(),
    "chance": Chance(),
    "mega_chance": Chance(),
    "vision": Vision(),
    "magic": Magic(),
    "alliance": Alliance(),
    "balance": Balance(),
    "extinction": Extinction(),
    "creator": Creator(),
    "teleport": Teleport(),
    "storm": Storm(),
    "door": Door(),
}
