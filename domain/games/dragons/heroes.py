"""What each hero does. All of a hero's powers share its one use a turn."""

from domain.games.dragons.cards import ELEMENTS, SMALL
from domain.games.dragons.kingdom import GUARDIAN_POINTS
from domain.games.dragons.powers import (
    Assassinate,
    Draw,
    DrawMore,
    Exchange,
    FeedDraft,
    Look,
    Peek,
    Power,
    Raise,
    Slay,
    Steal,
    Storm,
    SwapWizard,
    TakeDraft,
    raises,
    steals,
)
from domain.games.dragons.prices import FREE, AnyElement, Cards, DragonsWorth, of


def _either_way(first: str, second: str, count: int = 1) -> tuple[Power, ...]:
    return Exchange(Cards(first), second, count), Exchange(of(count, second), first)


_ANY_SMALL_DRAGON = dict.fromkeys(SMALL.values(), Cards("gold", "magic", "gem"))

HEROES: dict[str, tuple[Power, ...]] = {
    # Gold
    "forest_keeper": (raises("forest", 2),),
    "icelander": (raises("ice", 2),),
    "fire_warrior": (raises("fire", 2),),
    "silversmith": (raises("silver", 2),),
    "sand_golem": (raises("sand", 1), steals("sand", 2)),
    "dark_prince": (
        Raise(_ANY_SMALL_DRAGON, "Raise any small dragon for 1 gold + 1 magic + 1 gem."),
        Steal(_ANY_SMALL_DRAGON, "Steal any small dragon for the same."),
    ),
    "mage": _either_way("ice", "fire"),
    "blacksmith": _either_way("fire", "silver"),
    "sand_princess": (Exchange(of(4, "sand"), "gold"),),
    "chancellor": (Exchange(Cards("sand", "forest", "ice"), "gold"),),
    "hunter": (DrawMore(AnyElement()),),
    "dragon_king": (DrawMore(FREE),),
    "seer": (Peek(),),
    "dragon_queen": (FeedDraft(),),
    "knight": (),
    "guardian": (),
    # Silver
    "gold_miner": (raises("gold", 2),),
    "dark_priest": (raises("magic", 2),),
    "dragoon": (raises("gem", 2), steals("gem", 3)),
    "pirate": (
        Steal({SMALL[e]: of(4, e) for e in ELEMENTS}, "Steal a small dragon for 4 cards of its element."),
    ),
    "dragon_slayer": (Slay(),),
    "overlord": (Exchange(Cards("gold"), "magic"),),
    "sand_walker": (Exchange(of(3, "sand"), "silver"),),
    "lumberjack": (Exchange(of(2, "forest"), "fire"),),
    "alchemist": (Exchange(of(2, "fire"), "gold"),),
    "sand_maker": _either_way("fire", "sand", 3),
    "jeweler": _either_way("gold", "gem"),
    "necromancer": (Exchange(DragonsWorth(4), "magic"),),
    "witch": (Exchange(Cards("gem"), "magic"),),
    "maiden": (Exchange(Cards("ice", "silver"), "gem"),),
    "icebreaker": (Exchange(of(2, "ice"), "silver"),),
    "assassin": (Assassinate(of(2, "gold")),),
    "wizard": (SwapWizard(),),
    "thief": (Look(6),),
    "storm_rider": (Storm(),),
    "explorer": (Draw(Cards("gold"), 3),),
    "sellsword": (TakeDraft(),),
}

ALWAYS_ON = {
    "knight": "No other seat's hero can touch your hand, your dragons or your heroes.",
    "guardian": f"Each of your small dragons scores {GUARDIAN_POINTS} points more.",
}


def hero_text(hero: str) -> str:
    return ALWAYS_ON.get(hero) or " Or: ".join(power.text for power in HEROES[hero])
