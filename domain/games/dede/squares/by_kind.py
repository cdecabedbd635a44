"""The rule of each of the 47 kinds of square."""

from domain.games.dede.realm import Behaviour, Realm
from domain.games.dede.squares.creator import Creator
from domain.games.dede.squares.creatures import CreatureControl
from domain.games.dede.squares.death import Death
from domain.games.dede.squares.diplomacy import Alliance, Balance, Extinction
from domain.games.dede.squares.door import Door
from domain.games.dede.squares.fortune import Chance, Treasure, Vision
from domain.games.dede.squares.halts import Bridge, Sleep
from domain.games.dede.squares.magic import Magic
from domain.games.dede.squares.nests import DragonNest, Eye
from domain.games.dede.squares.powers import Adds, ControlledRight, DieSquare, Egg, Happiness, Right
from domain.games.dede.squares.replay import ReplaySquare
from domain.games.dede.squares.shelters import Crossroads, Nature, Prison
from domain.games.dede.squares.snakes import SnakeControl
from domain.games.dede.squares.storm import Storm
from domain.games.dede.squares.teleports import Teleport
from domain.games.dede.squares.traps import Trap

BEHAVIOURS: dict[str, Behaviour[Realm]] = {
    "die": DieSquare(),
    "egg": Egg(),
    "egg_multi": Egg(),
    "treasure": Treasure(),
    "happiness": Happiness(),
    "replay": ReplaySquare(),
    "creature_control": CreatureControl(),
    "call": CreatureControl(),
    "move_bonus": Adds("move_bonus"),
    "combat_bonus": Adds("combat_bonus"),
    "power_dragon": Adds("move_bonus", "combat_bonus"),
    "multi_dice": Adds("dice_in_combat"),
    "multi_pawn": Adds("dragon_moves"),
    "spider_control": Adds("slowing", dragons_only=True),
    "mushroom_control": Adds("weakening", dragons_only=True),
    "healer": Right(),
    "precision": Right(),
    "peace": Right(),
    "key": Right(),
    "death_control": ControlledRight(),
    "teleport_control": ControlledRight(),
    "sleep_control": ControlledRight(),
    "fork_control": ControlledRight(),
    "shortcut_control": ControlledRight(),
    "door_control": ControlledRight(),
    "fork": Behaviour(),  # A fork acts on the way out of it, in `routes`.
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
