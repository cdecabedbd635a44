"""The artefacts: 20 weapons, 20 places and 28 items."""

from domain.games.battle.abilities import Ability
from domain.games.battle.cards import Aura, Bonus, Item, Place, Weapon
from domain.games.battle.pool.clans import EMBER, GLOAM, IRON, THORN

# fmt: off
# The figures are cost, strength and life.
WEAPONS = (
    Weapon("Battering Ram", 3, 5, 2, clan=EMBER, copies=3),
    Weapon("Fire Mangonel", 5, 4, 4, (Ability.ARTILLERY, Ability.RAVAGE),
           clan=EMBER, copies=2, ravage="on_arrival"),
    Weapon("Siege Tower", 5, 3, 6, (Ability.LOYALTY, Ability.RANGED), clan=IRON, copies=2),
    Weapon("Trebuchet", 7, 7, 6, (Ability.ARTILLERY,), clan=IRON, copies=3),
    Weapon("Briar Ballista", 3, 4, 2, (Ability.RANGED,), clan=THORN, copies=3),
    Weapon("Hive Catapult", 5, 4, 4, (Ability.ARTILLERY, Ability.POISON), clan=THORN, copies=2),
    Weapon("Skull Hurler", 4, 4, 3, (Ability.ARTILLERY,), clan=GLOAM, copies=3),
    Weapon("Scythed Hearse", 6, 6, 4, (Ability.HASTE, Ability.TETHER), clan=GLOAM, copies=2),
)

PLACES = (
    Place("Market Town", 2, income=1, copies=4),
    Place("Gold Mine", 4, income=2, copies=3),
    Place("Palisade", 2, Aura(Bonus(life=1), line="front"), copies=3),
    Place("Watchtower", 2, Aura(Bonus(strength=1), line="back"), copies=2),
    Place("Smoking Crater", 3, Aura(Bonus(strength=2), clan=EMBER), copies=2),
    Place("Great Foundry", 4, Aura(Bonus(1, 1), clan=IRON), income=1, copies=2),
    Place("Sacred Grove", 3, Aura(Bonus(1, 2), clan=THORN), copies=2),
    Place("Moonlit Crypt", 3, Aura(Bonus(1, 0, (Ability.STEALTH,)), clan=GLOAM), copies=2),
)

ITEMS = (
    Item("Short Sword", 1, Bonus(strength=2), copies=4),
    Item("Oak Shield", 1, Bonus(life=2), copies=3),
    Item("Swift Boots", 1, Bonus(abilities=(Ability.HASTE,)), copies=3),
    Item("Venom Vial", 1, Bonus(abilities=(Ability.POISON,)), copies=2),
    Item("Hunting Bow", 2, Bonus(1, 0, (Ability.RANGED,)), copies=4),
    Item("Tourney Lance", 3, Bonus(2, 0, (Ability.INITIATIVE,)), copies=3),
    Item("Plate Mail", 3, Bonus(0, 1, (Ability.ARMOR,)), copies=3),
    Item("Troll Charm", 2, Bonus(0, 2, (Ability.HEAL,)), copies=2),
    Item("Twin Sabres", 5, Bonus(abilities=(Ability.DOUBLE_ATTACK,)), copies=2),
    Item("Conqueror's Crown", 6, Bonus(3, 3, (Ability.ENCOURAGEMENT,)), copies=2),
)
# fmt: on
