"""The name and text of every kind of piece and square, for clients."""

from collections.abc import Iterator

from domain.games.dede.board import COLOURS, SQUARE_TEXTS
from domain.games.dede.content.cards import CARDS
from domain.games.dede.content.commands import LASTING_COMMANDS
from domain.games.dede.content.figures import CHIEF_BONUS, CHIMERA_FIGURES, CREATURE_FIGURES
from domain.games.dede.content.names import dragons_of
from domain.games.dede.content.wares import WARES
from domain.games.dede.realm import BONUS_KINDS, CREATURES
from domain.table import PieceKind, Words, say

_MARKERS: dict[str, tuple[Words, Words]] = {
    "armed_trap": ("Armed trap", "The trap on this square catches the next enemy to enter."),
    "lent_die": ("Lent die", "The die of this square, kept to the end of the turn."),
    "lost_creature": ("Lost creature", "The creature of this square has been eliminated."),
    "played_dragon": ("Played dragon", "This dragon has moved in this turn, and cannot be born again in it."),
    **{ware: (ware.capitalize(), "Bought in this turn.") for ware in WARES},
    **{
        kind: (say("Exit bonus {size}", size=size), say("+{size} to all moves and combat.", size=size))
        for kind, size in BONUS_KINDS.items()
    },
}


def piece_kinds() -> Iterator[PieceKind]:
    yield PieceKind(
        "chief",
        "Chief",
        say("+{bonus} to move and in combat. It never leaves by the door.", bonus=CHIEF_BONUS),
        {"type": "unit"},
    )
    yield PieceKind("pawn", "Pawn", "A dragon to bring out by the door.", {"type": "unit"})
    for kind in CREATURES:
        move, strength = CHIMERA_FIGURES if kind == "chimera" else CREATURE_FIGURES[1]
        traits = {"type": "unit", "move": move, "strength": strength}
        yield PieceKind(kind, kind.title(), "A creature: it rolls no dice, and must move every turn.", traits)
    for card in CARDS.values():
        traits = {
            "type": "card",
            "copies": card.copies,
            "secret": card.secret,
            "effect": card.effect,
            "amount": card.amount,
        }
        yield PieceKind(card.kind, card.name, card.text, traits)
    for colour in COLOURS:
        yield PieceKind(
            colour, colour.title(), say("{dragons}.", dragons=dragons_of(colour)), {"type": "colour"}
        )
    for kind, command in LASTING_COMMANDS.items():
        yield PieceKind(kind, command.title, command.text, {"type": "command"})
    for kind, (name, text) in _MARKERS.items():
        yield PieceKind(kind, name, text, {"type": "marker"})
    for kind, (name, text) in SQUARE_TEXTS.items():
        yield PieceKind(kind, name, text, {"type": "square"})
