"""What a client is told of a failure. Whatever is not expected is logged here, and masked."""

import logging
import secrets

from graphql import GraphQLError

from application.ports import Unavailable
from domain.table.refusal import Refusal
from projections.running import NotReady

logger = logging.getLogger(__name__)


def explained(cause: BaseException) -> tuple[str, str]:
    """A message that is safe to send, and its code."""
    if isinstance(cause, Refusal):
        return cause.message, cause.code.value
    if isinstance(cause, NotReady):
        return str(cause), "NOT_READY"
    if isinstance(cause, Unavailable):
        logger.warning("the store is unavailable: %s", cause)
        return "the database is unavailable; it is safe to retry with the same commandId", "UNAVAILABLE"
    reference = secrets.token_hex(4)
    logger.error("unexpected error %s", reference, exc_info=cause)
    return f"internal error; the server's log has it as {reference}", "INTERNAL"


def masked(error: GraphQLError) -> GraphQLError:
    """An error from execution, fit to send."""
    if error.path is None and error.original_error is None:
        return about_the_request(error)
    message, code = explained(error.original_error or error)
    return GraphQLError(message, error.nodes, path=error.path, extensions={"code": code})


def about_the_request(error: GraphQLError) -> GraphQLError:
    """A syntax, validation or variable error. It speaks only of what the client sent."""
    message = error.message.encode(errors="backslashreplace").decode()
    return GraphQLError(
        message, error.nodes, error.source, error.positions, extensions={"code": "INVALID_INPUT"}
    )
