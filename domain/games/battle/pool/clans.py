"""The four clans: their generals, their tokens and their 50 units each."""

from domain.games.battle.abilities import Ability
from domain.games.battle.cards import General, Token, Unit

CLANS: tuple[str, ...] = ("ember", "iron", "thorn", "gloam")
EMBER, IRON, THORN, GLOAM = CLANS

LEADERS = (
    General("Ember Warlord", EMBER),
    General("Iron Regent", IRON),
    General("Thorn Warden", THORN),
    General("Gloam Queen", GLOAM),
)

# The figures of every token and unit are its cost, strength and life.
CINDER_HOUND = Token("Cinder Hound", 2, 2, 1, (Ability.HASTE,), clan=EMBER)
CLOCKWORK_SOLDIER = Token("Clockwork Soldier", 3, 3, 3, clan=IRON)
SAPLING = Token("Sapling", 1, 1, 2, clan=THORN)
SKELETON = Token("Skeleton", 2, 2, 2, clan=GLOAM)
TOKENS = (CINDER_HOUND, CLOCKWORK_SOLDIER, SAPLING, SKELETON)

# fmt: off
UNITS = (
    # Raiders of the burning hills, who strike first and count the cost later.
    Unit("Spark Runner", 1, 1, 1, (Ability.HASTE,), clan=EMBER, copies=4),
    Unit("Ash Brawler", 1, 2, 1, clan=EMBER, copies=3),
    Unit("Cinder Slinger", 2, 2, 2, (Ability.RANGED,), clan=EMBER, copies=4),
    Unit("Kiln Zealot", 2, 2, 2, (Ability.FANATIC,), clan=EMBER, copies=3),
    Unit("Flame Dancer", 3, 2, 3, (Ability.DOUBLE_ATTACK,), clan=EMBER, copies=3),
    Unit("Hill Raider", 3, 4, 2, (Ability.HASTE,), clan=EMBER, copies=3),
    Unit("Torch Thrower", 3, 3, 3, (Ability.RAVAGE,), clan=EMBER, copies=3, ravage="on_arrival"),
    Unit("Dawn Duellist", 4, 4, 4, (Ability.WARRIORS_HONOR,), clan=EMBER, copies=3),
    Unit("Smoke Outrider", 4, 4, 3, (Ability.HASTE, Ability.FREE_DEPLOY), clan=EMBER, copies=3),
    Unit("War Drummer", 4, 2, 5, (Ability.ENCOURAGEMENT,), clan=EMBER, copies=3),
    Unit("Firebow Veteran", 5, 5, 4, (Ability.RANGED, Ability.FANATIC), clan=EMBER, copies=3),
    Unit("Pack Mistress", 5, 4, 5, (Ability.SUMMONER,), clan=EMBER, copies=3, summons=CINDER_HOUND),
    Unit("Twin-Axe Jarl", 6, 4, 6, (Ability.DOUBLE_ATTACK, Ability.HASTE), clan=EMBER, copies=3),
    Unit("Pyre Phoenix", 6, 5, 4, (Ability.FLYING, Ability.TETHER), clan=EMBER, copies=3),
    Unit("Blazing Champion", 7, 7, 6, (Ability.INITIATIVE, Ability.WARRIORS_HONOR), clan=EMBER, copies=3),
    Unit("Caldera Dragon", 10, 9, 7, (Ability.FLYING, Ability.HASTE, Ability.RAVAGE),
         clan=EMBER, copies=3, ravage="both"),

    # Legions of the mountain forges, who hold the line and grow rich behind it.
    Unit("Eager Recruit", 1, 1, 2, clan=IRON, copies=4),
    Unit("Gate Sentry", 2, 1, 3, (Ability.LOYALTY,), clan=IRON, copies=3),
    Unit("Ore Miner", 2, 1, 2, (Ability.PRODUCER,), clan=IRON, copies=3),
    Unit("Pikeman", 2, 2, 2, (Ability.INITIATIVE,), clan=IRON, copies=3),
    Unit("Crossbowman", 3, 3, 3, (Ability.RANGED,), clan=IRON, copies=4),
    Unit("Shield Bearer", 3, 3, 2, (Ability.ARMOR,), clan=IRON, copies=3),
    Unit("Tunnel Sapper", 3, 3, 3, (Ability.FREE_DEPLOY,), clan=IRON, copies=3),
    Unit("Standard Bearer", 4, 3, 4, (Ability.ENCOURAGEMENT,), clan=IRON, copies=3),
    Unit("Bombardier", 4, 3, 4, (Ability.ARTILLERY,), clan=IRON, copies=3),
    Unit("Old Legionary", 5, 3, 8, clan=IRON, copies=3),
    Unit("Guild Artificer", 5, 3, 5, (Ability.PRODUCER, Ability.SUMMONER),
         clan=IRON, copies=3, summons=CLOCKWORK_SOLDIER),
    Unit("Oathsworn Guard", 5, 4, 4, (Ability.ARMOR, Ability.LOYALTY), clan=IRON, copies=3),
    Unit("Pavise Marksman", 6, 5, 5, (Ability.RANGED, Ability.ARMOR), clan=IRON, copies=3),
    Unit("Anvil Knight", 7, 6, 6, (Ability.ARMOR, Ability.INITIATIVE), clan=IRON, copies=3),
    Unit("Forge Marshal", 8, 7, 7, (Ability.ARMOR, Ability.ENCOURAGEMENT), clan=IRON, copies=3),
    Unit("Granite Colossus", 9, 8, 10, clan=IRON, copies=3),

    # Hunters of the deep wood, who wound from afar and outlast what they wound.
    Unit("Marsh Adder", 1, 1, 1, (Ability.POISON,), clan=THORN, copies=3),
    Unit("Fledgling Archer", 1, 1, 1, (Ability.RANGED,), clan=THORN, copies=4),
    Unit("Bramble Fox", 2, 2, 2, (Ability.STEALTH,), clan=THORN, copies=3),
    Unit("Honey Gatherer", 2, 1, 2, (Ability.PRODUCER,), clan=THORN, copies=3),
    Unit("Wild Boar", 2, 3, 2, clan=THORN, copies=4),
    Unit("Moss Bear", 3, 3, 3, (Ability.HEAL,), clan=THORN, copies=3),
    Unit("Nettle Blowpiper", 3, 2, 3, (Ability.RANGED, Ability.POISON), clan=THORN, copies=3),
    Unit("Hunting Falcon", 3, 3, 2, (Ability.FLYING,), clan=THORN, copies=3),
    Unit("Yew Longbowman", 4, 4, 4, (Ability.RANGED,), clan=THORN, copies=3),
    Unit("Seed Singer", 4, 3, 4, (Ability.SUMMONER,), clan=THORN, copies=3, summons=SAPLING),
    Unit("Dusk Panther", 5, 5, 4, (Ability.STEALTH, Ability.HASTE), clan=THORN, copies=3),
    Unit("Spore Druid", 5, 3, 6, (Ability.RAVAGE,), clan=THORN, copies=3, ravage="each_deploy"),
    Unit("Canopy Spider", 6, 5, 5, (Ability.RANGED, Ability.PARALYSIS), clan=THORN, copies=3),
    Unit("Antlered King", 7, 7, 6, (Ability.INITIATIVE, Ability.FANATIC), clan=THORN, copies=3),
    Unit("Elder Oak", 8, 6, 9, (Ability.LOYALTY, Ability.HEAL), clan=THORN, copies=3),
    Unit("Fen Hydra", 9, 6, 9, (Ability.DOUBLE_ATTACK, Ability.POISON, Ability.HEAL), clan=THORN, copies=3),

    # The court of the last light, which wins by tricks and whose dead come back.
    Unit("Restless Bones", 1, 1, 1, (Ability.TETHER,), clan=GLOAM, copies=4),
    Unit("Grave Hound", 2, 3, 2, clan=GLOAM, copies=4),
    Unit("Dream Thief", 2, 2, 2, (Ability.DISCARD,), clan=GLOAM, copies=3),
    Unit("Belfry Bat", 2, 2, 1, (Ability.FLYING,), clan=GLOAM, copies=3),
    Unit("Chill Wisp", 2, 1, 3, (Ability.PARALYSIS,), clan=GLOAM, copies=3),
    Unit("Veiled Assassin", 3, 2, 2, (Ability.DEATHBLOW,), clan=GLOAM, copies=3),
    Unit("Poltergeist", 3, 3, 3, (Ability.TELEKINESIS,), clan=GLOAM, copies=3),
    Unit("Hex Caster", 3, 3, 3, (Ability.RANGED,), clan=GLOAM, copies=3),
    Unit("Mist Walker", 4, 4, 3, (Ability.STEALTH, Ability.FREE_DEPLOY), clan=GLOAM, copies=3),
    Unit("Barrow Knight", 4, 4, 4, (Ability.TETHER,), clan=GLOAM, copies=3),
    Unit("Bone Caller", 5, 4, 5, (Ability.SUMMONER,), clan=GLOAM, copies=3, summons=SKELETON),
    Unit("Moon Sorceress", 5, 4, 4, (Ability.RANGED, Ability.TELEKINESIS), clan=GLOAM, copies=3),
    Unit("Wailing Banshee", 6, 5, 5, (Ability.PARALYSIS, Ability.DISCARD), clan=GLOAM, copies=3),
    Unit("Crimson Countess", 7, 6, 5, (Ability.FLYING, Ability.HEAL), clan=GLOAM, copies=3),
    Unit("Pale Reaper", 7, 5, 7, (Ability.DEATHBLOW, Ability.STEALTH), clan=GLOAM, copies=3),
    Unit("Hollow King", 9, 8, 7, (Ability.RANGED, Ability.TETHER, Ability.RAVAGE),
         clan=GLOAM, copies=3, ravage="each_deploy"),
)
# fmt: on
