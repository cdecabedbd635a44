"""What a command answers. A refusal is a value, so that a client must handle it."""

from asyncio import CancelledError
from collections.abc import Awaitable, Callable
from functools import wraps
from time import perf_counter
from typing import Annotated, Any

import strawberry
from strawberry import ID, Parent
from strawberry.utils.str_converters import to_camel_case

from api.context import Info
from api.execution.declarations import COMMITTED
from api.monitoring.metrics import count_command
from api.schema.enums import Code
from api.schema.fields import field, resolved
from api.schema.matches import Match
from domain.shared.canonical import Json
from domain.shared.refusal import Refusal


@strawberry.type(description="Nothing was stored.")
class Refused:
    code: Code = field("The kind of refusal, for programs.")
    message: str = field("Names the rule or the cause, for people.")


@strawberry.type(description="The command is committed.")
class Accepted:
    match_id: ID = field("The match's id.")
    version: int = field("The version of the last entry that this command stored.")
    receipt: str = field("That entry's link of the hash chain, in hex.")
    position: str = field("An opaque place in the store's log, for `asOf`.")
    match: Match = field("The match as this command left it; for a repeated command, as it is now.")

    @resolved(str, "The receipt as a compact JWS by the server, over `match`, `version` and `receipt`.")
    @staticmethod
    def signed_receipt(accepted: Parent[Any], info: Info) -> object:
        return info.context.services.notary.signed_receipt(
            accepted.match.match, accepted.version, accepted.receipt
        )


@strawberry.type(description="The command is carried out.")
class Done:
    ok: bool = field("Always true.")


DoneResult = Annotated[
    Done | Refused, strawberry.union("DoneResult", description="Whether a command was carried out.")
]
CommandResult = Annotated[
    Accepted | Refused, strawberry.union("CommandResult", description="Whether a command was stored.")
]


def _commit_in(answer: object) -> Json | None:
    if not isinstance(answer, Accepted):
        return None
    return {
        "matchId": answer.match_id,
        "version": answer.version,
        "receipt": answer.receipt,
        "position": answer.position,
    }


def mutation(
    description: str, result: object = CommandResult
) -> Callable[[Callable[..., Awaitable[Any]]], Any]:
    """Decorates a resolver whose refusals become `Refused` values, and whose every call is counted."""

    def declare(resolver: Callable[..., Awaitable[Any]]) -> Any:
        command = to_camel_case(resolver.__name__)

        @wraps(resolver)
        async def run_command(*args: Any, **kwargs: Any) -> Any:
            began, outcome = perf_counter(), "error"
            try:
                if rate_refusal := kwargs["info"].context.refusal:
                    raise rate_refusal
                answer = await resolver(*args, **kwargs)
                outcome = "accepted"
                return answer
            except Refusal as refusal:
                outcome = refusal.code.value
                return Refused(code=refusal.code, message=refusal.message_in(kwargs["info"].context.language))
            except CancelledError:
                outcome = "cancelled"
                raise
            finally:
                count_command(command, outcome, began)

        return resolved(result, description, metadata={COMMITTED: _commit_in})(run_command)

    return declare
