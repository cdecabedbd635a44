"""The domain's enumerations, under their GraphQL names."""

import strawberry

from domain.match.commands import Origin
from domain.match.entries import Kind, Status
from domain.table.refusal import Code

__all__ = ["Code", "Kind", "Origin", "Status"]

strawberry.enum(Code, name="RefusalCode", description="Why a command was refused.")
strawberry.enum(Status, name="MatchStatus", description="Where a match stands. Only SEALED is final.")
strawberry.enum(
    Origin, description="How a match came to be: played, simulated, set up from a position, or imported."
)
strawberry.enum(Kind, name="EntryKind", description="What an entry of the log records.")
