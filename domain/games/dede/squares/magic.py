"""Magic, which stands in for another square or swaps two dragons."""

from collections.abc import Sequence

from domain.games.dede.board import Square, SquareKind
from domain.games.dede.content.rights import Right
from domain.games.dede.decisions.choices import Choice, Offer
from domain.games.dede.facts import BoonChosen
from domain.games.dede.movement.storm import meet_any_storm
from domain.games.dede.realm import Powers, Realm, SquareRule, Unit, tags_of
from domain.games.dede.units.placing import lift, put, set_down
from domain.games.dede.units.stopping import barred
from domain.table import KindName, Piece, Words, say

MAGIC_KINDS: tuple[SquareKind, ...] = ("chance", "treasure", "happiness")
"""The squares that Magic can stand in for. The mark `acts_as` holds the one that was chosen."""


_RIGHTS_BY_NAME = {right.value: right for right in Right}


class Magic(SquareRule[Realm]):
    """With two peoples in the game it stands in for another square. With more, it swaps two of the others' dragons."""

    def grant(self, powers: Powers, unit: Unit) -> None:
        """Chance and happiness each give the right of their own name. A treasure gives none."""
        if right := _RIGHTS_BY_NAME.get(unit.piece.word("acts_as")):
            powers.rights.add(right)

    def bars(self, realm: Realm, unit: Unit, square: Square, others: list[Unit]) -> Words | None:
        acts_as = next((other.piece.word("acts_as") for other in others), "")
        return realm.square_rules[acts_as or "chance"].bars(realm, unit, square, others)

    def outlook(self, realm: Realm, unit: Unit, square: Square) -> Words | None:
        if len(realm.rivals(unit.people)) == 1:
            return say("choose what the square becomes")
        return say("swap two enemy dragons, if you wish")

    def on_arrive(self, realm: Realm, unit: Unit) -> None:
        if len(realm.rivals(unit.people)) == 1:
            realm.then(ChoosingTheMagicSquare(unit.people.seat, unit.tag))
        else:
            realm.then(Swapping(unit.people.seat))


class ChoosingTheMagicSquare(Choice):
    step_name = "conjuring"
    phase = "magic"
    question = "magic_square"
    tag: str

    def options(self, realm: Realm) -> Sequence[str]:
        return MAGIC_KINDS

    def prompt(self, realm: Realm) -> Words:
        return say("Choose what this Magic square is for as long as you stay.")

    def label(self, realm: Realm, kind: str) -> Words:
        return say("Make it a {kind} square", kind=KindName(kind))

    def narrate(self, realm: Realm, kind: str) -> Words:
        return say("{seat} chooses {kind}.", seat=self.chooser, kind=KindName(kind))

    def choose(self, realm: Realm, kind: str) -> None:
        realm.tell(BoonChosen(self.seat, "magic", kind))
        realm.square_rules[kind].on_arrive(realm, realm[self.tag].mark(acts_as=kind))


class Swapping(Offer):
    phase = "magic"
    question = "swap"
    first: str = ""
    """The tag of the first dragon, once it is chosen."""

    def options(self, realm: Realm) -> Sequence[str]:
        dragons = [
            unit for rival in realm.rivals(realm.active) for unit in realm.units(rival) if unit.is_dragon
        ]
        if self.first:
            return tags_of(unit for unit in dragons if _may_swap(realm, realm[self.first], unit))
        return tags_of(unit for unit in dragons if any(_may_swap(realm, unit, other) for other in dragons))

    def prompt(self, realm: Realm) -> Words:
        if self.first:
            return say(
                "Choose another opponent's dragon to swap with {unit}.", unit=realm[self.first].located
            )
        return say("You may swap the dragons of two different opponents. Choose the first.")

    def label(self, realm: Realm, tag: str) -> Words:
        unit = realm[tag].located
        return say("Swap it with {unit}", unit=unit) if self.first else say("Swap {unit}", unit=unit)

    def narrate(self, realm: Realm, tag: str) -> Words:
        if self.first:
            return say(
                "{seat} swaps {first} with {second}.",
                seat=self.chooser,
                first=realm[self.first].named,
                second=realm[tag].named,
            )
        return say("{seat} picks {unit} for a swap.", seat=self.chooser, unit=realm[tag].located)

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
        for each, square in squares.items():
            meet_any_storm(realm, each, square)


def _may_swap(realm: Realm, one: Unit, other: Unit) -> bool:
    return (
        one.people is not other.people
        and one.square is not other.square
        and all(_may_replace(realm, *pair) for pair in ((one, other), (other, one)))
    )


def _may_replace(realm: Realm, unit: Unit, other: Unit) -> bool:
    # The check ignores a unit's own tag and creature. Taking the other's tag makes it ignore those of the other.
    stand_in = Unit(unit.people, Piece(unit.kind, other.tag), other.square)
    return barred(realm, stand_in, other.square, placing=True) is None
