"""The spells: 20 enchantments, and 44 rituals of which 20 are instants."""

from domain.games.battle.abilities import Ability
from domain.games.battle.cards import (
    Aim,
    Aura,
    Bonus,
    Damage,
    Destroy,
    Draw,
    Enchantment,
    Grant,
    Restore,
    Ritual,
)
from domain.games.battle.pool.clans import EMBER, THORN

# fmt: off
ENCHANTMENTS = (
    Enchantment("Battle Hymn", 4, Aura(Bonus(strength=1)), copies=4),
    Enchantment("Ancestral Ward", 3, Aura(Bonus(life=1)), copies=2),
    Enchantment("Forced March", 3, Aura(Bonus(abilities=(Ability.HASTE,))), copies=3),
    Enchantment("Eagle Sight", 3, Aura(Bonus(abilities=(Ability.RANGED,)), line="back"), copies=3),
    Enchantment("Midas Pact", 2, income=1, copies=2),
    Enchantment("Sucking Mire", 3, Aura(Bonus(strength=-1), "enemy", line="front"), copies=2),
    Enchantment("Endless Rain", 1, Aura(Bonus(strength=-1), "enemy", clan=EMBER), copies=2),
    Enchantment("Creeping Blight", 2, Aura(Bonus(life=-1), "enemy", clan=THORN), copies=2),
)

RITUALS = (
    Ritual("Fireball", 4, Aim.ENEMY_UNIT_OR_GENERAL, (Damage(4),), copies=3),
    Ritual("Death Warrant", 6, Aim.ENEMY_UNIT, (Destroy(),), copies=3),
    Ritual("Arrow Storm", 5, Aim.ALL_ENEMY_UNITS, (Damage(2),), copies=2),
    Ritual("Earthquake", 6, Aim.ALL_UNITS, (Damage(4),), copies=2),
    Ritual("Blood Moon", 3, Aim.BOTH_GENERALS, (Damage(3), Draw(1)), copies=2),
    Ritual("War Council", 3, Aim.NOTHING, (Draw(2),), copies=3),
    Ritual("Knighthood", 3, Aim.OWN_UNIT, (Grant(Bonus(2, 2)),), copies=3),
    Ritual("Grand Charge", 4, Aim.ALL_OWN_UNITS, (Grant(Bonus(2, 0, (Ability.HASTE,)), "turn"),), copies=2),
    Ritual("Plunder", 4, Aim.ENEMY_ARTEFACT, (Destroy(), Draw(1)), copies=2),
    Ritual("Unravel", 2, Aim.ENEMY_ENCHANTMENT, (Destroy(), Draw(1)), copies=2),
)

INSTANTS = (
    Ritual("Lightning Bolt", 2, Aim.ENEMY_UNIT, (Damage(3),), instant=True, copies=4),
    Ritual("Sudden Dread", 1, Aim.ENEMY_UNIT, (Grant(Bonus(strength=-3), "turn"),), instant=True, copies=3),
    Ritual("Battle Fury", 1, Aim.OWN_UNIT, (Grant(Bonus(strength=3), "turn"),), instant=True, copies=3),
    Ritual("Stone Skin", 1, Aim.OWN_UNIT, (Grant(Bonus(0, 0, (Ability.ARMOR,)), "turn"),),
           instant=True, copies=2),
    Ritual("Ambush", 2, Aim.OWN_UNIT, (Grant(Bonus(1, 0, (Ability.INITIATIVE,)), "turn"),),
           instant=True, copies=2),
    Ritual("Second Wind", 2, Aim.OWN_UNIT, (Restore(4), Draw(1)), instant=True, copies=2),
    Ritual("Sabotage", 3, Aim.ENEMY_ARTEFACT, (Destroy(),), instant=True, copies=2),
    Ritual("Break the Spell", 1, Aim.ENEMY_ENCHANTMENT, (Destroy(),), instant=True, copies=2),
)
# fmt: on
