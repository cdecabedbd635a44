"""What a game says of itself, in a form that cannot fail a list, a statistic or an export that covers others too."""

import logging
from collections.abc import Callable, Iterable
from functools import cache
from math import isfinite
from typing import Any, NamedTuple, TypeVar

import msgspec

from domain.match.match import Match
from domain.match.registry import GameRegistry
from domain.match.views.summary import Summary, summary_of
from domain.match.watchdog import watched
from domain.shared.canonical import Json
from domain.shared.languages import Language
from domain.shared.messages import SquareName, Words, joined
from domain.shared.phrasing import Phraser
from domain.shared.refusal import Refusal
from domain.table.containment import contained
from domain.table.explaining.explainer import Term
from domain.table.explaining.lexicon import lexicon_of
from domain.table.explaining.scene import Scene
from domain.table.game import Deck, Game, PieceKind, Square
from domain.table.options import Options, with_descriptions
from domain.table.shapes import marks_schema, schema_of

T = TypeVar("T")

logger = logging.getLogger(__name__)


class WordedKind(NamedTuple):
    kind: str
    name: str
    text: str
    traits: Json


class WordedSquare(NamedTuple):
    key: str
    name: str
    kind: str
    x: float
    y: float
    exits: list[str]
    traits: Json


class WordedTerm(NamedTuple):
    key: str
    name: str
    text: str
    topic: str


class GameDescription:
    """This much is known of any game that has a match, even if it is not installed."""

    def __init__(self, game_id: str, rules_version: int, min_seats: int, max_seats: int) -> None:
        self.id = self.name = game_id
        self.rules_version = rules_version
        self.min_seats, self.max_seats = min_seats, max_seats

    @property
    def options_schema(self) -> Json:
        return self._part("options", lambda game, words: _schema(game.options, words), {})

    @property
    def seat_options_schema(self) -> Json:
        return self._part("seat options", lambda game, words: _schema(game.seat_options, words), {})

    @property
    def marks_schema(self) -> Json | None:
        return self._part("marks schema", lambda game, _: marks_schema(game.zones), None)

    @property
    def pending_schema(self) -> Json | None:
        return self._part("pending schema", lambda game, _: schema_of(game.json_shapes.pending), None)

    @property
    def figures_schema(self) -> Json | None:
        return self._part("figures schema", lambda game, _: schema_of(game.json_shapes.figures), None)

    @property
    def traits_schema(self) -> Json | None:
        return self._part("traits schema", lambda game, _: schema_of(game.json_shapes.traits), None)

    @property
    def square_traits_schema(self) -> Json | None:
        return self._part(
            "square traits schema", lambda game, _: schema_of(game.json_shapes.square_traits), None
        )

    @property
    def catalogue(self) -> list[WordedKind]:
        return self._part(
            "catalogue", lambda game, words: [_kind(each, words) for each in game.catalogue()], []
        )

    @property
    def guide(self) -> list[WordedTerm]:
        return self._part("guide", lambda game, words: _terms(lexicon_of(game).explainer.guide(), words), [])

    @property
    def glossary(self) -> list[WordedTerm]:
        return self._part("glossary", lambda game, words: _terms(lexicon_of(game).glossary, words), [])

    @property
    def decks(self) -> list[Deck]:
        return self._part("decks", lambda game, _: list(map(_deck, game.decks())), [])

    @property
    def board(self) -> list[WordedSquare]:
        return self._part("board", lambda game, words: [_square(each, words) for each in game.board()], [])

    def _part(self, noun: str, read: Callable[[Game[Any], Phraser], T], empty: T) -> T:
        return empty


class _OfInstalledGame(GameDescription):
    """Each part is read once, when it is first wanted. One that is at fault is logged, and is then empty."""

    def __init__(self, game: Game[Any], language: Language) -> None:
        super().__init__(game.id, game.rules_version, game.min_seats, game.max_seats)
        self._game, self._language = game, language
        self._parts: dict[str, Any] = {}
        self.name = self._part("name", lambda game, words: _worded(game.name, words), game.id)

    def _part(self, noun: str, read: Callable[[Game[Any], Phraser], T], empty: T) -> T:
        if noun not in self._parts:
            self._parts[noun] = self._read(noun, read, empty)
        part: T = self._parts[noun]
        return part

    def _read(self, noun: str, read: Callable[[Game[Any], Phraser], T], empty: T) -> T:
        try:
            part = watched(
                lambda: contained(lambda: read(self._game, Scene(lexicon_of(self._game), self._language)))
            )
            msgspec.json.encode(part)
        except Exception:
            logger.exception("the game %s cannot give its %s, which is left out", self.id, noun)
            return empty
        return part


@cache
def describe(game: Game[Any], language: Language = Language.ENGLISH) -> GameDescription:
    return _OfInstalledGame(game, language)


def game_of(match: Match, language: Language = Language.ENGLISH) -> GameDescription:
    return describe(match.game, language) if match.has_rules else _missing(summary_of(match))


def game_in(summary: Summary, games: GameRegistry, language: Language = Language.ENGLISH) -> GameDescription:
    try:
        return describe(games.game(summary.game, summary.rules_version), language)
    except Refusal:
        return _missing(summary)


def _missing(summary: Summary) -> GameDescription:
    return GameDescription(summary.game, summary.rules_version, len(summary.seats), len(summary.seats))


def _schema(options: type[Options], phraser: Phraser) -> Json:
    schema: Json = with_descriptions(options.model_json_schema(), phraser.text)
    return schema


def _kind(given: PieceKind, phraser: Phraser) -> WordedKind:
    name, text = _worded(given.name, phraser), _worded(given.text, phraser)
    return WordedKind(_text(given.kind), name, text, _traits(given.traits))


def _terms(given: Iterable[Term], phraser: Phraser) -> list[WordedTerm]:
    return [
        WordedTerm(_text(key), _worded(name, phraser), _worded(text, phraser), _text(topic))
        for key, name, text, topic in given
    ]


def _worded(given: object, phraser: Phraser) -> str:
    return phraser.sentence(given if isinstance(given, Words) else _text(given))


def _deck(given: Deck) -> Deck:
    return Deck(_text(given.name), _texts(given.cards))


def _square(given: Square, phraser: Phraser) -> WordedSquare:
    x, y = float(given.x), float(given.y)
    if not (isfinite(x) and isfinite(y)):
        raise ValueError(f"the square {given.key} is at ({x}, {y})")
    key = _text(given.key)
    name = phraser.sentence(joined([SquareName(key)]))
    return WordedSquare(key, name, _text(given.kind), x, y, _texts(given.exits), _traits(given.traits))


def _text(given: object) -> str:
    if not isinstance(given, str | int | float):
        raise TypeError(f"{given!r} is not a text")
    return given if isinstance(given, str) else str(given)


def _texts(given: Iterable[object]) -> list[str]:
    return list(map(_text, given))


def _traits(given: Json | None) -> Json:
    return {} if given is None else given
