"""What each of the 47 kinds of square does."""

from domain.games.dede.behaviour import Behaviour
from domain.games.dede.door import Door
from domain.games.dede.squares import boons, creator, diplomacy, fortune, perils, roads
from domain.games.dede.storm import Storm
from domain.games.dede.teleporting import Teleport

MODULES = (creator, diplomacy, fortune, perils)

BEHAVIOURS: dict[str, Behaviour] = {
    "die": boons.DieSquare(),
    "egg": boons.Egg(),
    "egg_multi": boons.Egg(),
    "treasure": boons.Treasure(),
    "happiness": boons.Happiness(),
    "replay": boons.ReplaySquare(),
    "creature_control": boons.CreatureControl(),
    "call": boons.CreatureControl(),
    "move_bonus": boons.Adds("move_bonus"),
    "combat_bonus": boons.Adds("combat_bonus"),
    "power_dragon": boons.Adds("move_bonus", "combat_bonus"),
    "multi_dice": boons.Adds("dice_in_combat"),
    "multi_pawn": boons.Adds("dragon_moves"),
    "spider_control": boons.Adds("slowing", dragons_only=True),
    "mushroom_control": boons.Adds("weakening", dragons_only=True),
    "healer": boons.Right(),
    "precision": boons.Right(),
    "peace": boons.Right(),
    "key": boons.Right(),
    "death_control": boons.ControlledRight(),
    "teleport_control": boons.ControlledRight(),
    "sleep_control": boons.ControlledRight(),
    "fork_control": boons.ControlledRight(),
    "shortcut_control": boons.ControlledRight(),
    "door_control": boons.ControlledRight(),
    "fork": Behaviour(),  # A fork acts on the way out of it, in `routes`.
    "nature": roads.Nature(),
    "crossroads": roads.Crossroads(),
    "sleep": roads.Sleep(),
    "bridge": roads.Bridge(),
    "prison": roads.Prison(),
    "trap": roads.Trap(),
    "death": perils.Death(),
    "snake_control": perils.SnakeControl(),
    "dragon_nest": perils.DragonNest(),
    "eye": perils.Eye(),
    "chance": fortune.Chance(),
    "mega_chance": fortune.Chance(),
    "vision": fortune.Vision(),
    "magic": fortune.Magic(),
    "alliance": diplomacy.Alliance(),
    "balance": diplomacy.Balance(),
    "extinction": diplomacy.Extinction(),
    "creator": creator.Creator(),
    "teleport": Teleport(),
    "storm": Storm(),
    "door": Door(),
}
