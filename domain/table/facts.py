"""What happened, in a game's own words. Every field is secret unless its annotation says who sees it."""

from collections.abc import Mapping
from functools import cache
from typing import (
    Annotated,
    Any,
    ClassVar,
    NamedTuple,
    TypeAlias,
    TypeVar,
    dataclass_transform,
    get_type_hints,
)

from msgspec import NODEFAULT, Struct, structs

from domain.shared.canonical import Json, plain
from domain.shared.messages import SeatName, Words, say
from domain.shared.phrasing import ENGLISH
from domain.shared.words import snake_case

T = TypeVar("T")


class SeenBy:
    """Annotates a field that only some seats see: those held in the fact's fields of these names."""

    def __init__(self, *seat_fields: str) -> None:
        self.seat_fields = seat_fields


_EVERYONE = SeenBy()
Public: TypeAlias = Annotated[T, _EVERYONE]
"""Annotates a field that everyone sees."""


class StoredFact(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A fact as it is stored: whole, with the seats that see each field that is not public."""

    name: str
    data: Json
    seen_by: dict[str, list[int]] = {}


@dataclass_transform(frozen_default=True)
class Fact(Struct, frozen=True):
    """Subclass this in the past tense. `CardDrawn` is told as `card_drawn`.

        class CardDrawn(Fact):
            seat: Public[int]
            card: Annotated[str | None, SeenBy("seat")]

    The name and the fields are stored, so they are fixed once a rules version is released.
    To rename the class, state the stored name in its body: `fact_name = "card_drawn"`.
    """

    fact_name: ClassVar[str]

    def __init_subclass__(cls) -> None:
        if "fact_name" not in vars(cls):
            cls.fact_name = snake_case(cls.__name__)

    def text(self) -> Words:
        """One sentence: a message, or plain English. A field that the reader may not see is `None` here."""
        raise NotImplementedError(f"{type(self).__name__} has no text()")

    def told(self, audiences: Mapping[str, list[int]] | None = None) -> StoredFact:
        """The fact in its stored form. `audiences` makes public fields private, for this one fact."""
        data, seen_by = plain(self), {}
        for field, audience in _private_fields(type(self)):
            seen_by[field] = sorted({*map(data.__getitem__, audience.seat_fields)} - {None})
        return StoredFact(self.fact_name, data, {**seen_by, **audiences} if audiences else seen_by)

    @classmethod
    def worded(cls, reduced: Json) -> str:
        """In English, with no table at hand to name its pieces from."""
        return ENGLISH.sentence(as_heard(cls, reduced).text())


def as_heard(fact: type[Fact], reduced: Json) -> Fact:
    """`reduced` is the fields that the reader may know. The others are None."""
    fields: list[Any] = [reduced.get(field) for field in fact.__struct_fields__]
    return fact(*fields)


class FactField(NamedTuple):
    name: str
    """Its key in the stored data."""
    type: Any
    is_public: bool
    default: Any
    """`NODEFAULT` if it has none."""


def fields_of(fact: type[Fact]) -> list[FactField]:
    private, hints = dict(_private_fields(fact)), get_type_hints(fact)
    return [
        FactField(field.encode_name, hints[field.name], field.name not in private, _default_of(field))
        for field in structs.fields(fact)
    ]


def _default_of(field: structs.FieldInfo) -> Any:
    if field.required:
        return NODEFAULT
    return plain(field.default_factory() if field.default is NODEFAULT else field.default)


@cache
def _private_fields(fact: type[Fact]) -> tuple[tuple[str, SeenBy], ...]:
    hints = get_type_hints(fact, include_extras=True)
    audiences = {
        field: next((m for m in getattr(hints[field], "__metadata__", ()) if isinstance(m, SeenBy)), SeenBy())
        for field in fact.__struct_fields__
    }
    return tuple((field, audience) for field, audience in audiences.items() if audience is not _EVERYONE)


class TurnStarted(Fact):
    turn: Public[int]
    seat: Public[int]

    def text(self) -> Words:
        return say("{seat} begins turn {turn}.", seat=SeatName(self.seat), turn=self.turn)


class DieRolled(Fact):
    """`raw` is the face that came up; `value` is what it counts for."""

    seat: Public[int]
    faces: Public[int]
    raw: Public[int | None]
    value: Public[int | None]

    def text(self) -> Words:
        seat, faces = SeatName(self.seat), self.faces
        if self.raw is None or self.value is None:
            return say("{seat} rolls a D{faces} in secret.", seat=seat, faces=faces)
        if self.value == self.raw:
            return say("{seat} rolls {raw} on a D{faces}.", seat=seat, raw=self.raw, faces=faces)
        return say(
            "{seat} rolls {raw} on a D{faces}, which counts as {value}.",
            seat=seat,
            raw=self.raw,
            faces=faces,
            value=self.value,
        )


SHARED_FACTS: tuple[type[Fact], ...] = (TurnStarted, DieRolled)
"""The table tells these, in every game."""
