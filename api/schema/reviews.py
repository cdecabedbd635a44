"""Where a match was won and lost."""

import strawberry

from api.schema.fields import field


@strawberry.type(description="Each seat's chance to win at one version.")
class WinChances:
    version: int = field("Of the start, a move or a concession, on the line that stood.")
    chances: list[float] = field("By seat; they add up to 1.")


@strawberry.type(description="A move after which the chances were very different.")
class TurningPoint:
    version: int = field("The move's.")
    seat: int = field("Who made it.")
    swing: float = field("What it added to that seat's chance to win, from -1 to 1.")
    luck: bool = field("Whether chance made it, not the choice.")
    better_move: str | None = field("A notation, if a move was clearly better on what the seat knew then.")


@strawberry.type(description="The strong bot's estimate of a sealed match. It is no proof of anything.")
class Review:
    curve: list[WinChances] = field("In order of version. It ends on the result, unless the match is void.")
    turning_points: list[TurningPoint] = field("At most five, largest swing first.")
    calibration: float | None = field(
        "How often seats that were given 70% to 80% went on to win, between two basic bots of this game. "
        "Null if that has not been measured."
    )
