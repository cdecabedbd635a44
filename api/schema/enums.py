"""The domain's enumerations, under their GraphQL names."""

import strawberry

from domain.match.commands import Origin
from domain.match.dispute import ChanceAfterRewind, DisputeStatus, Verdict
from domain.match.entries import Kind, Status
from domain.shared.refusal import Code
from domain.table.bots.levels import BotLevel
from domain.table.physical.questions import Subject

__all__ = [
    "BotLevel",
    "ChanceAfterRewind",
    "Code",
    "DisputeStatus",
    "Kind",
    "Origin",
    "Status",
    "Subject",
    "Verdict",
]

strawberry.enum(Code, name="RefusalCode", description="Why a command was refused.")
strawberry.enum(Status, name="MatchStatus", description="Where a match stands. Only SEALED is final.")
strawberry.enum(
    Origin,
    description="Played, simulated, set up from a position, imported, or entered at a physical table.",
)
strawberry.enum(Kind, name="EntryKind", description="What an entry of the log records.")
strawberry.enum(DisputeStatus, description="Where a dispute stands. OPEN and REFERRED freeze the match.")
strawberry.enum(Verdict, description="How a dispute is decided.")
strawberry.enum(
    ChanceAfterRewind,
    description="SAME: face-down piles keep their order, and the same moves meet the same dice. "
    "FRESH: piles are shuffled and dice start anew, so a glimpse no longer tells what comes next.",
)
strawberry.enum(Subject, name="QuestionKind", description="What the referee asks a scribe for.")
strawberry.enum(
    BotLevel,
    description="RANDOM makes any legal move, BASIC is the game's own greedy bot, and STRONG searches ahead.",
)
