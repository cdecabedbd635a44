"""A tournament's commands."""

from typing import Annotated, Any

import strawberry
from strawberry import ID

from api.context import Info
from api.schema.enums import Format
from api.schema.fields import JSON, field, optional
from api.schema.results import Refused, mutation
from api.schema.tournaments.types import Tournament
from application.tournaments.decider import tournament_id_from
from application.write.dispatcher import Accepted
from application.write.request import Request
from domain.tournament import commands


@strawberry.input(description="The terms of a tournament. They never change.")
class CreateTournamentInput:
    name: str = field("Up to 100 characters.")
    game: ID = field("A Game.id.")
    format: Format = field("How it is paired.")
    seats_per_table: int | None = optional("More than 2 only in a Swiss.", 2)
    rounds: int | None = optional(
        "None: in a Swiss, log2 of the players, rounded up; in a round robin, one cycle."
    )
    options: JSON | None = optional("As in Game.optionsSchema.")
    arbiter: ID | None = optional("Who rules on disputes and calls time. If they play, no match is rated.")
    seconds_per_move: int | None = optional("Time for each decision. None: no clock.")
    seconds_per_round: int | None = optional("From a round's opening until time is called. None: no limit.")
    seconds_to_sit: int | None = optional(
        f"After this an empty seat is forfeited. None: {commands.SECONDS_TO_SIT}."
    )
    seconds_to_answer: int | None = optional(
        f"To accept a result, or to answer a dispute. None: {commands.SECONDS_TO_ANSWER}."
    )

    def terms(self) -> commands.Terms:
        given = {name: value for name, value in vars(self).items() if value is not None}
        return commands.Terms(**given)


@strawberry.type(description="The command is committed.")
class TournamentAccepted:
    tournament: Tournament = field("As this command left it; for a repeated command, as it is now.")
    position: str = field("An opaque place in the store's log, for `asOf`.")


TournamentResult = Annotated[
    TournamentAccepted | Refused,
    strawberry.union("TournamentResult", description="Whether a command was stored."),
]


def _accepted(answer: Accepted[Any, Any]) -> TournamentAccepted:
    return TournamentAccepted(tournament=answer.aggregate, position=str(answer.position))


async def _submit(
    info: Info, tournament_id: ID, command: commands.Command, command_id: ID | None
) -> TournamentAccepted:
    request = Request(info.context.sender(), command, command_id)
    return _accepted(
        await info.context.services.tournament_commands.submit(tournament_id_from(tournament_id), request)
    )


@strawberry.type
class TournamentMutations:
    @mutation(
        "Opens a tournament for entries. The caller is its organiser, and is not entered.", TournamentResult
    )
    async def create_tournament(
        self, info: Info, input: CreateTournamentInput, command_id: ID | None = None
    ) -> TournamentAccepted:
        request = Request(info.context.sender(), input.terms(), command_id)
        return _accepted(await info.context.services.tournament_commands.create(request))

    @mutation(
        "Enters, or comes back after dropping out. In a Swiss that has started, from the next round on.",
        TournamentResult,
    )
    async def join_tournament(
        self, info: Info, tournament_id: ID, command_id: ID | None = None
    ) -> TournamentAccepted:
        return await _submit(info, tournament_id, commands.Enter(), command_id)

    @mutation(
        "Drops out from the next round on. The points stay, and so does a seat in this round.",
        TournamentResult,
    )
    async def leave_tournament(
        self, info: Info, tournament_id: ID, command_id: ID | None = None
    ) -> TournamentAccepted:
        return await _submit(info, tournament_id, commands.DropOut(), command_id)

    @mutation(
        "For the organiser: as if the player had dropped out, but they cannot come back.", TournamentResult
    )
    async def remove_from_tournament(
        self, info: Info, tournament_id: ID, player_id: ID, command_id: ID | None = None
    ) -> TournamentAccepted:
        return await _submit(info, tournament_id, commands.Remove(player_id), command_id)

    @mutation("For the organiser: pairs the first round, and opens its matches.", TournamentResult)
    async def start_tournament(
        self, info: Info, tournament_id: ID, command_id: ID | None = None
    ) -> TournamentAccepted:
        return await _submit(info, tournament_id, commands.Start(), command_id)

    @mutation(
        "For the arbiter: calls time at every table of the current round, as `callTime` does at one.",
        TournamentResult,
    )
    async def call_round(
        self, info: Info, tournament_id: ID, command_id: ID | None = None
    ) -> TournamentAccepted:
        return await _submit(info, tournament_id, commands.CallRound(), command_id)

    @mutation(
        "For the organiser or the arbiter: gives a void table a new match, with the same seats.",
        TournamentResult,
    )
    async def replay_table(
        self, info: Info, tournament_id: ID, match_id: ID, command_id: ID | None = None
    ) -> TournamentAccepted:
        return await _submit(info, tournament_id, commands.ReplayTable(match_id), command_id)

    @mutation(
        "For the organiser or the arbiter: lets the round end with no points from a void table.",
        TournamentResult,
    )
    async def skip_table(
        self, info: Info, tournament_id: ID, match_id: ID, command_id: ID | None = None
    ) -> TournamentAccepted:
        return await _submit(info, tournament_id, commands.SkipTable(match_id), command_id)

    @mutation(
        "For the organiser: ends it with the standings as they are. Matches under way play on uncounted.",
        TournamentResult,
    )
    async def cancel_tournament(
        self, info: Info, tournament_id: ID, command_id: ID | None = None
    ) -> TournamentAccepted:
        return await _submit(info, tournament_id, commands.Cancel(), command_id)
