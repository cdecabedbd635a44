"""Disputes and rewinds."""

import strawberry
from strawberry import ID, Parent

from api.schema.enums import ChanceAfterRewind, DisputeStatus, Verdict
from api.schema.fields import field, optional, resolved
from api.schema.outcomes import Outcome
from api.schema.players import Player
from application.read.match_reader import Preview


@strawberry.type
class _DisputeFields:
    status: DisputeStatus = field("Where it stands.")
    raised_by: int | None = field("The seat that raised it; null when the arbiter or the operator did.")
    rewind_to: int = field("The version asked for, or once upheld the one granted.")
    reason: str = field("In the raiser's words.")
    chance: ChanceAfterRewind = field("What becomes of piles and dice.")
    asked: list[int] = field("The seats whose consent it needs.")
    agreed: list[int] = field("The seats that have agreed.")
    objected: list[int] = field("The seats that have objected.")
    verdict: Verdict | None = field("How it was decided; null while undecided, and if withdrawn.")
    note: str | None = field("In the words of whoever decided it.")
    ruled_by: Player | None = field("The arbiter or the operator, if one of them decided it.")


@strawberry.type(description="A request to restore the table as it stood at some version.")
class Dispute(_DisputeFields):
    id: ID = field("Unique across matches.")


@strawberry.type(
    description="A dispute as one entry left it. It has no `id`, so no cache takes it for the dispute as it is now."
)
class DisputeState(_DisputeFields):
    dispute_id: ID = field("The `Dispute.id`.", "id")


@strawberry.input(description="A ruling on a dispute.")
class RulingInput:
    verdict: Verdict = field("What is to happen.")
    note: str = field("Why. Everyone who sees the match reads it.")
    rewind_to: int | None = optional("With REWIND: another version than the one asked for.")
    chance: ChanceAfterRewind | None = optional("With REWIND: other chance than was asked for.")
    seat: int | None = optional("With FORFEIT: the seat that loses.")


@strawberry.type(description="What one seat has learnt, and cannot unlearn.")
class Exposure:
    seat: int = field("The seat.")
    pieces_seen: int = field("How many hidden pieces it has come to see since that version.")


@strawberry.type(description="What a rewind would undo and what it cannot. It reveals nothing hidden itself.")
class RewindPreview:
    moves_undone: int = field("Moves on the current line since that version.", "counts.moves_undone")
    dice_rolled: int = field("Dice rolled in those moves.", "counts.dice_rolled")
    exposures: list[Exposure] = field("One for each seat.", "counts.exposures")
    cancels_outcome: Outcome | None = field(
        "The result that it would cancel, if any.", "counts.cancels_outcome"
    )
    restores_seats: list[int] = field(
        "The seats whose resignation, timeout or forfeit it would cancel.", "counts.restores_seats"
    )

    @resolved(
        list[str],
        "At a physical table: what to put back, in order. With `FRESH`, piles that get cards back are shuffled. "
        "Empty for a match that the server deals.",
    )
    @staticmethod
    async def steps(
        preview: Parent[Preview], chance: ChanceAfterRewind | None = ChanceAfterRewind.FRESH
    ) -> object:
        return await preview.reader.steps_back(preview.to, chance or ChanceAfterRewind.FRESH)
