"""One table for every game. These are the names that a game is written with."""

from domain.shared.canonical import Json
from domain.shared.messages import (
    KindName,
    PieceName,
    SeatName,
    SquareName,
    Words,
    each_of,
    either,
    joined,
    plural,
    say,
    translated,
)
from domain.shared.refusal import Refusal
from domain.shared.words import counted, listed, not_among, unknown
from domain.table.actions import Action, Argument, Audience, Move, many, number, one_of, optional, word
from domain.table.draft import Draft
from domain.table.estimator import Estimator
from domain.table.explaining.explainer import Explainer, Term
from domain.table.facade import Facade, Side, derived
from domain.table.facts import Fact, Public, SeenBy
from domain.table.faults import impossible
from domain.table.game import Configuration, Deck, Dimension, Game, PieceKind, Square
from domain.table.options import Among, Id, Options
from domain.table.pieces import Mark, Piece
from domain.table.position import Position
from domain.table.shapes import JsonShapes
from domain.table.state import Seen
from domain.table.steps import Decision, Pass, Step
from domain.table.tabletop import Tabletop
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
    "Estimator",
    "Explainer",
    "Facade",
    "Fact",
    "Game",
    "Id",
    "Json",
    "JsonShapes",
    "KindName",
    "Mark",
    "Move",
    "Options",
    "Pass",
    "Piece",
    "PieceKind",
    "PieceName",
    "Pieces",
    "Position",
    "Public",
    "Refusal",
    "SeatName",
    "Seen",
    "SeenBy",
    "Side",
    "Square",
    "SquareName",
    "Step",
    "Tabletop",
    "Term",
    "Words",
    "Zone",
    "counted",
    "derived",
    "each_of",
    "either",
    "impossible",
    "joined",
    "listed",
    "many",
    "not_among",
    "number",
    "one_of",
    "optional",
    "plural",
    "say",
    "translated",
    "unknown",
    "word",
]
