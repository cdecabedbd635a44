"""A game and its content."""

import strawberry
from strawberry import ID

from api.schema.fields import JSON, field, from_game


@strawberry.type(description="One kind of card or piece.")
class PieceKind:
    kind: ID = field("Unique within its game only.")
    name: str = field("Its name for people.")
    text: str = field("What it does.")
    traits: JSON = field("Its figures, such as `type` and `cost`. The game's page lists them.")


@strawberry.type(description="A ready-made deck.")
class Deck:
    name: str = field("What a seat's options call it.")
    cards: list[ID] = field("The kind of each card.")


@strawberry.type(description="One square of a board.")
class Square:
    key: ID = field("What moves and marks call it.")
    name: str = field("Its kind and its place, in words.")
    kind: ID = field("What sort of square it is.")
    x: float = field("Where to draw it, from the left.")
    y: float = field("Where to draw it, from the top.")
    exits: list[ID] = field("The keys of the squares one step away.")
    traits: JSON = field("Its figures. The game's page lists them.")


@strawberry.type(description="A section of a guide, or an entry of a glossary.")
class Term:
    key: ID = field("In a glossary, the word that the API uses, such as a phase or a kind of square.")
    name: str = field("Its heading.")
    text: str = field("Plain text.")
    topic: str | None = field(
        "Groups a glossary: `ability`, `command`, `square`, `zone`, `counter`, `phase`, `ending` or a game's own.",
        lambda term: term.topic or None,
    )


@strawberry.type(description="A game, under one version of its rules.")
class Game:
    id: ID = field("What `createMatch` calls it.")
    name: str = field("Its name for people.")
    min_seats: int = field("The fewest seats that a match may have.")
    max_seats: int = field("The most seats that a match may have.")
    rules_version: int = field("The version of the rules that this describes.")
    options_schema: JSON = from_game("JSON Schema of CreateMatchInput.options.", "options_schema")
    seat_options_schema: JSON = from_game("JSON Schema of joinMatch's options.", "seat_options_schema")
    pending_schema: JSON | None = from_game(
        "JSON Schema of View.pending; null if the game declares none.", "pending_schema"
    )
    marks_schema: JSON | None = from_game(
        "JSON Schema of Piece.marks; null if the game declares none.", "marks_schema"
    )
    figures_schema: JSON | None = from_game(
        "JSON Schema of Piece.figures; null if the game declares none.", "figures_schema"
    )
    traits_schema: JSON | None = from_game(
        "JSON Schema of PieceKind.traits; null if the game declares none.", "traits_schema"
    )
    square_traits_schema: JSON | None = from_game(
        "JSON Schema of Square.traits; null if the game declares none.", "square_traits_schema"
    )
    catalogue: list[PieceKind] = from_game("Every kind of piece.", "catalogue")
    decks: list[Deck] = from_game("The ready-made decks, if seats choose one.", "decks")
    board: list[Square] = from_game("Empty for a card game.", "board")
    guide: list[Term] = from_game("How a turn goes and how to win, in a few short sections.", "guide")
    glossary: list[Term] = from_game(
        "Its abilities, kinds of square, zones, phases, endings and the like.", "glossary"
    )
