"""Keeping a tournament's label for its own matches, so that any list or statistic by label can be trusted."""

from uuid import UUID

from application import threads
from application.store.event_log import EventLog
from domain.shared.refusal import Code, Refusal
from domain.tournament.events import TournamentEvent
from domain.tournament.tournament import LABEL_PREFIX


async def check_label_is_free(log: EventLog, label: str | None) -> None:
    """One that only looks like a tournament's is anyone's to use."""
    if label is None or not label.startswith(LABEL_PREFIX):
        return
    try:
        named = UUID(label.removeprefix(LABEL_PREFIX))
    except ValueError:
        return
    if any(isinstance(each, TournamentEvent) for each in await threads.PLAY.run(log.events_of, named, 0, 1)):
        raise Refusal("that label belongs to a tournament, and only its own matches have it", Code.FORBIDDEN)
