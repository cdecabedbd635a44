"""What a client is told of a failure. Whatever is not expected is logged here, and masked."""

import logging
import secrets

from graphql import GraphQLError
from strawberry.exceptions import StrawberryGraphQLError, StrawberryInputCoercionError

from application.accounts.identities import ProviderUnavailable
from application.reviews.desk import ReviewFailed
from application.store.errors import Damaged, NotReady, Unavailable
from domain.match.watchdog import Overrun
from domain.shared.canonical import Json
from domain.shared.languages import Language
from domain.shared.messages import Words, say
from domain.shared.phrasing import Phraser
from domain.shared.refusal import Code, Refusal

_LONGEST_MESSAGE = 1000

logger = logging.getLogger(__name__)


class BadRequest(Exception):
    """The operation never ran: its syntax, validity or variables are at fault, or it is over a limit."""

    def __init__(self, *errors: GraphQLError | str) -> None:
        self.errors = [_about_the_request(GraphQLError(e) if isinstance(e, str) else e) for e in errors]


class MalformedRequest(BadRequest):
    """It is not even a GraphQL request. `status` is for HTTP."""

    def __init__(self, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.status = status


class PersistedQueryNotFound(BadRequest):
    """Clients know it by this very message or code, and then send the document along with its hash."""

    def __init__(self) -> None:
        super().__init__("PersistedQueryNotFound")
        self.errors[0]["extensions"] = {"code": "PERSISTED_QUERY_NOT_FOUND"}


def errors_for(cause: BaseException, language: Language = Language.ENGLISH) -> list[Json]:
    """The `errors` of a response, fit to send."""
    if isinstance(cause, BadRequest):
        return cause.errors
    if isinstance(cause, StrawberryGraphQLError):
        return [_from_strawberry(cause)]
    if isinstance(cause, Refusal):
        message, code = cause.message_in(language), cause.code.value
    else:
        words, code = _explained(cause)
        message = Phraser(language).text(words)
    return [{"message": message, "extensions": {"code": code}}]


def _explained(cause: BaseException) -> tuple[Words, str]:
    if isinstance(cause, NotReady):
        return str(cause), "NOT_READY"
    if isinstance(cause, ReviewFailed):
        return say("this review could not be worked out; the server's log says why"), "INTERNAL"
    if isinstance(cause, Damaged):
        logger.warning("%s", cause)
        return f"{cause.subject} is damaged at version {cause.version}, and has been set aside", "DAMAGED"
    if isinstance(cause, ProviderUnavailable):
        return say("the identity provider cannot be reached, so this token cannot be checked"), "UNAVAILABLE"
    if isinstance(cause, Unavailable):
        logger.warning("the store is unavailable: %s", cause)
        return say("the database is unavailable; it is safe to retry with the same commandId"), "UNAVAILABLE"
    reference = secrets.token_hex(4)
    logger.error("unexpected error %s", reference, exc_info=cause)
    what = str(cause) if isinstance(cause, Overrun) else say("internal error")
    return say("{what}; the server's log has it as {reference}", what=what, reference=reference), "INTERNAL"


def _from_strawberry(error: StrawberryGraphQLError) -> Json:
    """Strawberry raises these for the client to read: when a permission class refuses, or an input is at fault."""
    code = Code.INVALID_INPUT if isinstance(error, StrawberryInputCoercionError) else Code.FORBIDDEN
    return {"message": error.message, "extensions": {"code": code.value, **(error.extensions or {})}}


def _about_the_request(error: GraphQLError) -> Json:
    """Such an error speaks only of what the client sent, so it needs no masking."""
    message = error.message[:_LONGEST_MESSAGE].encode(errors="backslashreplace").decode()
    return {**error.formatted, "message": message, "extensions": {"code": Code.INVALID_INPUT.value}}
