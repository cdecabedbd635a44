"""Working a review out in a process of its own, which gives way to all else and can be ended at any moment."""

import faulthandler

from application.reviews.review import Course, Review
from application.reviews.reviewing import review
from domain.match.watchdog import within
from domain.table.containment import contained
from domain.table.faults import GameFault
from ludolog._runtime.elsewhere import FailedElsewhere, elsewhere
from ludolog._runtime.games import installed_games
from ludolog._runtime.worker_pool import give_way

LONGEST_REVIEW_SECONDS = 180
"""Of processor time."""

_SECONDS_TO_HANG = 10 * LONGEST_REVIEW_SECONDS


def reviewed(course: Course) -> Review:
    return within(LONGEST_REVIEW_SECONDS, contained, review, course, installed_games())


async def reviewed_elsewhere(course: Course) -> Review:
    try:
        return await elsewhere(_reviewed_giving_way, course)
    except FailedElsewhere as failure:
        raise GameFault(str(failure)) from None


def _reviewed_giving_way(course: Course) -> Review:
    give_way()
    faulthandler.dump_traceback_later(_SECONDS_TO_HANG, exit=True)
    return reviewed(course)
