"""Matches at a physical table, as their scribe enters them."""

from typing import Any

from tests.support.client import Client

TO_THE_FIRST_ATTACK = (
    *["play_lesson care_of_magical_creatures"] * 2,
    "end_turn",
    *["play_creature attic_bat"] * 2,
    "end_turn",
)
"""From Ann's first turn of a `duel`. Her two bats then attack, and the referee asks for Bo's two cards."""


def open_table(
    scribe: Client, game: str = "duel", names: tuple[str, ...] = ("Ann", "Bo"), **settings: Any
) -> str:
    return scribe.create(game, len(names), tabletop=[{"name": name} for name in names], **settings)


def enter(scribe: Client, match: str, *moves: str) -> int:
    """Gives the last one's version."""
    return [int(scribe.play(match, move)["version"]) for move in moves][-1]


def duel(scribe: Client, *moves: str, **settings: Any) -> str:
    """Both play the Menagerie deck, and Ann goes first. Under rules 1 the deal ends there, at version 5."""
    match = open_table(scribe, rulesVersion=1, **settings)
    enter(scribe, match, "enter menagerie", "enter menagerie", "enter 0", *moves)
    return match


def asked(viewer: Client, match: str) -> Any:
    selection = "view { question prompt legalMoves { notation label } blockedMoves { notation reason } }"
    return viewer.match(match, selection)["view"]


def choices(viewer: Client, match: str) -> list[str]:
    return [move["notation"] for move in asked(viewer, match)["legalMoves"]]


def steps(viewer: Client, match: str, to: int, chance: str = "FRESH") -> Any:
    return viewer.match(match, f"rewindPreview(to: {to}) {{ steps(chance: {chance}) }}")["rewindPreview"][
        "steps"
    ]
