"""The tables of an export: their typed columns, and the rows that one sealed match adds to each."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from application.matches.game_description import game_of
from domain.match.entries import Kind
from domain.shared.canonical import LARGEST_INTEGER, canonical
from projections.folding.sealed import SealedMatch

Row = dict[str, Any]


class Type(Enum):
    """A value of any type may be missing."""

    TEXT = auto()
    INTEGER = auto()
    NUMBER = auto()
    BOOLEAN = auto()
    TIME = auto()
    """In a row, milliseconds since 1970."""


Columns = Mapping[str, Type]


class ExportTable(NamedTuple):
    own_columns: Columns
    own_rows: Callable[[SealedMatch], Iterator[Row]]

    @property
    def columns(self) -> Columns:
        return {"sealed_position": Type.INTEGER, "match_id": Type.TEXT, **self.own_columns}

    def rows(self, sealed: SealedMatch) -> Iterator[Row]:
        identity = {"sealed_position": sealed.position, "match_id": str(sealed.match.id)}
        return (identity | row for row in self.own_rows(sealed))


def _matches(sealed: SealedMatch) -> Iterator[Row]:
    match = sealed.match
    yield {
        "game": match.terms.game,
        "origin": match.origin.value,
        "label": match.terms.label,
        "rules_version": match.setup.rules_version,
        "options": _json_text(match.terms.options or {}),
        "private": match.terms.private,
        "rated": match.rated,
        "seats": len(match.seats),
        "turns": sealed.turns,
        "moves": match.state.moves,
        "disputes": len(match.state.disputes),
        "undos": sum(e.kind is Kind.REWOUND and not e.dispute for e in sealed.entries),
        "rewinds": sum(e.kind is Kind.REWOUND and bool(e.dispute) for e in sealed.entries),
        "started_at": sealed.started_at,
        "finished_at": sealed.finished_at,
        "sealed_at": match.state.at,
        "end_reason": match.outcome.reason if match.outcome else None,
    }


def _seats(sealed: SealedMatch) -> Iterator[Row]:
    match = sealed.match
    result = None if match.is_void else match.outcome
    for number, seat in enumerate(match.seats):
        yield {
            "seat": number,
            "turn_order": None if sealed.started_at is None else sealed.turn_order[number],
            "player_id": seat.player,
            "is_bot": seat.is_bot,
            "options": _json_text(seat.options),
            "score": _of_seat(result.scores, number) if result else None,
            "rank": _of_seat(result.ranks, number) if result else None,
            "won": result is not None and number in result.winners,
            "conceded": seat.conceded,
            "deck": sealed.decks.get(number),
        }


def _moves(sealed: SealedMatch) -> Iterator[Row]:
    for entry, scores in sealed.with_scores():
        if entry.kind is Kind.MOVED and entry.move is not None and not entry.is_answer:
            yield {
                "version": entry.version,
                "at": entry.at,
                "seat": entry.seat,
                "action": entry.move.partition(" ")[0],
                "move": entry.move,
                "undone": sealed.match.is_undone(entry.version),
                "scores": None if scores is None else _json_text([_integer(each) for each in scores]),
            }


def _facts(sealed: SealedMatch) -> Iterator[Row]:
    kinds = {piece.kind for piece in game_of(sealed.match).catalogue}
    for entry in sealed.entries:
        undone = sealed.match.is_undone(entry.version)
        for index, fact in enumerate(entry.facts):
            yield {
                "version": entry.version,
                "index": index,
                "seat": _integer(fact.data.get("seat")),
                "name": fact.name,
                "piece": next((v for v in fact.data.values() if isinstance(v, str) and v in kinds), None),
                "data": _json_text(fact.data),
                "undone": undone,
            }


def _of_seat(figures: Sequence[int], seat: int) -> int | None:
    return _integer(figures[seat]) if seat < len(figures) else None


def _integer(value: object) -> int | None:
    """A game may have stored anything here, and one value of the wrong type would fail a whole Parquet file."""
    return value if type(value) is int and abs(value) <= LARGEST_INTEGER else None


def _json_text(value: object) -> str:
    return canonical(value).decode()


TABLES = {
    "matches": ExportTable(
        {
            "game": Type.TEXT,
            "origin": Type.TEXT,
            "label": Type.TEXT,
            "rules_version": Type.INTEGER,
            "options": Type.TEXT,
            "private": Type.BOOLEAN,
            "rated": Type.BOOLEAN,
            "seats": Type.INTEGER,
            "turns": Type.INTEGER,
            "moves": Type.INTEGER,
            "disputes": Type.INTEGER,
            "undos": Type.INTEGER,
            "rewinds": Type.INTEGER,
            "started_at": Type.TIME,
            "finished_at": Type.TIME,
            "sealed_at": Type.TIME,
            "end_reason": Type.TEXT,
        },
        _matches,
    ),
    "seats": ExportTable(
        {
            "seat": Type.INTEGER,
            "turn_order": Type.INTEGER,
            "player_id": Type.TEXT,
            "is_bot": Type.BOOLEAN,
            "options": Type.TEXT,
            "score": Type.INTEGER,
            "rank": Type.INTEGER,
            "won": Type.BOOLEAN,
            "conceded": Type.BOOLEAN,
            "deck": Type.TEXT,
        },
        _seats,
    ),
    "moves": ExportTable(
        {
            "version": Type.INTEGER,
            "at": Type.TIME,
            "seat": Type.INTEGER,
            "action": Type.TEXT,
            "move": Type.TEXT,
            "undone": Type.BOOLEAN,
            "scores": Type.TEXT,
        },
        _moves,
    ),
    "facts": ExportTable(
        {
            "version": Type.INTEGER,
            "index": Type.INTEGER,
            "seat": Type.INTEGER,
            "name": Type.TEXT,
            "piece": Type.TEXT,
            "data": Type.TEXT,
            "undone": Type.BOOLEAN,
        },
        _facts,
    ),
}
