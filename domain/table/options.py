"""Reading what a player configures: a match's options, a seat's options, a set-up position."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    ValidationError,
    ValidationInfo,
)
from pydantic_core import CoreSchema, ErrorDetails, core_schema

from domain.shared.canonical import Json
from domain.shared.messages import Message, Words, joined, say
from domain.shared.refusal import invalid
from domain.shared.words import as_id, not_among, quoted

_MOST_PROBLEMS_NAMED = 3

Id = Annotated[str, BeforeValidator(lambda value: as_id(value) if isinstance(value, str) else value)]
"""An identifier that is read whatever its case and spacing."""


class Among:
    """Annotates an option that is one of some identifiers: `Annotated[str | None, Among(DECKS)]`.

    It is read whatever its case and spacing, and clients find the choices in its JSON Schema.
    """

    def __init__(self, choices: Iterable[str]) -> None:
        self._choices = list(choices)

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.with_info_after_validator_function(self._read, handler(source))

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        described = handler(schema)
        described.get("anyOf", [described])[0]["enum"] = self._choices
        return described

    def _read(self, text: str | None, info: ValidationInfo) -> str | None:
        if text is not None and as_id(text) not in self._choices:
            raise ValueError(not_among(info.field_name or "choice", as_id(text), self._choices))
        return text and as_id(text)


class Options(BaseModel):
    # Subclass this to declare options. Clients get its JSON Schema, docstring included, so describe each field.
    # A validator refuses a value by raising `ValueError` with the cause: a text or a message.

    model_config = ConfigDict(frozen=True, extra="forbid")


M = TypeVar("M", bound=BaseModel)


def read_options(model: type[M], given: Any, noun: Words) -> M:
    """Validate a JSON value. Raises a refusal that names each bad field."""
    if not isinstance(given, dict | None):
        raise invalid(say("{noun} must be a JSON object", noun=noun))
    try:
        return model.model_validate(given or {})
    except ValidationError as error:
        problems = [_problem(model, details) for details in error.errors()[:_MOST_PROBLEMS_NAMED]]
        raise invalid(say("{noun}: {problems}", noun=noun, problems=joined(problems, "; "))) from None


def with_descriptions(schema: Any, reword: Callable[[str], str]) -> Any:
    """A copy of a JSON Schema, with each description reworded."""
    if isinstance(schema, list):
        return [with_descriptions(each, reword) for each in schema]
    if not isinstance(schema, dict):
        return schema
    return {
        key: reword(value)
        if key == "description" and isinstance(value, str)
        else with_descriptions(value, reword)
        for key, value in schema.items()
    }


def descriptions_in(schema: Json) -> list[str]:
    found: list[str] = []

    def note(text: str) -> str:
        found.append(text)
        return text

    with_descriptions(schema, note)
    return found


def _problem(model: type[BaseModel], details: ErrorDetails) -> Words:
    path = [str(part) for part in details["loc"]]
    if details["type"] == "extra_forbidden":
        if len(path) > 1:
            return say("unknown {noun} {text}", noun=say("field"), text=quoted(".".join(path)))
        return not_among(
            say("field"), path[0], [field.alias or name for name, field in model.model_fields.items()]
        )
    cause = _cause(details)
    return say("{noun}: {problems}", noun=quoted(".".join(path))[1:-1], problems=cause) if path else cause


def _cause(details: ErrorDetails) -> Words:
    """pydantic's own causes, such as a wrong type, are English in every language."""
    raised = getattr(details.get("ctx", {}).get("error"), "args", ())
    if raised and isinstance(raised[0], Message):
        return raised[0]
    cause = details["msg"].removeprefix("Value error, ")
    if details["type"] in ("literal_error", "enum"):
        cause += f", not {quoted(str(details['input']))}"
    return cause
