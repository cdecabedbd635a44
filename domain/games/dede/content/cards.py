"""The 40 chance cards. A revealed one acts at once; a secret one is kept until its holder plays it."""

from dataclasses import dataclass, replace
from typing import Literal

from domain.games.dede.content.dice import Use
from domain.games.dede.content.names import coins, some_steps
from domain.table import KindName, Words, plural, say

Effect = Literal["gold", "steal", "extra_move", "send", "freeze", "birth", "boost", "open_door", "recover"]


Destination = Literal["crossroads", "prison", "death", "teleport"]
Target = Literal["opponent", "enemy", "enemy_past_the_tail", "own_held", "own_eliminated"]


@dataclass(frozen=True)
class Card:
    kind: str
    copies: int
    effect: Effect
    text: Words
    amount: int = 0
    sends_to: Destination | None = None
    """Where a revealed card sends its drawer."""
    aimed_at: Target | None = None
    """What a secret card is played on."""
    boosts: Use | None = None
    secret: bool = False

    def __str__(self) -> str:
        return self.kind

    @property
    def name(self) -> str:
        return self.kind.replace("_", " ").capitalize()

    @property
    def named(self) -> KindName:
        return KindName(self.kind)


def _gold(kind: str, copies: int, amount: int) -> Card:
    gold = coins(abs(amount))
    text = say("Take {gold}.", gold=gold) if amount > 0 else say("Lose {gold}.", gold=gold)
    return Card(kind, copies, "gold", text, amount)


def _theft(kind: str, copies: int, amount: int, aimed_at: Target | None = None) -> Card:
    if aimed_at:
        text = say("Take {gold} from one opponent.", gold=coins(amount))
    else:
        text = say("Take {gold} from each opponent.", gold=coins(amount))
    return Card(kind, copies, "steal", text, amount, aimed_at=aimed_at)


def _wind(kind: str, copies: int, steps: int) -> Card:
    text = say("The unit that drew this may move on by up to {steps}.", steps=some_steps(steps))
    return Card(kind, copies, "extra_move", text, steps)


def _web(kind: str, copies: int, turns: int) -> Card:
    text = plural(
        "An enemy unit, not on the door, cannot move for {count} turn.",
        "An enemy unit, not on the door, cannot move for {count} turns.",
        turns,
    )
    return Card(kind, copies, "freeze", text, turns, aimed_at="enemy")


def _boost(kind: str, copies: int, amount: int, use: Use) -> Card:
    if use == "combat":
        text = say("+{amount} strength in one combat.", amount=amount)
    else:
        text = say("+{amount} on one move.", amount=amount)
    return Card(kind, copies, "boost", text, amount, boosts=use)


_REVEALED = (
    _gold("purse", 4, 1),
    _gold("hoard", 2, 3),
    _gold("tax", 2, -1),
    _gold("robbed", 1, -3),
    _theft("tribute", 1, 1),
    _wind("breeze", 3, 3),
    _wind("gale", 2, 6),
    Card("lost", 2, "send", say("The unit that drew this goes to the Crossroads."), sends_to="crossroads"),
    Card("arrested", 1, "send", say("The unit that drew this goes to prison."), sends_to="prison"),
    Card("ambush", 1, "send", say("The unit that drew this dies."), sends_to="death"),
    Card("vertigo", 1, "send", say("The unit that drew this is teleported."), sends_to="teleport"),
    Card("nap", 2, "freeze", say("The unit that drew this cannot move in your next turn."), 1),
    Card("hatching", 2, "birth", say("You may make a birth now, with no egg.")),
)
_SECRET = (
    _theft("pickpocket", 1, 2, aimed_at="opponent"),
    Card(
        "banish",
        1,
        "send",
        say("Send an enemy unit past the tail, and not on the door, to the Crossroads."),
        aimed_at="enemy_past_the_tail",
    ),
    Card("pardon", 2, "send", say("Send your prisoner or captive to the Crossroads."), aimed_at="own_held"),
    _web("web", 1, 2),
    _boost("fury", 3, 5, "combat"),
    _boost("dragonfire", 1, 15, "combat"),
    _boost("wings", 3, 5, "move"),
    Card("skeleton_key", 2, "open_door", say("Pass one trial at the door.")),
    Card(
        "resurrection",
        2,
        "recover",
        say("One of your eliminated dragons returns to the reserve."),
        aimed_at="own_eliminated",
    ),
)
SECRET_CARDS = {card.kind: replace(card, secret=True) for card in _SECRET}
REVEALED_CARDS = {card.kind: card for card in _REVEALED}
CARDS = REVEALED_CARDS | SECRET_CARDS
