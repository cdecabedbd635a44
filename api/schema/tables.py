"""A table as one viewer sees it."""

import strawberry
from strawberry import ID

from api.schema.enums import Subject
from api.schema.fields import JSON, field, from_game


@strawberry.type(
    description="A piece of a sentence, for a client to put in names and links. Joined, the texts are the sentence."
)
class Phrase:
    text: str = field("What to show by default.")
    seat: int | None = field("Set if it names a seat, and may be replaced with the player's name.")
    kind: ID | None = field("Set if it names a kind in the game's catalogue.")
    tag: str | None = field("Set if it names one piece, which may have left play since.")
    square: ID | None = field("Set if it names a square of the game's board.")


@strawberry.type(description="A card or other piece that the viewer can see.")
class Piece:
    kind: ID = field("Its kind in the game's catalogue.")
    tag: str | None = field(
        "Only a piece in open play has one, for moves to name it by.", lambda piece: piece.tag or None
    )
    marks: JSON | None = field(
        "Its state in play, such as `damage`.", lambda piece: dict(piece.marks) or None
    )
    figures: JSON | None = from_game(
        "For a piece in play: as they now stand, with every bonus. The game's page lists them. Null in `removed`.",
        "figures",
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
    label: str = from_game("The move in words, for a button.", "label")
    phrases: list[Phrase] = from_game("`label` in pieces.", "phrases")


@strawberry.type(description="A move that was worth checking, and that the rules forbid now.")
class BlockedMove:
    notation: str = field("As `play` would take it.")
    reason: str = field("The refusal that it would meet.")
    phrases: list[Phrase] = field("`reason` in pieces.")


@strawberry.type(description="The table at one version, as one viewer sees it.")
class View:
    version: int = field("The version of the match.")
    phase: str = field("The game's phase; `waiting` before the start and `finished` after the end.")
    to_act: list[int] = field("The seats that may move. Empty unless the match is being played.")
    pending: JSON | None = field("What everyone knows of the decision at hand, such as a declared combat.")
    zones: list[Zone] = field("Every zone, shared ones first.")
    counters: list[Counter] = field("Every counter, shared ones first.")
    legal_moves: list[Move] = from_game("The viewing seat's own; empty for a spectator.", "legal_moves")
    blocked_moves: list[BlockedMove] = from_game(
        "Why the viewing seat cannot play its other cards and pieces. Empty unless it is to act.",
        "blocked_moves",
    )
    prompt: str | None = from_game(
        "What the viewing seat is being asked. Null unless it is to act.", "prompt"
    )
    prompt_phrases: list[Phrase] = from_game("`prompt` in pieces.", "prompt_phrases")
    question: Subject | None = from_game(
        "At a physical table: what the referee is waiting to be told. The scribe's `legalMoves` are then its answers.",
        "question",
    )
    figures: JSON = from_game(
        "Each `Piece.figures`, by tag. It is for a client that folds `changes`, which omit what an aura alters.",
        "figures",
    )
    scores: list[int] = from_game("By seat, as the table stands, in the game's own measure.", "scores")


@strawberry.type(description="A change to one zone or one counter.")
class Change:
    zone: str | None = field("The zone's name, if it is a zone that changed.")
    counter: str | None = field("The counter's name, if it is a counter that changed.")
    seat: int | None = field("Whose it is; null if it is shared.")
    value: int = field("Its new size or value.")
    added: list[Piece] = field("Visible pieces that came. One whose marks changed is here and in `removed`.")
    removed: list[Piece] = field("Visible pieces that went, or went out of sight.")
