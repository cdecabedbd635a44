"""What a match is opened with."""

from typing import cast

import strawberry
from strawberry import ID, Parent

from api.context import Info
from api.schema.fields import JSON, DateTime, field, optional, resolved
from application.tournaments.decider import tournament_id_from
from domain.match import commands
from domain.shared.canonical import Json
from domain.shared.refusal import Refusal


@strawberry.input(description="A place at a physical table.")
class TabletopSeatInput:
    name: str = field("Of whoever sits there. They need no account. It goes into the record for good.")
    options: JSON | None = optional(
        "As in Game.seatOptionsSchema. What is left out is asked for during the deal."
    )


@strawberry.input(description="A version of a sealed match, undone or not, at which the game was in play.")
class ForkInput:
    match: ID = field("The sealed match.")
    version: int = field("The new match starts from the table that this entry left.")
    invite: str | None = optional("The sealed match's code, if it is private.")


@strawberry.input(description="The terms of a match. They never change.")
class CreateMatchInput:
    game: ID = field("A Game.id.")
    seats: int = field("How many seats it has.")
    options: JSON | None = optional("As in Game.optionsSchema.")
    arbiter: ID | None = optional("The player who rules on disputes. They hold no seat.")
    players: list[ID] | None = optional("Only these players may join.")
    label: str | None = optional("A free label to find matches by. A tournament's own is refused.")
    private: bool | None = optional(
        "Unlisted; only its people and holders of its invite code see or join it.", False
    )
    seconds_per_move: int | None = optional("Time for each decision. None: no clock.")
    position: JSON | None = optional(
        "Start from a set-up table instead of a deal. The match's origin is then SETUP."
    )
    tabletop: list[TabletopSeatInput] | None = optional(
        "One for each seat, to referee a game at a physical table. It starts at once, with its creator as scribe."
    )
    rules_version: int | None = optional("An earlier version of the game's rules. None: the latest.")
    fork: ForkInput | None = optional(
        "Play on from a version of a sealed match, with its piles shuffled and new dice. The origin is SETUP. "
        "`game` and `seats` must be that match's. It gives the options and rules, and if it is private so is this."
    )

    def invite(self) -> str | None:
        return None if self.fork is None else self.fork.invite

    def terms(self) -> commands.Create:
        seats = (commands.TabletopSeat(seat.name, as_object(seat.options)) for seat in self.tabletop or ())
        return commands.Create(
            game=self.game,
            seats=self.seats,
            options=as_object(self.options),
            position=as_object(self.position),
            arbiter=self.arbiter,
            players=tuple(self.players or ()),
            label=self.label,
            seconds_per_move=self.seconds_per_move,
            private=bool(self.private),
            tabletop=None if self.tabletop is None else tuple(seats),
            rules_version=self.rules_version,
            fork=None if self.fork is None else commands.Fork(self.fork.match, self.fork.version),
        )


def as_object(value: JSON | None) -> Json | None:
    """The domain refuses what is not an object, and says so."""
    return cast(Json | None, value)


@strawberry.type(description="The version of a sealed match from which another plays on.")
class Fork:
    match_id: ID = field("The sealed match.", "match")
    version: int = field("Its entry whose table this match started from.")
    receipt: str = field("That entry's.")


@strawberry.type(description="A match's place in a tournament.")
class Fixture:
    tournament_id: ID = field("The tournament. An imported match's may be on another server.", "id")
    round: int = field("From 1.")
    table: int = field("From 1.")
    ends_at: DateTime | None = field("When the round's time is up for this match.")

    @resolved(str | None, "The tournament's, if it is on this server.")
    @staticmethod
    async def tournament_name(fixture: Parent[commands.Fixture], info: Info) -> object:
        try:
            cached = await info.context.services.tournaments.get(tournament_id_from(fixture.id))
        except Refusal:
            return None
        return cached and cached.aggregate.terms.name
