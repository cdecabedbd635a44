"""Dédé le Dragon as the table knows it."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from random import Random

from domain.games.dede import (
    arriving,
    bot,
    chance,
    combat,
    door,
    ending,
    facts,
    moving,
    setup,
    squares,
    storm,
    teleporting,
    travelling,
    turn,
)
from domain.games.dede.board import COLOURS, SQUARE_TEXTS, SQUARES
from domain.games.dede.cards import CARDS
from domain.games.dede.figures import CHIEF_BONUS, CHIMERA_FIGURES, CREATURE_FIGURES, SHOP_PRICES
from domain.games.dede.realm import BONUS_KINDS, CREATURES, DRAGONS, LASTING_COMMANDS, Realm
from domain.table import Configuration, Dimension, Game, Move, PieceKind, Position, Refusal, Square

OPTIONAL_RULES = ("gold_shop", "big_traps", "crowded_crossroads")

_MARKERS = {
    "armed_trap": "The trap on this square catches the next enemy to enter.",
    "lent_die": "The die of this square, kept to the end of the turn.",
    "lost_creature": "The creature of this square has been eliminated.",
    **dict.fromkeys(SHOP_PRICES, "Bought in this turn."),
    **{kind: f"+{size} to all moves and combat." for kind, size in BONUS_KINDS.items()},
}


class _WithSquares(Realm):
    behaviours = squares.BEHAVIOURS


class DedeLeDragon(Game[Realm]):
    id = "dede"
    name = "Dédé le Dragon"
    min_seats = 2
    max_seats = 8
    facade = _WithSquares
    options = setup.HouseRules
    seat_options = setup.ColourChoice
    modules = (
        arriving,
        chance,
        combat,
        door,
        ending,
        facts,
        moving,
        storm,
        teleporting,
        travelling,
        turn,
        *squares.MODULES,
    )
    start_phases = turn.PHASES
    dimensions = {"colour": Dimension("colour", [facts.ColourTaken])}

    def deal(self, realm: Realm, seat_options: Sequence[setup.ColourChoice]) -> None:
        setup.deal(realm, seat_options)

    def resume(self, realm: Realm, position: Position, seat_options: Sequence[setup.ColourChoice]) -> None:
        setup.resume(realm, position, seat_options)

    def check_seat(self, options: setup.ColourChoice, others: Sequence[setup.ColourChoice]) -> Refusal | None:
        is_taken = options.colour is not None and any(other.colour == options.colour for other in others)
        return Refusal(f"the colour {options.colour} is taken") if is_taken else None

    def scores(self, realm: Realm) -> Sequence[int]:
        return [people.exits for people in realm.sides]

    def bot(self, realm: Realm, moves: Sequence[Move], random: Random) -> Move:
        return bot.choose(realm, moves, random)

    def catalogue(self) -> Sequence[PieceKind]:
        return list(_catalogue())

    def board(self) -> Sequence[Square]:
        return [Square(s.key, s.kind, s.x, s.y, s.exits, s.traits) for s in SQUARES.values()]

    def configurations(self) -> Sequence[Configuration]:
        """Every seat count with all optional rules off and on, and each rule alone."""
        every_count = range(self.min_seats, self.max_seats + 1)
        together = [
            Configuration(seats, dict.fromkeys(OPTIONAL_RULES, on))
            for seats in every_count
            for on in (False, True)
        ]
        return [*together, *(Configuration(5, {rule: True, "dragons": 6}) for rule in OPTIONAL_RULES)]

    def conserved(self, pieces: Iterable[tuple[int | None, str]]) -> Iterable[Hashable]:
        """Each seat's dragons, and the cards. Creatures and markers come and go."""
        return (
            (seat, kind) if kind in DRAGONS else kind
            for seat, kind in pieces
            if kind in DRAGONS or kind in CARDS
        )


def _catalogue() -> Iterator[PieceKind]:
    yield PieceKind(
        "chief",
        "Chief",
        f"+{CHIEF_BONUS} to move and in combat. It never leaves by the door.",
        {"type": "unit"},
    )
    yield PieceKind("pawn", "Pawn", "A dragon to bring out by the door.", {"type": "unit"})
    for kind in CREATURES:
        move, strength = CHIMERA_FIGURES if kind == "chimera" else CREATURE_FIGURES[0]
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
        yield PieceKind(colour, colour.title(), f"The {colour} dragons.", {"type": "colour"})
    for kind, command in LASTING_COMMANDS.items():
        yield PieceKind(kind, f"Command {command.value}", command.text, {"type": "command"})
    for kind, text in _MARKERS.items():
        yield PieceKind(kind, kind.replace("_", " ").capitalize(), text, {"type": "marker"})
    for kind, (name, text) in SQUARE_TEXTS.items():
        yield PieceKind(kind, name, text, {"type": "square"})
