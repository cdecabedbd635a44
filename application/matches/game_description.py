"""What a game says of itself, in a form that cannot fail a list, a statistic or an export that covers others too."""

import logging
from collections.abc import Callable, Iterable
from functools import cache
from math import isfinite
from typing import Any, TypeVar

import msgspec

from domain.match.match import Match
from domain.match.registry import GameRegistry
from domain.match.views.summary import Summary, summary_of
from domain.match.watchdog import watched
from domain.shared.canonical import Json
from domain.shared.refusal import Refusal
from domain.table.containment import contained
from domain.table.game import Deck, Game, PieceKind, Square

T = TypeVar("T")

logger = logging.getLogger(__name__)


class GameDescription:
    """This much is known of any game that has a match, even if it is not installed."""

    def __init__(self, game_id: str, rules_version: int, min_seats: int, max_seats: int) -> None:
        self.id = self.name = game_id
        self.rules_version = rules_version
        self.min_seats, self.max_seats = min_seats, max_seats

    @property
    def options_schema(self) -> Json:
        return self._part("options", lambda game: game.options.model_json_schema(), {})

    @property
    def seat_options_schema(self) -> Json:
        return self._part("seat options", lambda game: game.seat_options.model_json_schema(), {})

    @property
    def catalogue(self) -> list[PieceKind]:
        return self._part("catalogue", lambda game: list(map(_piece_kind, game.catalogue())), [])

    @property
    def decks(self) -> list[Deck]:
        return self._part("decks", lambda game: list(map(_deck, game.decks())), [])

    @property
    def board(self) -> list[Square]:
        return self._part("board", lambda game: list(map(_square, game.board())), [])

    def _part(self, noun: str, read: Callable[[Game[Any]], T], empty: T) -> T:
        return empty


class _OfInstalledGame(GameDescription):
    """Each part is read once, when it is first wanted. One that is at fault is logged, and is then empty."""

    def __init__(self, game: Game[Any]) -> None:
        super().__init__(game.id, game.rules_version, game.min_seats, game.max_seats)
        self._game = game
        self._parts: dict[str, Any] = {}
        self.name = self._part("name", lambda game: _text(game.name), game.id)

    def _part(self, noun: str, read: Callable[[Game[Any]], T], empty: T) -> T:
        if noun not in self._parts:
            self._parts[noun] = self._read(noun, read, empty)
        part: T = self._parts[noun]
        return part

    def _read(self, noun: str, read: Callable[[Game[Any]], T], empty: T) -> T:
        try:
            part = watched(lambda: contained(read, self._game))
            msgspec.json.encode(part)
        except Exception:
            logger.exception("the game %s cannot give its %s, which is left out", self.id, noun)
            return empty
        return part


@cache
def describe(game: Game[Any]) -> GameDescription:
    return _OfInstalledGame(game)


def game_of(match: Match) -> GameDescription:
    return describe(match.game) if match.has_rules else _missing(summary_of(match))


def game_in(summary: Summary, games: GameRegistry) -> GameDescription:
    try:
        return describe(games.game(summary.game, summary.rules_version))
    except Refusal:
        return _missing(summary)


def _missing(summary: Summary) -> GameDescription:
    return GameDescription(summary.game, summary.rules_version, len(summary.seats), len(summary.seats))


def _piece_kind(given: PieceKind) -> PieceKind:
    return PieceKind(_text(given.kind), _text(given.name), _text(given.text), _traits(given.traits))


def _deck(given: Deck) -> Deck:
    return Deck(_text(given.name), _texts(given.cards))


def _square(given: Square) -> Square:
    x, y = float(given.x), float(given.y)
    if not (isfinite(x) and isfinite(y)):
        raise ValueError(f"the square {given.key} is at ({x}, {y})")
    return Square(_text(given.key), _text(given.kind), x, y, _texts(given.exits), _traits(given.traits))


def _text(given: object) -> str:
    if not isinstance(given, str | int | float):
        raise TypeError(f"{given!r} is not a text")
    return given if isinstance(given, str) else str(given)


def _texts(given: Iterable[object]) -> list[str]:
    return list(map(_text, given))


def _traits(given: Json | None) -> Json:
    return {} if given is None else given
