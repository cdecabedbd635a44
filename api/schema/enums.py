"""The domain's enumerations, under their GraphQL names."""

import strawberry

from domain.match.commands import Origin
from domain.match.dispute import ChanceAfterRewind, DisputeStatus, Verdict
from domain.match.entries import Kind, Status
from domain.shared.refusal import Code
from domain.table.bots.levels import BotLevel
from domain.table.physical.questions import Subject
from domain.tournament.commands import Format
from domain.tournament.tournament import Participation, TableStatus
from domain.tournament.tournament import Status as TournamentStatus

__all__ = [
    "BotLevel",
    "ChanceAfterRewind",
    "Code",
    "DisputeStatus",
    "Format",
    "Kind",
    "Origin",
    "Participation",
    "Status",
    "Subject",
    "TableStatus",
    "TournamentStatus",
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
strawberry.enum(
    Format, name="TournamentFormat", description="SWISS pairs by points; in ROUND_ROBIN all meet all."
)
strawberry.enum(TournamentStatus, name="TournamentStatus", description="Where a tournament stands.")
strawberry.enum(Participation, description="Whether a player is still paired in a tournament's rounds.")
strawberry.enum(
    TableStatus,
    description="UNDER_WAY until its match is sealed. VOID holds up the round until it is replayed or SKIPPED.",
)
