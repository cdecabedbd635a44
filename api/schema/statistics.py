"""Statistics, from their read model."""

import strawberry
from strawberry import Parent

from api.schema.fields import field, resolved
from projections.statistics import queries


@strawberry.type(description="How often a fact was told.")
class FactCount:
    name: str = field("The fact's name.")
    count: int = field("How often.", "total")


@strawberry.type(description="How often something happened.")
class Tally:
    name: str = field("What happened.")
    count: int = field("How often.", "total")


@strawberry.type(description="How many matches took a certain number of moves.")
class LengthCount:
    moves: int = field("The moves that stood.")
    matches: int = field("The matches of that length.")


@strawberry.type(description="What one size of die has rolled.")
class DieFaces:
    faces: int = field("Its number of faces.")
    counts: list[int] = field("How often each face came up, from 1.")
    p_value: float | None = field(
        "The chance that a fair die gives counts at least this uneven, by a chi-squared test. "
        "Null with fewer than 5 rolls a face."
    )


@strawberry.type(description="How often the seats with one key won.")
class WinRate:
    key: str = field("Such as a deck's name. Turn order counts from 1.")
    played: int = field("The seats that it applied to.")
    won: int = field("Those among the winners.")
    low: float = field("The lower end of a 95% Wilson interval, from 0 to 1.")
    high: float = field("Its upper end.")


@strawberry.type(description="How one deck or general fared against another, in matches of two seats.")
class Matchup:
    key: str = field("The one whose wins are counted.", "rate.key")
    against: str = field("The other. Against itself, both seats count.")
    played: int = field("The seats that had `key`.", "rate.played")
    won: int = field("Those among the winners.", "rate.won")
    low: float = field("The lower end of a 95% Wilson interval, from 0 to 1.", "rate.low")
    high: float = field("Its upper end.", "rate.high")


@strawberry.type(description="Over sealed matches that are not void, and only the moves that stood.")
class GameStats:
    matches: int = field("The matches counted.")
    moves: int = field("Their moves, in all.")
    turns: int = field("Their turns, in all.")
    lengths: list[LengthCount] = field("Matches by length, shortest first.")
    endings: list[Tally] = field("Matches by the reason in their outcome, commonest first.")
    disputes: list[Tally] = field("Disputes by how they ended: UPHELD, DISMISSED or WITHDRAWN.")
    undos: int = field("Free undos.")
    rewinds: int = field("Rewinds that a dispute brought.")
    facts: list[FactCount] = field("Commonest first.")
    dice: list[DieFaces] = field("Smallest first.")
    dimensions: list[str] = field("What `winRates` can be asked by. Every game has `turn_order`.")
    matchups_by: str | None = field(
        "The dimension that `matchups` are by, such as `deck`. Null if there is none."
    )
    matchups: list[Matchup] = field("Each pair that has met, both ways round.")

    @resolved(
        list[WinRate], "`by` is one of `dimensions`. A seat counts once for each key that applied to it."
    )
    @staticmethod
    def win_rates(stats: Parent[queries.GameStats], by: str) -> object:
        return stats.win_rates(by)
