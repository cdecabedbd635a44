"""Lists of matches, from the read model."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

import strawberry
from strawberry import ID, Parent

from api.context import Info
from api.schema.disputes import DisputeState
from api.schema.enums import Origin, Status
from api.schema.fields import DateTime, field, optional, resolved
from api.schema.games import Game
from api.schema.matches import Seat
from api.schema.outcomes import Outcome
from api.schema.players import Player
from api.schema.terms import Fixture
from application.matches.game_description import game_in
from domain.match.views.summary import Summary
from domain.shared.messages import say
from domain.shared.refusal import Refusal
from domain.shared.text import LONGEST_LABEL, check_text
from domain.shared.words import as_id
from projections.matches import queries


async def check_game(info: Info, game: str, position: int | None) -> None:
    """A game that is missing can still be asked for, if it has left matches: someone must find and close them."""
    services = info.context.services
    try:
        services.games.game(game)
    except Refusal:
        count = partial(
            services.match_queries.count, queries.MatchFilter(as_id(game)), info.context.player_id
        )
        if not await services.match_list.read(count, position):
            raise


def checked_filter(text: str | None) -> str | None:
    return text and check_text(text.strip(), say("a filter"), LONGEST_LABEL)


@strawberry.input(description="A match must meet every condition given.")
class MatchFilter:
    game: ID | None = optional("Of this game.")
    status: Status | None = optional("In this status.")
    origin: Origin | None = optional("Of this origin.")
    label: str | None = optional("With exactly this label.")
    player: ID | None = optional("In which this player holds a seat.")
    arbiter: ID | None = optional("Of which this player is the arbiter.")
    waiting_for: ID | None = optional("That wait for this player to sit, to move or to answer.")

    def checked(self) -> queries.MatchFilter:
        texts = self.game, self.label, self.player, self.arbiter, self.waiting_for
        game, label, player, arbiter, waiting_for = map(checked_filter, texts)
        return queries.MatchFilter(
            game and as_id(game), self.status, self.origin, label, player, arbiter, waiting_for
        )


@strawberry.type(description="A match at a glance. Nothing in it is secret.")
class MatchSummary:
    id: ID = field("The match's id.", lambda summary: str(summary.id))
    status: Status = field("Where it stands.")
    origin: Origin = field("How it came to be.")
    label: str | None = field("Its creator's label.")
    private: bool = field("Whether only its people and holders of its invite code see it.")
    seats: list[Seat] = field("Empty seats included.")
    arbiter: Player | None = field("Who rules on its disputes.")
    scribe: Player | None = field("Who enters everything, if it is played at a physical table.")
    invited: list[Player] = field("Those who alone may join, less any who have declined.")
    fixture: Fixture | None = field("Its place in a tournament.", "tournament")
    rematch_of: ID | None = field("The match that its players played before.")
    time_called: bool = field("Whether it ends once the turn order is complete.")
    dispute: DisputeState | None = field("The dispute that freezes it.")
    version: int = field("The number of entries in its log.")
    moves: int = field("The number of moves that stand.")
    to_act: list[int] = field("The seats that may move.")
    deadline: DateTime | None = field(
        "When the time to sit, the running clock, the open dispute or the dispute window runs out."
    )
    updated_at: DateTime = field("The time of its last entry.")
    outcome: Outcome | None = field("Set once it has finished.")

    @resolved(Game, "Under the match's rules version.")
    @staticmethod
    def game(summary: Parent[Summary], info: Info) -> object:
        return game_in(summary, info.context.services.games, info.context.language)


@strawberry.type(description="A match and its place in a list.")
class MatchEdge:
    cursor: str = field("Pass it as `after` to go on from here.")
    node: MatchSummary = field("The match.")


@strawberry.type(description="Where a page ends.")
class PageInfo:
    has_next_page: bool = field("Whether more matches follow.")
    end_cursor: str | None = field("The last edge's cursor.")


class Listing(NamedTuple):
    page: queries.Page
    total: Callable[[], Awaitable[int]]


@strawberry.type(description="One page of matches, newest first.")
class MatchConnection:
    edges: list[MatchEdge] = field("The matches of this page.", "page.edges")
    page_info: PageInfo = field("Where this page ends.", "page")

    @resolved(int, "How many matches meet the filter, on all pages.")
    @staticmethod
    async def total_count(listing: Parent[Listing]) -> int:
        return await listing.total()
