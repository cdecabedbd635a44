"""Set-up positions: a match that starts from a given table instead of a deal."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, Field, StrictInt

from domain.shared.messages import Words, say
from domain.shared.words import as_id, not_among, out_of_range, quoted
from domain.table.draft import Draft
from domain.table.faults import impossible
from domain.table.options import Id, Options
from domain.table.pieces import Piece
from domain.table.state import Place, Seen
from domain.table.zones import Counter, Zone

_LARGEST_MARK = 1_000_000
_LONGEST_MARK = 64
_MARK_SHAPES = {
    int: say("a whole number"),
    bool: say("true or false"),
    str: say("a short text"),
    tuple: say("a list of texts"),
}

D = TypeVar("D", Zone, Counter)


class GivenPiece(Options):
    kind: Id
    tag: Annotated[Id, Field(pattern=r"^t[1-9][0-9]{0,3}$")] | None = None
    marks: dict[Id, Any] = {}


_OR_JUST_ITS_KIND = BeforeValidator(lambda given: {"kind": given} if isinstance(given, str) else given)


class GivenZone(Options):
    name: Id
    seat: StrictInt | None = None
    pieces: list[Annotated[GivenPiece, _OR_JUST_ITS_KIND]] = Field(default=[], max_length=500)


class GivenCounter(Options):
    name: Id
    seat: StrictInt | None = None
    value: StrictInt


class Position(Options):
    """Piles are listed from the top. `turn` defaults to one after every seat's first."""

    phase: Id | None = None
    to_act: StrictInt = Field(default=0, alias="toAct")
    turn: Annotated[StrictInt, Field(ge=1, le=100_000)] | None = None
    zones: list[GivenZone] = Field(default=[], max_length=200)
    counters: list[GivenCounter] = Field(default=[], max_length=200)
    dice: list[Annotated[StrictInt, Field(ge=1, le=1000)]] = Field(default=[], max_length=200)

    def omits(self, name: str, seat: int | None = None) -> bool:
        """Whether this zone or counter was left out, for the game to give it its default."""
        listed: list[GivenZone | GivenCounter] = [*self.zones, *self.counters]
        return not any((given.name, given.seat) == (name, seat) for given in listed)


def lay_out(
    position: Position, table: Draft, zones: Mapping[str, Zone], counters: Mapping[str, Counter]
) -> None:
    """Put a position's pieces and counters on an empty draft, refusing what no game could mean."""
    if not 0 <= position.to_act < table.seats:
        raise impossible(
            say("toAct is {seat}, but the seats are 0 to {last}", seat=position.to_act, last=table.seats - 1)
        )
    tags = [piece.tag for zone in position.zones for piece in zone.pieces if piece.tag]
    if len(set(tags)) < len(tags):
        raise impossible("two pieces have the same tag")
    table.tags = max((int(tag[1:]) for tag in tags), default=0)
    table.dice = tuple(position.dice)

    for given, (place, zone) in zip(
        position.zones, _places(say("zone"), position.zones, zones, table.zones), strict=True
    ):
        pieces = [_piece(piece, zone, table) for piece in given.pieces]
        table.zones[place] = tuple(pieces if zone.seen is Seen.NOBODY else sorted(pieces))
    for count, (place, counter) in zip(
        position.counters, _places(say("counter"), position.counters, counters, table.counters), strict=True
    ):
        if not counter.least <= count.value <= counter.most:
            raise impossible(out_of_range(counter.name, counter.least, counter.most, count.value))
        table.counters[place] = count.value

    table.turn = (position.turn or table.seats + 1) - 1
    table.begin_turn(position.to_act)


def _places(
    noun: Words,
    listed: list[GivenZone] | list[GivenCounter],
    declared: Mapping[str, D],
    existing: Mapping[Place, object],
) -> Iterator[tuple[Place, D]]:
    filled = set()
    for given in listed:
        place = given.name, given.seat
        if given.name not in declared:
            raise impossible(not_among(noun, given.name, declared))
        if (given.name, None) in existing and given.seat is not None:
            raise impossible(say("the {noun} {name} is shared, and has no seat", noun=noun, name=given.name))
        if place not in existing:
            problem = (
                say("needs a seat") if given.seat is None else say("has no seat {seat}", seat=given.seat)
            )
            raise impossible(say("the {noun} {name} {problem}", noun=noun, name=given.name, problem=problem))
        if place in filled:
            raise impossible(say("the {noun} {name} is listed twice", noun=noun, name=given.name))
        filled.add(place)
        yield place, declared[given.name]


def _piece(given: GivenPiece, zone: Zone, table: Draft) -> Piece:
    if given.kind not in zone.holds:
        raise impossible(_in(zone, not_among(say("kind"), given.kind, sorted(zone.holds))))
    if not zone.in_play:
        if given.tag or given.marks:
            raise impossible(say("pieces in {zone} have no tag and no marks", zone=zone.name))
        return Piece(given.kind)
    marks = {name: _mark(name, value, zone) for name, value in given.marks.items()}
    return Piece(given.kind, given.tag or table.new_tag()).marked(marks)


def _mark(name: str, value: object, zone: Zone) -> object:
    if name not in zone.marks:
        raise impossible(_in(zone, not_among(say("mark"), name, zone.marks)))
    shape = zone.marks[name]
    if shape is str and _is_short_text(value):
        return as_id(str(value))
    if shape is tuple and isinstance(value, list) and all(map(_is_short_text, value)):
        return tuple(map(as_id, value))
    if (
        shape in (int, bool)
        and isinstance(value, int)
        and type(value) is shape
        and abs(value) <= _LARGEST_MARK
    ):
        return value
    raise impossible(
        say(
            "the mark {name} is {shape}, not {value}",
            name=name,
            shape=_MARK_SHAPES[shape],
            value=quoted(str(value)),
        )
    )


def _in(zone: Zone, problem: Words) -> Words:
    return say("in {zone}, {problem}", zone=zone.name, problem=problem)


def _is_short_text(value: object) -> bool:
    return isinstance(value, str) and len(value) <= _LONGEST_MARK and value.isprintable()
