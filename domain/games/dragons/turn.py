"""A turn: draw, act in any order, refill an empty hand, explore. Then the game may end."""

from collections.abc import Iterable, Sequence

from domain.games.dragons import supply
from domain.games.dragons.cards import ELEMENTS
from domain.games.dragons.facts import GuardianScored, TerrainUsed
from domain.games.dragons.heroes import HEROES
from domain.games.dragons.kingdom import Kingdom
from domain.games.dragons.powers import DrawMore
from domain.games.dragons.spending import AFTER_THE_DRAW, BEFORE_THE_DRAW
from domain.games.dragons.terrains import EXPLORE, REFILL, terrain_of
from domain.table import Action, Decision, Refusal, Step, counted, one_of

EMPTY_PILES_TO_END = 5
LAST_TURN = 300
"""Counting all seats' turns. It divides evenly among 2 to 5 seats."""


def extra_cards(kingdom: Kingdom) -> int:
    used = (hero for hero in kingdom.active.heroes if hero.has("used"))
    return sum(any(isinstance(power, DrawMore) for power in HEROES[hero.kind]) for hero in used)


class DrawDeck(Action[Kingdom]):
    def check(self, kingdom: Kingdom) -> Refusal | None:
        return (
            None
            if kingdom.can_draw
            else Refusal("the deck and the discard are both empty; take from the draft")
        )

    def perform(self, kingdom: Kingdom) -> None:
        supply.draw(kingdom, kingdom.active, 1 + extra_cards(kingdom))
        kingdom.table.cancel(Drawing)

    def label(self, kingdom: Kingdom) -> str:
        return f"Draw {counted(1 + extra_cards(kingdom), 'card')} from the deck"


class DrawDraft(Action[Kingdom]):
    """Take a whole pile of the draft: every card of one element."""

    takes = (one_of("ELEMENT", list(ELEMENTS)),)
    public = True

    def candidates(self, kingdom: Kingdom) -> Iterable[tuple[str]]:
        return ((element,) for element in kingdom.draft.kinds())

    def check(self, kingdom: Kingdom, element: str) -> Refusal | None:
        if extra_cards(kingdom) and kingdom.can_draw:
            return Refusal("you have called on a hero to draw more, and that draw is from the deck")
        return None if element in kingdom.draft else Refusal(f"the draft has no {element}")

    def perform(self, kingdom: Kingdom, element: str) -> None:
        supply.take_from_draft(kingdom, [element] * kingdom.draft.count(element))
        kingdom.table.cancel(Drawing)

    def label(self, kingdom: Kingdom, element: str) -> str:
        return f"Take {kingdom.draft.count(element)} {element} from the draft"


class EndTurn(Action[Kingdom]):
    def perform(self, kingdom: Kingdom) -> None:
        kingdom.table.cancel(Acting)
        kingdom.then(Refill(), Explore(), PassTheTurn())


class Drawing(Decision[Kingdom]):
    phase = "draw"
    actions = (DrawDeck(), DrawDraft(), *BEFORE_THE_DRAW)
    repeats = True

    def seats(self, kingdom: Kingdom) -> Sequence[int]:
        return (kingdom.active.seat,) if kingdom.can_draw or kingdom.draft else ()


class AfterTheDraw(Step[Kingdom]):
    def run(self, kingdom: Kingdom) -> None:
        kingdom.just_drew = 1
        kingdom.then(Acting())


class Acting(Decision[Kingdom]):
    phase = "actions"
    actions = (*AFTER_THE_DRAW, EndTurn())
    repeats = True


class Refill(Step[Kingdom]):
    def run(self, kingdom: Kingdom) -> None:
        if not kingdom.active.hand:
            count = terrain_of(kingdom).refill
            _tell_if_raised(kingdom, "larger refill", count > REFILL)
            supply.draw(kingdom, kingdom.active, count)


class Explore(Step[Kingdom]):
    def run(self, kingdom: Kingdom) -> None:
        count = terrain_of(kingdom).explore
        _tell_if_raised(kingdom, "wider exploration", count > EXPLORE)
        supply.feed_draft(kingdom, count)


class PassTheTurn(Step[Kingdom]):
    def run(self, kingdom: Kingdom) -> None:
        kingdom.recruited = kingdom.just_drew = 0
        for zone in (kingdom.terrain, *(ruler.heroes for ruler in kingdom.sides)):
            for card in zone.all:
                if card.has("used"):
                    zone.mark(card, used=False)
        if kingdom.empty_piles >= EMPTY_PILES_TO_END:
            _score(kingdom, "five_empty_piles")
        elif kingdom.table.turn >= LAST_TURN:
            _score(kingdom, "turn_cap")
        else:
            begin_turn(kingdom, kingdom.after(kingdom.active).seat)


def begin_turn(kingdom: Kingdom, seat: int) -> None:
    kingdom.table.begin_turn(seat)
    kingdom.then(Drawing(), AfterTheDraw())


def _tell_if_raised(kingdom: Kingdom, effect: str, raised: bool) -> None:
    if raised and kingdom.can_draw and (land := kingdom.land):
        kingdom.tell(TerrainUsed(kingdom.active.seat, land.kind, effect))


def _score(kingdom: Kingdom, reason: str) -> None:
    for ruler in kingdom.sides:
        if ruler.guardian_bonus:
            kingdom.tell(GuardianScored(ruler.seat, ruler.guardian_bonus))
    kingdom.table.finish([ruler.score for ruler in kingdom.sides], reason)
