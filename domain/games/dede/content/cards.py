"""The 40 chance cards. A revealed one acts at once; a secret one is kept until its holder plays it."""

from dataclasses import dataclass, replace
from typing import Literal

from domain.games.dede.content.dice import Use

Effect = Literal["gold", "steal", "extra_move", "send", "freeze", "birth", "boost", "open_door", "recover"]


Destination = Literal["crossroads", "prison", "death", "teleport"]
Target = Literal["opponent", "enemy", "enemy_past_the_tail", "own_held", "own_eliminated"]


@dataclass(frozen=True)
class Card:
    kind: str
    copies: int
    effect: Effect
    wording: str
    """`{}` stands for the amount, without its sign."""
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
    def text(self) -> str:
        return self.wording.format(abs(self.amount))


_REVEALED = (
    Card("purse", 4, "gold", "Take {} gold.", 1),
    Card("hoard", 2, "gold", "Take {} gold.", 3),
    Card("tax", 2, "gold", "Lose {} gold.", -1),
    Card("robbed", 1, "gold", "Lose {} gold.", -3),
    Card("tribute", 1, "steal", "Take {} gold from each opponent.", 1),
    Card("breeze", 3, "extra_move", "The drawer may move up to {} more.", 3),
    Card("gale", 2, "extra_move", "The drawer may move up to {} more.", 6),
    Card("lost", 2, "send", "The drawer goes to the Crossroads.", sends_to="crossroads"),
    Card("arrested", 1, "send", "The drawer goes to prison.", sends_to="prison"),
    Card("ambush", 1, "send", "The drawer dies.", sends_to="death"),
    Card("vertigo", 1, "send", "The drawer is teleported.", sends_to="teleport"),
    Card("nap", 2, "freeze", "The drawer cannot move in your next turn.", 1),
    Card("hatching", 2, "birth", "You may make a birth now, with no egg."),
)
_SECRET = (
    Card("pickpocket", 1, "steal", "Take {} gold from one opponent.", 2, aimed_at="opponent"),
    Card(
        "banish",
        1,
        "send",
        "Send an enemy unit past the tail, and not on the door, to the Crossroads.",
        aimed_at="enemy_past_the_tail",
    ),
    Card("pardon", 2, "send", "Send your prisoner or captive to the Crossroads.", aimed_at="own_held"),
    Card(
        "web", 1, "freeze", "An enemy unit, not on the door, cannot move for {} turns.", 2, aimed_at="enemy"
    ),
    Card("fury", 3, "boost", "+{} strength in one combat.", 5, boosts="combat"),
    Card("dragonfire", 1, "boost", "+{} strength in one combat.", 15, boosts="combat"),
    Card("wings", 3, "boost", "+{} on one move.", 5, boosts="move"),
    Card("skeleton_key", 2, "open_door", "Pass one trial at the door."),
    Card(
        "resurrection",
        2,
        "recover",
        "One of your eliminated dragons returns to the reserve.",
        aimed_at="own_eliminated",
    ),
)
SECRET_CARDS = {card.kind: replace(card, secret=True) for card in _SECRET}
CARDS = {card.kind: card for card in _REVEALED} | SECRET_CARDS
