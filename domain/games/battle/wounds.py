"""Losing life and regaining it. A unit with no life left stays on its line until `deaths` clears it."""

from domain.games.battle import facts
from domain.games.battle.abilities import ARMOR, Ability
from domain.games.battle.armies import Battle


def damage(battle: Battle, tag: str, amount: int, source: str) -> None:
    """One blow, spell or ravage. Armor comes last, and applies to each separately."""
    if amount and battle[tag].has(Ability.ARMOR):
        battle.tell_ability(battle[tag], Ability.ARMOR)
        amount = max(amount - ARMOR, 0)
    lose_life(battle, tag, amount, source)


def lose_life(battle: Battle, tag: str, amount: int, source: str) -> None:
    troop = battle[tag]
    battle.tell(facts.LifeLost(*troop.identity, amount, source))
    if troop.is_general:
        troop.army.life = max(troop.army.life - amount, 0)
    else:
        troop.mark(damage=troop.piece.number("damage") + amount)


def restore(battle: Battle, tag: str, most: int) -> None:
    unit = battle[tag]
    if amount := min(most, unit.piece.number("damage")):
        unit.mark(damage=unit.piece.number("damage") - amount)
        battle.tell(facts.LifeRestored(*unit.identity, amount))
