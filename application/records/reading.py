"""Reading a record's file, however it was saved. Nothing here judges whether it is sound."""

import gzip
import io
import json
import re
import zlib
from collections.abc import Iterator
from typing import Any, BinaryIO, NamedTuple
from uuid import UUID

import msgspec

from application.records.errors import UnreadableRecord
from application.records.splitting import objects_in
from application.records.writing import FORMAT, FORMAT_VERSION
from domain.match.chain import SEED_BYTES
from domain.shared.canonical import Json, canonical, nested_deeper_than
from domain.shared.refusal import Refusal
from domain.shared.text import LONGEST_ID, LONGEST_NAME, check_text
from domain.shared.words import quoted

LARGEST_RECORD = 64 * 2**20
"""In bytes, once unzipped."""
LONGEST_LINE = 2**20
DEEPEST_NESTING = 32

_GZIP_MAGIC = b"\x1f\x8b"


class Header(NamedTuple):
    match: UUID
    game: str
    commitment: bytes
    seed: bytes
    players: dict[str, str]
    signature: str | None = None


class Link(NamedTuple):
    """An entry as it was found, and the receipt that was found with it."""

    entry: Json
    receipt: object


class _HeaderFields(msgspec.Struct):
    match: UUID
    game: str
    commitment: str
    seed: str
    players: dict[str, str]
    signature: str | None = None


def read(source: BinaryIO) -> tuple[Header, Iterator[Link]]:
    """The links are parsed as they are asked for, so a fault is met in the order of the file."""
    lines = _objects(_text(source))
    number, first = next(lines, (0, None))
    if first is None:
        raise UnreadableRecord("the file is empty")
    return _header(number, first), (Link(entry, entry.pop("receipt", None)) for _, entry in lines)


def _text(source: BinaryIO) -> str:
    data = source.read(LARGEST_RECORD + 1)
    if data.startswith(_GZIP_MAGIC) and len(data) <= LARGEST_RECORD:
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(LARGEST_RECORD + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise UnreadableRecord(f"the gzip data is damaged: {error}") from None
    if len(data) > LARGEST_RECORD:
        raise UnreadableRecord(f"the file is larger than the limit of {LARGEST_RECORD // 2**20} MiB")
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise UnreadableRecord(f"line {line} is not valid {encoding.removesuffix('-sig').upper()}") from None


def _objects(text: str) -> Iterator[tuple[int, Json]]:
    for number, found in objects_in(text):
        try:
            yield number, _object(found.encode())
        except ValueError as error:
            raise UnreadableRecord(f"line {number}: {error}") from None


def _object(line: bytes) -> Json:
    if len(line) > LONGEST_LINE:
        raise ValueError(f"it is longer than the limit of {LONGEST_LINE // 2**20} MiB")
    if nested_deeper_than(DEEPEST_NESTING, line):
        raise ValueError(f"it is nested deeper than the limit of {DEEPEST_NESTING}")
    try:
        value = msgspec.json.decode(line)
    except msgspec.DecodeError as error:
        raise ValueError(f"it is not one whole JSON value: {error}") from None
    if not isinstance(value, dict):
        raise ValueError("it is not a JSON object")
    if len(canonical(value)) != len(line):
        # It was rewritten on the way. With a key given twice, two checkers could read two different matches.
        json.loads(line, object_pairs_hook=_refuse_repeated_keys)
    return value


def _refuse_repeated_keys(pairs: list[tuple[str, Any]]) -> None:
    seen = set()
    for key, _ in pairs:
        if key in seen:
            raise ValueError(f"the key {quoted(key)} is given twice")
        seen.add(key)


def _header(number: int, line: Json) -> Header:
    if line.get("format") != FORMAT:
        raise UnreadableRecord(
            f'line {number}: this is not a Ludolog record, whose header has "format": "{FORMAT}"'
        )
    version = line.get("version")
    if type(version) is not int or not 1 <= version <= FORMAT_VERSION:
        newer = "a newer" if type(version) is int and version > FORMAT_VERSION else "an unknown"
        problem = f"the record has {newer} format version, {quoted(str(version))}"
        raise UnreadableRecord(f"{problem}; this Ludolog reads versions 1 to {FORMAT_VERSION}")
    try:
        fields = msgspec.convert(line, _HeaderFields)
        for player, name in fields.players.items():
            check_text(player, "a player's id", LONGEST_ID)
            check_text(name, "a player's name", LONGEST_NAME)
        commitment, seed = _hash(fields.commitment, "commitment"), _hash(fields.seed, "seed")
    except (ValueError, Refusal) as error:
        raise UnreadableRecord(f"line {number}: the header is damaged: {error}") from None
    return Header(fields.match, fields.game, commitment, seed, fields.players, fields.signature)


def _hash(text: str, noun: str) -> bytes:
    if not re.fullmatch(f"[0-9a-fA-F]{{{2 * SEED_BYTES}}}", text):
        raise ValueError(f"its {noun} is not {2 * SEED_BYTES} hex digits")
    return bytes.fromhex(text)
