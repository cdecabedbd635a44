"""One table for every game. These are the names that a game is written with."""

from domain.shared.canonical import Json
from domain.shared.refusal import Refusal
from domain.shared.words import counted, listed, unknown
from domain.table.actions import Action, Argument, Audience, Move, many, number, one_of, optional, word
from domain.table.draft import Draft
from domain.table.facade import Facade, Side, derived
from domain.table.facts import Fact, Public, SeenBy
from domain.table.faults import impossible
from domain.table.game import Configuration, Deck, Dimension, Game, PieceKind, Square
from domain.table.options import Among, Id, Options
from domain.table.pieces import Mark, Piece
from domain.table.position import Position
from domain.table.state import Seen
from domain.table.steps import Decision, Pass, Step
from domain.table.visibility import UNSEEN
from domain.table.zones import Counter, Pieces, Zone

__all__ = [
    "UNSEEN",
    "Action",
    "Among",
    "Argument",
    "Audience",
    "Configuration",
    "Counter",
    "Decision",
    "Deck",
    "Dimension",
    "Draft",
    "Facade",
    "Fact",
    "Game",
    "Id",
    "Json",
    "Mark",
    "Move",
    "Options",
    "Pass",
    "Piece",
    "PieceKind",
    "Pieces",
    "Position",
    "Public",
    "Refusal",
    "Seen",
    "SeenBy",
    "Side",
    "Square",
    "Step",
    "Zone",
    "counted",
    "derived",
    "impossible",
    "listed",
    "many",
    "number",
    "one_of",
    "optional",
    "unknown",
    "word",
]
