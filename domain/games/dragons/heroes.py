"""What each hero does. All of a hero's powers share its one use a turn."""

from domain.games.dragons.actions.raise_dragon import RaiseDragon, raises
from domain.games.dragons.actions.steal_dragon import StealDragon, steals, steals_by_element
from domain.games.dragons.actions.take_from_hand import LookIntoHand
from domain.games.dragons.cards import SMALL
from domain.games.dragons.kingdom import GUARDIAN_POINTS
from domain.games.dragons.paying.power import Power, alternatives
from domain.games.dragons.paying.prices import FREE, AnyElement, Cards, DragonsWorth, identical
from domain.games.dragons.powers.deck_and_draft import Draw, DrawMore, FeedDraft, Peek, TakeDraft
from domain.games.dragons.powers.exchange import Exchange
from domain.games.dragons.powers.rival_heroes import Assassinate, SwapWizard
from domain.games.dragons.powers.slay_dragon import SlayDragon
from domain.games.dragons.powers.storm import Storm
from domain.table import Words, say


def _either_way(first: str, second: str, count: int = 1) -> tuple[Power, ...]:
    return Exchange(Cards(first), second, count), Exchange(identical(count, second), first)


_PRINCES_PRICE = Cards("gold", "magic", "gem")
_ANY_SMALL_DRAGON = dict.fromkeys(SMALL.values(), _PRINCES_PRICE)

HEROES: dict[str, tuple[Power, ...]] = {
    # Gold
    "forest_keeper": (raises("forest", 2),),
    "icelander": (raises("ice", 2),),
    "fire_warrior": (raises("fire", 2),),
    "silversmith": (raises("silver", 2),),
    "sand_golem": (raises("sand", 1), steals("sand", 2)),
    "dark_prince": (
        RaiseDragon(_ANY_SMALL_DRAGON, say("Raise any small dragon for {price}.", price=_PRINCES_PRICE.text)),
        StealDragon(_ANY_SMALL_DRAGON, say("Steal any small dragon for {price}.", price=_PRINCES_PRICE.text)),
    ),
    "mage": _either_way("ice", "fire"),
    "blacksmith": _either_way("fire", "silver"),
    "sand_princess": (Exchange(identical(4, "sand"), "gold"),),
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
    "pirate": (steals_by_element(4),),
    "dragon_slayer": (SlayDragon(),),
    "overlord": (Exchange(Cards("gold"), "magic"),),
    "sand_walker": (Exchange(identical(3, "sand"), "silver"),),
    "lumberjack": (Exchange(identical(2, "forest"), "fire"),),
    "alchemist": (Exchange(identical(2, "fire"), "gold"),),
    "sand_maker": _either_way("fire", "sand", 3),
    "jeweler": _either_way("gold", "gem"),
    "necromancer": (Exchange(DragonsWorth(4), "magic"),),
    "witch": (Exchange(Cards("gem"), "magic"),),
    "maiden": (Exchange(Cards("ice", "silver"), "gem"),),
    "icebreaker": (Exchange(identical(2, "ice"), "silver"),),
    "assassin": (Assassinate(identical(2, "gold")),),
    "wizard": (SwapWizard(),),
    "thief": (LookIntoHand(6),),
    "storm_rider": (Storm(),),
    "explorer": (Draw(Cards("gold"), 3),),
    "sellsword": (TakeDraft(),),
}

ALWAYS_ON = {
    "knight": say("No opponent's hero can touch your hand, your dragons or your heroes."),
    "guardian": say("Each of your small dragons scores {points} points more.", points=GUARDIAN_POINTS),
}


def hero_text(hero: str) -> Words:
    return ALWAYS_ON.get(hero) or alternatives(HEROES[hero])
