"""Finding all that a game, or the core, can say: the keys of its catalogues."""

import ast
import sys
from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from domain.shared.languages import CORE
from domain.shared.messages import KindName, Message, SeatName, Words
from domain.shared.refusal import invalid
from domain.table.explaining.lexicon import lexicon_of
from domain.table.explaining.scene import parts_of
from domain.table.game import Game
from domain.table.options import descriptions_in

Key = str | tuple[str, str]
"""An English template, or its singular and its plural."""

_CORE_PACKAGES = (
    CORE,
    "domain.table",
    "domain.match",
    "domain.tournament",
    "application",
    "infrastructure",
    "projections",
    "api",
)
_TAKE_A_BARE_TEXT = ("Refusal", "invalid", "impossible", "Pass")


class Wording(NamedTuple):
    folder: Path
    """Of the package that holds the catalogues."""
    keys: dict[Key, str]
    """Each with the first place in which it is found."""
    faults: list[str]
    """Templates that are not written out, and so cannot be found."""


def wording_of_the_core() -> Wording:
    wording = Wording(folder_of(CORE), {}, [])
    for package in _CORE_PACKAGES:
        _read_source(folder_of(package), folder_of(package.partition(".")[0]).parent, wording)
    return wording


def wording_of(game: Game[Any]) -> Wording:
    """What its source says, then the names and texts in its data."""
    package = lexicon_of(game).package
    if not package:
        raise invalid(f"to be translated, {game.name} must be a package, and must have an explainer")
    folder = folder_of(package)
    wording = Wording(folder, {}, [])
    _read_source(folder, folder, wording)
    for place, said in _data_of(game).items():
        for key in _keys_in(said):
            if key:
                wording.keys.setdefault(key, place)
    return wording


def _data_of(game: Game[Any]) -> dict[str, Iterable[Words]]:
    explainer = lexicon_of(game).explainer
    schemas = game.options.model_json_schema(), game.seat_options.model_json_schema()
    return {
        "game": [game.name, *(text for schema in schemas for text in descriptions_in(schema))],
        "catalogue": [words for each in game.catalogue() for words in (each.name, each.text)],
        "guide": [words for each in explainer.guide() for words in (each.name, each.text)],
        "glossary": [words for each in explainer.glossary() for words in (each.name, each.text)],
        "board": [explainer.square(square.key) for square in game.board()],
    }


def _keys_in(said: Iterable[Words]) -> Iterator[Key]:
    for words in said:
        if isinstance(words, str):
            yield words
        for part in parts_of(words):
            if isinstance(part, Message):
                yield part.template if part.many is None else (part.template, part.many)
            elif isinstance(part, SeatName | KindName) and part.called:
                yield from _keys_in([part.called])


def _read_source(folder: Path, root: Path, wording: Wording) -> None:
    for file in sorted(folder.rglob("*.py")):
        place = file.relative_to(root).as_posix()
        calls = (node for node in ast.walk(ast.parse(file.read_bytes())) if isinstance(node, ast.Call))
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
            texts = [_literal(argument) for argument in call.args[:2]] + [None, None]
            if name in ("say", *_TAKE_A_BARE_TEXT) and texts[0]:
                wording.keys.setdefault(texts[0], place)
            elif name == "plural" and texts[0] and texts[1]:
                wording.keys.setdefault((texts[0], texts[1]), place)
            elif name in ("say", "plural") or (name in _TAKE_A_BARE_TEXT and _starts_with_an_f_string(call)):
                wording.faults.append(
                    f"{place}:{call.lineno}: the text of {name}() must be a template, written out"
                )


def _literal(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def _starts_with_an_f_string(call: ast.Call) -> bool:
    return bool(call.args) and isinstance(call.args[0], ast.JoinedStr | ast.BinOp)


def folder_of(package: str) -> Path:
    spec = sys.modules[package].__spec__ if package in sys.modules else find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise invalid(f"{package} is not a package")
    return Path(spec.submodule_search_locations[0])
