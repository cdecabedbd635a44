"""A tournament, its rounds and its standings. Nothing in them is secret."""

from typing import NamedTuple

import strawberry
from strawberry import ID, Parent

from api.context import Info
from api.qr_codes import qr_picture
from api.schema.enums import Format, Participation, TableStatus, TournamentStatus
from api.schema.fields import JSON, DateTime, field, resolved
from api.schema.listings import MatchSummary
from api.schema.outcomes import Outcome
from api.schema.players import Player
from application import threads
from application.computing import compute
from domain.match.views.summary import summary_of
from domain.tournament import standings, tournament


@strawberry.type(description="One match of a round.")
class TournamentTable:
    number: int = field("From 1, which is the leaders' table in a Swiss.")
    match_id: ID = field(
        "Each of its players takes their seat with `joinMatch`.", lambda table: str(table.match)
    )
    players: list[Player] = field("In seat order. Seat 0 has the first turn.")
    status: TableStatus = field("Whether it has been counted.")
    outcome: Outcome | None = field("Set once its match is sealed and counted.")
    receipt: str | None = field("Of that seal, to check the match's record by.")
    replaces: list[ID] = field(
        "The void matches that it had before.", lambda table: list(map(str, table.replaces))
    )

    @resolved(MatchSummary | None, "Its match as it stands, while the table is UNDER_WAY.")
    @staticmethod
    async def live(table: Parent[tournament.Table], info: Info) -> object:
        is_live = table.status is TableStatus.UNDER_WAY
        cached = await info.context.services.match_cache.get(table.match) if is_live else None
        return cached and summary_of(cached.aggregate)


@strawberry.type(description="The next opens by itself once all its tables are counted.")
class Round:
    number: int = field("From 1.")
    tables: list[TournamentTable] = field("In order.")
    byes: list[Player] = field("Those who have no table, and get a point.")
    ends_at: DateTime | None = field("When its time is up.")
    time_called: bool = field("Whether the arbiter has called time on the whole round.")


class _Row(NamedTuple):
    standing: standings.Standing
    participation: Participation


@strawberry.type(description="A win or a bye is worth 1 point; winners who tie share it.")
class Standing:
    place: int = field(
        "From 1. Players who are level on `points` and `tieBreak` share one.", "standing.place"
    )
    player: Player = field("The player.", "standing.player")
    points: float = field("So far.", lambda row: float(row.standing.points))
    tie_break: float = field(
        "The sum, over their tables, of the opponents' mean points. In a round robin each is multiplied by the points "
        "won there.",
        lambda row: float(row.standing.tie_break),
    )
    played: int = field("Their tables that have been counted.", "standing.played")
    byes: int = field("Their rounds with no table.", "standing.byes")
    participation: Participation = field("Whether they are still in it.")


def _rows(whole: tournament.Tournament) -> list[_Row]:
    return [_Row(each, whole.entrants[each.player]) for each in whole.standings]


def _link(whole: tournament.Tournament, info: Info) -> str:
    return f"{info.context.site()}/#/tournament/{whole.id}"


@strawberry.type(description="Rounds of matches that the server pairs and counts. Anyone may see it.")
class Tournament:
    id: ID = field("A UUID.", lambda whole: str(whole.id))
    version: int = field("The number of its events. It only grows.")
    name: str = field("As its organiser typed it. Show it as text, never as markup.", "terms.name")
    status: TournamentStatus = field("Where it stands.")
    game: ID = field("A Game.id.", "terms.game")
    format: Format = field("How it is paired.", "terms.format")
    seats_per_table: int = field(
        "Some tables are smaller if the players do not divide.", "terms.seats_per_table"
    )
    planned_rounds: int | None = field("Null until it starts, unless its organiser gave a number.")
    options: JSON | None = field("The game's options, as given.", "terms.options")
    organiser: Player = field("Who created it.")
    arbiter: Player | None = field("Who rules on disputes and calls time.", "terms.arbiter")
    seconds_per_move: int | None = field("Null for no clock.", "terms.seconds_per_move")
    seconds_per_round: int | None = field(
        "Null if a round's time is never up by itself.", "terms.seconds_per_round"
    )
    seconds_to_sit: int = field("After this an empty seat is forfeited.", "terms.seconds_to_sit")
    seconds_to_answer: int = field("To accept a result, or to answer a dispute.", "terms.seconds_to_answer")
    created_at: DateTime = field("When it was created.")
    label: str = field("That of its matches and of no others, for any filter that takes a label.")
    players: list[Player] = field("Those who will be paired, in the order of entry.", "playing")
    rounds: list[Round] = field("Those opened so far.")

    @resolved(list[Standing], "Best first. They include the current round's tables as each is counted.")
    @staticmethod
    async def standings(whole: Parent[tournament.Tournament]) -> object:
        return await compute(threads.READING, _rows, whole)

    @resolved(str, "The console's page for it.")
    @staticmethod
    def link(whole: Parent[tournament.Tournament], info: Info) -> str:
        return _link(whole, info)

    @resolved(str, "`link` as a QR picture: a `data:` URL of an SVG image.")
    @staticmethod
    async def qr_code(whole: Parent[tournament.Tournament], info: Info) -> str:
        return await compute(threads.READING, qr_picture, _link(whole, info))
