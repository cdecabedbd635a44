"""The draw that opens a turn: from the deck or from the draft, after any heroes that act before it."""

from collections.abc import Iterable, Sequence

from domain.games.dragons import supply
from domain.games.dragons.calling import CallOnHero, CallOnSource
from domain.games.dragons.heroes import HEROES
from domain.games.dragons.kingdom import Kingdom
from domain.games.dragons.names import named, tally
from domain.games.dragons.paying.power import ELEMENT
from domain.games.dragons.powers.deck_and_draft import DrawMore, FeedDraft, Peek
from domain.table import Action, Decision, Refusal, SeatName, Words, plural, say


def _extra_cards(kingdom: Kingdom) -> int:
    """One for each hero that has been called on this turn to draw more."""
    used = (hero for hero in kingdom.active.heroes if hero.has("used"))
    return sum(any(isinstance(power, DrawMore) for power in HEROES[hero.kind]) for hero in used)


class DrawDeck(Action[Kingdom]):
    def check(self, kingdom: Kingdom) -> Refusal | None:
        if not kingdom.can_draw:
            return Refusal(say("the deck and the discard are both empty; take from the draft"))
        return None

    def perform(self, kingdom: Kingdom) -> None:
        supply.draw(kingdom, kingdom.active, 1 + _extra_cards(kingdom))
        kingdom.table.cancel(Drawing)

    def label(self, kingdom: Kingdom) -> Words:
        return plural(
            "Draw {count} card from the deck", "Draw {count} cards from the deck", 1 + _extra_cards(kingdom)
        )

    def narrate(self, kingdom: Kingdom) -> Words:
        return say("{seat} chooses to draw from the deck.", seat=SeatName(kingdom.active.seat))


class DrawDraft(Action[Kingdom]):
    """Take a whole pile of the draft: every card of one element."""

    takes = (ELEMENT,)
    public = True

    def candidates(self, kingdom: Kingdom) -> Iterable[tuple[str]]:
        return ((element,) for element in kingdom.draft.kinds())

    def check(self, kingdom: Kingdom, element: str) -> Refusal | None:
        if _extra_cards(kingdom) and kingdom.can_draw:
            return Refusal(say("you have called on a hero to draw more, and that draw is from the deck"))
        if element not in kingdom.draft:
            return Refusal(say("the draft has no {element}", element=named(element)))
        return None

    def perform(self, kingdom: Kingdom, element: str) -> None:
        supply.take_from_draft(kingdom, [element] * kingdom.draft.count(element))
        kingdom.table.cancel(Drawing)

    def label(self, kingdom: Kingdom, element: str) -> Words:
        return say("Take {cards} from the draft", cards=tally([element] * kingdom.draft.count(element)))

    def narrate(self, kingdom: Kingdom, element: str) -> Words:
        seat = SeatName(kingdom.active.seat)
        return say("{seat} chooses the draft's {element} pile.", seat=seat, element=named(element))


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

    def prompt(self, kingdom: Kingdom) -> Words:
        if not kingdom.can_draw:
            return say("Take a whole pile of the draft: the deck and the discard are empty.")
        if _extra_cards(kingdom) or not kingdom.draft:
            return say("Draw from the deck. Dragons and recruits come after that.")
        return say(
            "Draw from the deck, or take a whole pile of the draft. Dragons and recruits come after that."
        )
