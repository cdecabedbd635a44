"""Squares of chance and magic."""

from domain.games.dede import facts
from domain.games.dede.behaviour import Behaviour, barred
from domain.games.dede.board import OF_KIND, SQUARES, Square
from domain.games.dede.chance import draw_cards
from domain.games.dede.choices import Choice, Offer, Options, by_tag
from domain.games.dede.commands import Command
from domain.games.dede.fates import lift, place, put, set_down
from domain.games.dede.figures import MEGA_CHANCE_CARDS
from domain.games.dede.realm import Powers, Realm, Unit
from domain.table import Piece

_MAGIC_KINDS = ("chance", "treasure", "happiness")


class Chance(Behaviour):
    def hold(self, powers: Powers, unit: Unit) -> None:
        powers.rights.add("chance")

    def trigger(self, realm: Realm, unit: Unit) -> None:
        people = unit.people
        is_mega = unit.square.kind == "mega_chance" and not people.obeys(Command.NO_MEGA_CHANCE)
        draw_cards(realm, unit, MEGA_CHANCE_CARDS if is_mega or people.obeys(Command.TRIPLE_CHANCE) else 1)
        if people.obeys(Command.CHANCE_HOP) and not is_mega:
            realm.then(Hopping(people.seat, unit.tag, unit.square.key))


class Hopping(Offer):
    phase = "chance_hop"
    rule = "choose an empty chance square to jump to"
    tag: str
    square: str

    def options(self, realm: Realm) -> Options:
        squares = OF_KIND["chance"] if realm.still_on(self.tag, self.square) else ()
        return {square.key: f"Jump to {square.key}" for square in squares if not realm.at(square)}

    def choose(self, realm: Realm, key: str) -> None:
        place(realm, realm[self.tag], SQUARES[key])


class Vision(Behaviour):
    def trigger(self, realm: Realm, unit: Unit) -> None:
        cards = realm.deck.peek(unit.people.gold, unit.people.seat)
        realm.tell(facts.VisionHad(unit.people.seat, len(cards), cards))


class Magic(Behaviour):
    """With two peoples in the game it stands in for another square. With more, it swaps two of the others' dragons."""

    def hold(self, powers: Powers, unit: Unit) -> None:
        powers.rights.add(unit.piece.word("acts_as") or "magic")

    def bars(self, realm: Realm, unit: Unit, square: Square, others: list[Unit]) -> str | None:
        acts_as = next((other.piece.word("acts_as") for other in others), "")
        return realm.behaviours[acts_as or "chance"].bars(realm, unit, square, others)

    def trigger(self, realm: Realm, unit: Unit) -> None:
        seat = unit.people.seat
        realm.then(Conjuring(seat, unit.tag) if len(realm.rivals(unit.people)) == 1 else Swapping(seat))


class Conjuring(Choice):
    phase = "magic"
    rule = "choose what the square is while you stay: chance, treasure or happiness"
    tag: str

    def options(self, realm: Realm) -> Options:
        return {kind: f"Make it a {kind} square" for kind in _MAGIC_KINDS}

    def choose(self, realm: Realm, kind: str) -> None:
        realm.tell(facts.BoonChosen(self.seat, "magic", kind))
        realm.behaviours[kind].trigger(realm, realm[self.tag].mark(acts_as=kind))


class Swapping(Offer):
    phase = "magic"
    rule = "choose two dragons of two different opponents, each of which could stand on the other's square"
    first: str = ""

    def options(self, realm: Realm) -> Options:
        dragons = [
            unit for rival in realm.rivals(realm.active) for unit in realm.units(rival) if unit.is_dragon
        ]
        if self.first:
            return by_tag("With", (unit for unit in dragons if _may_swap(realm, realm[self.first], unit)))
        return by_tag(
            "Swap", (unit for unit in dragons if any(_may_swap(realm, unit, other) for other in dragons))
        )

    def choose(self, realm: Realm, tag: str) -> None:
        if not self.first:
            realm.then(self.but(first=tag))
            return
        squares = {self.first: realm[tag].square, tag: realm[self.first].square}
        for each in squares:  # Both leave before either holds its new square.
            lift(realm, realm[each])
        for each, square in squares.items():
            set_down(realm, realm[each], square, attacking=True)
        for each, square in squares.items():
            put(realm, realm[each], square)


def _may_swap(realm: Realm, one: Unit, other: Unit) -> bool:
    return (
        one.people is not other.people
        and one.square is not other.square
        and all(_may_replace(realm, *pair) for pair in ((one, other), (other, one)))
    )


def _may_replace(realm: Realm, unit: Unit, other: Unit) -> bool:
    # Wearing the other's tag, the unit is judged as if the other, and any creature of its, had already left.
    stand_in = Unit(unit.people, Piece(unit.kind, other.tag), other.square)
    return barred(realm, stand_in, other.square, placing=True) is None
