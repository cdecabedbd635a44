"""The draw that opens a turn: from the deck or from the draft, after any heroes that act before it."""

from collections.abc import Iterable, Sequence

from domain.games.dragons import supply
from domain.games.dragons.calling import CallOnHero, CallOnSource
from domain.games.dragons.heroes import HEROES
from domain.games.dragons.kingdom import Kingdom
from domain.games.dragons.paying.power import ELEMENT
from domain.games.dragons.powers.deck_and_draft import DrawMore, FeedDraft, Peek
from domain.table import Action, Decision, Refusal, counted


def _extra_cards(kingdom: Kingdom) -> int:
    """One for each hero that has been called on this turn to draw more."""
    used = (hero for hero in kingdom.active.heroes if hero.has("used"))
    return sum(any(isinstance(power, DrawMore) for power in HEROES[hero.kind]) for hero in used)


class DrawDeck(Action[Kingdom]):
    def check(self, kingdom: Kingdom) -> Refusal | None:
        if not kingdom.can_draw:
            return Refusal("the deck and the discard are both empty; take from the draft")
        return None

    def perform(self, kingdom: Kingdom) -> None:
        supply.draw(kingdom, kingdom.active, 1 + _extra_cards(kingdom))
        kingdom.table.cancel(Drawing)

    def label(self, kingdom: Kingdom) -> str:
        return f"Draw {counted(1 + _extra_cards(kingdom), 'card')} from the deck"


class DrawDraft(Action[Kingdom]):
    """Take a whole pile of the draft: every card of one element."""

    takes = (ELEMENT,)
    public = True

    def candidates(self, kingdom: Kingdom) -> Iterable[tuple[str]]:
        return ((element,) for element in kingdom.draft.kinds())

    def check(self, kingdom: Kingdom, element: str) -> Refusal | None:
        if _extra_cards(kingdom) and kingdom.can_draw:
            return Refusal("you have called on a hero to draw more, and that draw is from the deck")
        return None if element in kingdom.draft else Refusal(f"the draft has no {element}")

    def perform(self, kingdom: Kingdom, element: str) -> None:
        supply.take_from_draft(kingdom, [element] * kingdom.draft.count(element))
        kingdom.table.cancel(Drawing)

    def label(self, kingdom: Kingdom, element: str) -> str:
        return f"Take {kingdom.draft.count(element)} {element} from the draft"


class Drawing(Decision[Kingdom]):
    """Asked until the ruler draws. It is skipped when there is no card to draw anywhere."""

    phase = "draw"
    actions = (
        DrawDeck(),
        DrawDraft(),
        CallOnHero("peek", Peek, "seer"),
        CallOnHero("feed_draft", FeedDraft, "dragon_queen"),
        CallOnSource("draw_more", DrawMore),
    )
    repeats = True

    def seats(self, kingdom: Kingdom) -> Sequence[int]:
        return (kingdom.active.seat,) if kingdom.can_draw or kingdom.draft else ()
