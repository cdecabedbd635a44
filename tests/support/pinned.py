"""Where the pinned matches are kept, and how to read them as plain JSON."""

import gzip
import json
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from ludolog._runtime.games import installed_games
from ludolog.kit import Game
from tests.support.client import Json

RECORDS = Path(__file__).parents[1] / "records" / "released"
UNFINISHED = Path(__file__).parents[1] / "upgrades" / "released" / "unfinished"

SCRIPTED = "scripted"
WITH_A_TEST_GAME = "scripted-test-game"
"""Folders of records, beside one for each version of a game's rules. No shipped game has seats act at once."""


def shipped_games() -> list[Game[Any]]:
    """Each under its latest rules."""
    shipped = distribution("ludolog").entry_points.select(group="ludolog.games")
    return [installed_games().game(name) for name in sorted(shipped.names)]


def every_shipped_version() -> list[Game[Any]]:
    shipped = {game.id for game in shipped_games()}
    return [game for game in installed_games().every_version() if game.id in shipped]


def folder_of(game: Game[Any]) -> str:
    return f"{game.id}-{game.rules_version}"


def pinned_records(folder: str) -> list[Path]:
    return sorted(RECORDS.glob(f"{folder}/*.jsonl.gz"))


def unfinished_matches() -> list[Path]:
    return sorted(UNFINISHED.glob("*.json.gz"))


def record_lines(path: Path) -> list[Json]:
    """The header, then the entries, so that an entry's index is its version."""
    return [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]


def read_unfinished(path: Path) -> Any:
    return json.loads(gzip.decompress(path.read_bytes()))


def stored_entries(unfinished: Json) -> list[Json]:
    return [json.loads(row["state"])["entry"] for row in unfinished["events"]]
