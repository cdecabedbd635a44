"""The feed of every public match's entries."""

import strawberry
from strawberry import ID

from api.context import Info
from api.schema.enums import Kind, Origin
from api.schema.fields import field, optional, resolved
from api.schema.listings import check_game, checked_filter
from api.schema.matches import Entry
from application.feed import events
from domain.shared.words import as_id

AFTER = "`after` is a `position`, or `now`; by default the feed starts at its first event."
_PAGE = 100


@strawberry.input(description="An event must meet every condition given.")
class EventFilter:
    game: ID | None = optional("Of a match of this game.")
    origin: Origin | None = optional("Of a match of this origin.")
    label: str | None = optional("Of a match with exactly this label.")
    kinds: list[Kind] | None = optional("Of one of these kinds.")


async def checked(info: Info, given: EventFilter | None) -> events.EventFilter:
    if given is None:
        return events.EventFilter()
    game = checked_filter(given.game)
    if game is not None:
        await check_game(info, game, None)
    kinds = None if given.kinds is None else frozenset(given.kinds)
    return events.EventFilter(game and as_id(game), given.origin, checked_filter(given.label), kinds)


@strawberry.type(description="An entry of a public match, as a spectator saw it then.")
class Event:
    position: str = field("Pass it as `after` to go on from here.", lambda event: str(event.cursor))
    match_id: ID = field("Its match.", lambda event: str(event.match.id))
    game: ID = field("That match's game.", "match.terms.game")
    origin: Origin = field("That match's origin.", "match.origin")
    label: str | None = field("That match's label.", "match.terms.label")
    entry: Entry = field("It is never `undone`: a later REWOUND entry undoes those above its `rewoundTo`.")


@strawberry.type(description="Some of the feed, in the order of commits.")
class EventPage:
    events: list[Event] = field("There may be fewer than were asked for, or none, although more follow.")
    position: str = field(
        "Pass it as `after`. It moves on past events that the filter leaves out.",
        lambda page: str(page.cursor),
    )
    has_more: bool = field("False once the page has reached the end of the log.")


@strawberry.type
class EventQueries:
    @resolved(EventPage, f"The entries of all public matches, each once. {AFTER} `first` goes up to 1000.")
    @staticmethod
    async def events(
        info: Info, after: str | None = None, first: int | None = _PAGE, filter: EventFilter | None = None
    ) -> object:
        context, wanted = info.context, await checked(info, filter)
        return await context.services.feed.page(
            after, _PAGE if first is None else first, wanted, context.language
        )
