"""Completing a set-up position, and refusing one that could not be played."""

from collections.abc import Mapping, Sequence

from domain.games.dede.board import PRISON, SQUARES, SquareKind
from domain.games.dede.content.figures import STARTING_GOLD
from domain.games.dede.content.storms import EXPOSED_TO_STORMS, STORMS
from domain.games.dede.ending import exits_needed
from domain.games.dede.options import ColourChoice
from domain.games.dede.realm import People, Realm, Unit
from domain.games.dede.setup.deal import DECK, give_colours
from domain.games.dede.squares.magic import MAGIC_KINDS
from domain.games.dede.squares.traps import trap_room
from domain.games.dede.turn.sequence import play_from
from domain.games.dede.units.stopping import barred
from domain.table import KindName, Pieces, Position, SeatName, SquareName, impossible, not_among, say


def resume(realm: Realm, position: Position, choices: Sequence[ColourChoice]) -> None:
    """Dragons left out are in the reserve, cards under the deck, and a controlled creature beside its controller."""
    if realm.revealed:
        raise impossible("the revealed zone is empty between moves")
    if realm.first_seat >= len(realm.sides) or realm.active.out or not realm.rivals(realm.active):
        raise impossible("first_seat must be a seat, and the seat to act and one other must be in the game")
    realm.round = realm.round or 1
    realm.deck.complete(DECK)
    give_colours(realm, choices)
    _check_markers(realm.lent_dice, "die")
    _check_markers(realm.lost_creatures, "creature_control", "call")
    for people in realm.sides:
        _check_markers(people.board)
        _check_markers(people.traps, "trap")
        _complete_dragons(realm, people)
        defaults = {"gold": STARTING_GOLD, "exits": len(people.exited), "extinctions": len(realm.sides) - 1}
        for name, value in defaults.items():
            if position.omits(name, people.seat):
                setattr(people, name, value)
        if people.door_failures > (most := realm.edition.failures_to_pass):
            raise impossible(say("under these rules door_failures is at most {most}", most=most))
        if people.exits >= exits_needed(realm):
            raise impossible(say("{seat} has all the exits needed, and has won", seat=SeatName(people.seat)))
    for people in realm.sides:
        _pair_creatures(realm, people)
    for unit in realm.all_units:
        _check_unit(realm, unit)
    play_from(realm, position.phase or "start")


def _check_markers(zone: Pieces, *kinds: SquareKind) -> None:
    for piece in zone:
        key = piece.word("square")
        if key not in SQUARES:
            raise impossible(
                say(
                    "each {kind} needs the mark square; {problem}",
                    kind=KindName(piece.kind),
                    problem=not_among(say("square"), key, SQUARES),
                )
            )
        if kinds and SQUARES[key].kind not in kinds:
            raise impossible(
                say(
                    "{marker} belongs on a {kind} square, not on {square}",
                    marker=KindName(piece.kind),
                    kind=KindName(kinds[0]),
                    square=SquareName(key),
                )
            )


def _complete_dragons(realm: Realm, people: People) -> None:
    zones = people.board, people.reserve, people.exited, people.eliminated
    for kind, total in (("chief", 1), ("pawn", exits_needed(realm))):
        missing = total - sum(zone.count(kind) for zone in zones)
        if missing < 0:
            raise impossible(
                say(
                    "with {dragons} dragons, {seat} has only {total} of the kind {kind}",
                    dragons=realm.options.dragons,
                    seat=SeatName(people.seat),
                    total=total,
                    kind=KindName(kind),
                )
            )
        (people.eliminated if people.out else people.reserve).add(*[kind] * missing)
    if people.out and (people.board or people.reserve or people.hand or people.traps):
        raise impossible(
            say("{seat} is out, and so has no units, cards or traps", seat=SeatName(people.seat))
        )


def _pair_creatures(realm: Realm, people: People) -> None:
    lost = [marker.word("square") for marker in realm.lost_creatures]
    units = realm.units(people)
    homes = [u.square for u in units if u.is_dragon and u.square.species and u.square.key not in lost]
    for creature in sorted((u for u in units if not u.is_dragon), key=lambda u: "home" not in u.marks):
        named = creature.piece.word("home")
        home = next(
            (each for each in homes if each.species == creature.kind and named in ("", each.key)), None
        )
        if home is None:
            raise impossible(
                say("{unit} needs a dragon of its own colour on its control square", unit=creature.located)
            )
        homes.remove(home)
        creature.mark(home=home.key)
    for home in homes:
        people.board.create(home.species, square=home.key, home=home.key)


def _check_unit(realm: Realm, unit: Unit) -> None:
    square, piece = unit.square, unit.piece
    on_a_trap = realm.trap_owner(square) not in (None, unit.people)
    if piece.has("captive") != on_a_trap or realm.trap_owner(square) is unit.people:
        raise impossible(
            say("{unit} is a captive if, and only if, it is on an enemy's armed trap", unit=unit.located)
        )
    room = trap_room(realm) if on_a_trap else 1
    if (square is PRISON or on_a_trap) and len(realm.at(square)) > room:
        raise impossible(say("{square} cannot hold so many units", square=SquareName(square.key)))
    if piece.word("home") != square.key and (reason := barred(realm, unit, square, placing=True)):
        raise impossible(
            say(
                "{unit} cannot be on {square}: {reason}",
                unit=unit.named,
                square=SquareName(square.key),
                reason=reason,
            )
        )
    allowed: Mapping[str, Sequence[str]] = {
        "ally": [str(other.seat) for other in realm.others(unit.people)] if square.kind == "alliance" else [],
        "acts_as": MAGIC_KINDS if square.kind == "magic" else [],
        "storm": list(STORMS) if square.kind == "storm" else [],
        "storm_square": EXPOSED_TO_STORMS if square.kind == "storm" else [],
        "came_from": square.exits,
    }
    for mark, values in allowed.items():
        if piece.has(mark) and piece.word(mark) not in values:
            raise impossible(
                say(
                    "for {unit}, {problem}",
                    unit=unit.located,
                    problem=not_among(mark, piece.word(mark), values),
                )
            )
    if (
        piece.has("attacking")
        or (unit.is_dragon and piece.has("home"))
        or min(piece.number("frozen"), piece.number("bitten")) < 0
    ):
        raise impossible(
            say(
                "{unit} cannot be attacking, a dragon has no home, and no count is negative",
                unit=unit.located,
            )
        )
