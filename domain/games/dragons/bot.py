"""A greedy player. It values each legal move in points won or brought nearer, and makes the best."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from random import Random

from domain.games.dragons.actions.raise_dragon import RaiseDragon
from domain.games.dragons.actions.recruit_hero import RecruitHero
from domain.games.dragons.actions.renew_heroes import RenewHeroes
from domain.games.dragons.actions.steal_dragon import StealDragon
from domain.games.dragons.actions.take_from_hand import LookAfterTheDraw, LookIntoHand
from domain.games.dragons.cards import DRAGONS, ELEMENTS, LARGE, SMALL
from domain.games.dragons.heroes import HEROES
from domain.games.dragons.kingdom import Kingdom
from domain.games.dragons.paying.paid_action import PaidAction
from domain.games.dragons.paying.power import Power
from domain.games.dragons.powers.deck_and_draft import Draw, DrawMore, FeedDraft, Peek, TakeDraft
from domain.games.dragons.powers.exchange import Exchange
from domain.games.dragons.powers.rival_heroes import Assassinate, SwapWizard
from domain.games.dragons.powers.slay_dragon import SlayDragon
from domain.games.dragons.powers.storm import Storm
from domain.games.dragons.roster import tier_of
from domain.table import Move

_UNSEEN_CARD = 1.3
_SPARE_CARD = 0.2
"""A card that raises nothing may still pay a hero."""
_FREE_LOOK = 100.0
"""Above any other move: the chance to look at the deck or into a hand can pass."""
_RAISING = 1.5
"""For any dragon taken from the lair, besides its points: it brings the end nearer."""
_SHED_CARD = 0.8
"""For each card by which an exchange shrinks the hand, since only an empty hand is refilled."""
_JOKER = 3.0
"""For a magic card got by exchange: it completes a set of nearly any element."""
_HARM = 0.5
"""The share of a rival's loss that counts as a gain."""
_PLAIN_HERO = 3.0
_STRONG_HERO = 8.0
_GOLD_TIER = 2.5
_STRONG_POWERS = (RaiseDragon, StealDragon, DrawMore)
_ENOUGH_HEROES = 8


class _Appraisal:
    """What cards are worth to the active ruler, as the table stands."""

    def __init__(self, kingdom: Kingdom) -> None:
        self.kingdom = kingdom
        self.wealth = kingdom.active.wealth
        self.lair = set(kingdom.lair.kinds())

    def trade(self, gained: Iterable[str] = (), paid: Iterable[str] = ()) -> float:
        """How much more the ruler's cards would be worth afterwards."""
        change = Counter(gained)
        change.subtract(paid)
        return sum(
            self._holding(kind, self.wealth[kind] + more) - self._holding(kind, self.wealth[kind])
            for kind, more in change.items()
        )

    def hero(self, hero: str) -> float:
        """Each hero owned makes the next worth less, as they compete for the same cards."""
        strong = hero == "guardian" or any(isinstance(power, _STRONG_POWERS) for power in HEROES[hero])
        room = 1 - len(self.kingdom.active.heroes) / _ENOUGH_HEROES
        return room * (_STRONG_HERO if strong else _PLAIN_HERO) + _GOLD_TIER * (tier_of(hero) == "gold")

    def _holding(self, kind: str, count: int) -> float:
        if kind in ELEMENTS:
            dragon = SMALL[kind]
            useful = kind == "magic" or str(dragon) in self.lair
            return count * _SPARE_CARD + useful * dragon.points * _sets_of_three(count) * 0.8
        dragon = DRAGONS[kind]
        grows = dragon.size == "small" and str(LARGE[dragon.type]) in self.lair
        return dragon.points * (count + grows * _sets_of_three(count))


def _sets_of_three(count: int) -> float:
    """Each card of a set counts for more than the one before, so that the bot collects."""
    sets, odd = divmod(count, 3)
    return sets + (0, 0.2, 0.5)[odd]


def choose(kingdom: Kingdom, moves: Sequence[Move], random: Random) -> Move:
    """Chance only breaks ties."""
    if len(moves) == 1:
        return moves[0]
    worth = _Appraisal(kingdom)
    return max(moves, key=lambda move: (_value(worth, move), random.random()))


def _value(worth: _Appraisal, move: Move) -> float:
    if not isinstance(move.kind, PaidAction):
        return _PLAIN_VALUES[move.action](worth, *move.values)
    _, power, target, payment = move.kind.purchase(worth.kingdom, move.values)
    value = _POWER_VALUES[type(power)](worth, power, *target) + worth.trade(paid=payment)
    if isinstance(power, Exchange):
        value += _SHED_CARD * max(0, len(payment) - len(power.cards))
    return value


def _steal(worth: _Appraisal, power: StealDragon, seat: int, dragon: str) -> float:
    return worth.trade([dragon]) + _RAISING + _HARM * DRAGONS[dragon].points


def _storm(worth: _Appraisal, power: Storm) -> float:
    """The cards that an even deal would bring, over those left after paying."""
    kingdom = worth.kingdom
    own = len(kingdom.active.hand) - len(power.price.kinds)
    hands = [own, *(len(rival.hand) for rival in kingdom.others(kingdom.active) if not rival.has_knight)]
    return (sum(hands) / len(hands) - own) * _UNSEEN_CARD * (1 + _HARM)


_PLAIN_VALUES: dict[str, Callable[..., float]] = {
    "draw_deck": lambda _: _UNSEEN_CARD,
    "draw_draft": lambda worth, element: worth.trade([element] * worth.kingdom.draft.count(element)),
    "pick": lambda worth, element: worth.trade([element]),
    "end_turn": lambda _: 0.01,  # Above 0, so that the bot makes no trade that gains nothing.
}

_POWER_VALUES: dict[type[Power], Callable[..., float]] = {
    RaiseDragon: lambda worth, _, dragon: worth.trade([dragon]) + _RAISING,
    StealDragon: _steal,
    SlayDragon: _steal,
    Exchange: lambda worth, power, element: worth.trade(power.cards) + _JOKER * (element == "magic"),
    RecruitHero: lambda worth, _, hero: worth.hero(hero),
    RenewHeroes: lambda *_: _SPARE_CARD * 2,
    Assassinate: lambda worth, _, __, hero: worth.hero(hero) * _HARM,
    SwapWizard: lambda worth, _, __, hero: (worth.hero(hero) - worth.hero("wizard")) * (1 + _HARM),
    Storm: _storm,
    TakeDraft: lambda worth, _: worth.trade(card.kind for card in worth.kingdom.draft),
    Draw: lambda _, power: power.count * _UNSEEN_CARD,
    DrawMore: lambda *_: 2 * _UNSEEN_CARD,  # It commits the bot to the deck, so both cards count.
    LookIntoHand: lambda *_: _FREE_LOOK,
    LookAfterTheDraw: lambda *_: _FREE_LOOK * 2,  # Any other move forfeits it.
    Peek: lambda *_: _FREE_LOOK,
    FeedDraft: lambda *_: _FREE_LOOK * 2,  # Before a peek, since it takes the top card away.
}
