"""A table as one viewer sees it."""

import strawberry
from strawberry import ID

from api.schema.fields import JSON, field, from_game


@strawberry.type(description="A card or other piece that the viewer can see.")
class Piece:
    kind: ID = field("Its kind in the game's catalogue.")
    tag: str | None = field(
        "Only a piece in open play has one, for moves to name it by.", lambda piece: piece.tag or None
    )
    marks: JSON | None = field(
        "Its state in play, such as `damage`.", lambda piece: dict(piece.marks) or None
    )


@strawberry.type(description="A place where pieces lie.")
class Zone:
    name: str = field("Its name in the game, such as `hand`.")
    seat: int | None = field("Whose it is; null if it is shared.")
    size: int = field("How many pieces it holds, hidden ones included.")
    pieces: list[Piece] = field(
        "Only those that the viewer may see. With open cards, a pile is listed from the top."
    )


@strawberry.type(description="A public number on the table.")
class Counter:
    name: str = field("Its name in the game, such as `gold`.")
    seat: int | None = field("Whose it is; null if it is shared.")
    value: int = field("Its value.")


@strawberry.type(description="A legal move.")
class Move:
    notation: str = field("The action and its arguments, separated by spaces. Pass it to `play`.")
    action: str = field("The notation's first word.")
    args: list[str] = field("The notation's other words.")
    label: str = from_game("The move in English.", "label")


@strawberry.type(description="The table at one version, as one viewer sees it.")
class View:
    version: int = field("The version of the match.")
    phase: str = field("The game's phase; `waiting` before the start and `finished` after the end.")
    to_act: list[int] = field("The seats that may move. Empty unless the match is being played.")
    pending: JSON | None = field("What everyone knows of the decision at hand, such as a declared combat.")
    zones: list[Zone] = field("Every zone, shared ones first.")
    counters: list[Counter] = field("Every counter, shared ones first.")
    legal_moves: list[Move] = from_game("The viewing seat's own; empty for a spectator.", "legal_moves")


@strawberry.type(description="What happened, in the game's words.")
class Fact:
    name: str = field("Such as `dragon_raised` or `die_rolled`.")
    text: str = from_game("One English sentence, worded from `data`.", "text")
    data: JSON = field("The fields that the viewer may know.")


@strawberry.type(description="A change to one zone or one counter.")
class Change:
    zone: str | None = field("The zone's name, if it is a zone that changed.")
    counter: str | None = field("The counter's name, if it is a counter that changed.")
    seat: int | None = field("Whose it is; null if it is shared.")
    value: int = field("Its new size or value.")
    added: list[Piece] = field("Visible pieces that came. One whose marks changed is here and in `removed`.")
    removed: list[Piece] = field("Visible pieces that went, or went out of sight.")
