"""The result of a match."""

import strawberry

from api.schema.fields import field


@strawberry.type(description="How a match ended.")
class Outcome:
    winners: list[int] = field("The best-ranked seats that did not concede.")
    ranks: list[int] = field("By seat. Rank 1 is best, and ties share a rank.")
    scores: list[int] = field("By seat, in the game's own measure.")
    reason: str = field(
        "`resignation`, `timeout`, `forfeit`, `agreement`, `time_called`, `void`, or one of the game's own."
    )
