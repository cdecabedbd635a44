"""Reading what a player configures: a match's options, a seat's options, a set-up position."""

from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from domain.table.refusal import invalid
from domain.table.words import as_id, quoted, unknown

_MOST_PROBLEMS_NAMED = 3

AS_TYPED = BeforeValidator(lambda value: as_id(value) if isinstance(value, str) else value)
"""Annotates an identifier that is read whatever its case and spacing."""

Id = Annotated[str, AS_TYPED]


class Options(BaseModel):
    # Subclass this to declare options. Clients get its JSON Schema, docstring included, so describe each field.
    # A validator refuses a value by raising `ValueError` with the cause.

    model_config = ConfigDict(frozen=True, extra="forbid")


M = TypeVar("M", bound=BaseModel)


def read_options(model: type[M], given: Any, noun: str) -> M:
    """Validate a JSON value. Raises a refusal that names each bad field."""
    if not isinstance(given, dict | None):
        raise invalid(f"{noun} must be a JSON object")
    try:
        return model.model_validate(given or {})
    except ValidationError as error:
        problems = [_problem(model, details) for details in error.errors()[:_MOST_PROBLEMS_NAMED]]
        raise invalid(f"{noun}: {'; '.join(problems)}") from None


def _problem(model: type[BaseModel], details: ErrorDetails) -> str:
    path = [str(part) for part in details["loc"]]
    if details["type"] == "extra_forbidden":
        if len(path) > 1:
            return f"unknown field {quoted('.'.join(path))}"
        return unknown("field", path[0], [field.alias or name for name, field in model.model_fields.items()])
    cause = details["msg"].removeprefix("Value error, ")
    if details["type"] in ("literal_error", "enum"):
        cause += f", not {quoted(str(details['input']))}"
    return f"{quoted('.'.join(path))[1:-1]}: {cause}" if path else cause
