"""Opening a match in the server's name, once, however many processes and callers ask for it."""

from uuid import UUID, uuid5

from application.write.dispatcher import Accepted, Dispatcher
from application.write.request import Request
from domain.match.commands import Arrangement
from domain.match.commands.rematching import rematch_of
from domain.match.events import MatchEvent
from domain.match.match import Match
from domain.shared.refusal import Code, Refusal


async def arrange(
    matches: Dispatcher[Match, MatchEvent], match_id: UUID, arrangement: Arrangement
) -> Accepted[Match, MatchEvent]:
    return await matches.create(Request(None, arrangement, "arrangement"), match_id)


async def rematch(
    matches: Dispatcher[Match, MatchEvent], match: Match, player: str
) -> Accepted[Match, MatchEvent]:
    accepted = await arrange(matches, uuid5(match.id, "rematch"), rematch_of(match, player))
    if accepted.aggregate.is_void and accepted.aggregate.state.started is None:
        raise Refusal("the rematch was declined or has lapsed; create a new match instead", Code.WRONG_STATUS)
    return accepted
