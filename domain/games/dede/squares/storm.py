"""The storm square, whose holder puts a storm on another square for as long as it stays."""

from collections.abc import Sequence

from domain.games.dede.board import SQUARES, Square
from domain.games.dede.content.storms import EXPOSED_TO_STORMS, STORMS
from domain.games.dede.decisions.choices import Choice, Offer
from domain.games.dede.facts import StormRaised
from domain.games.dede.movement.storm import strike
from domain.games.dede.realm import Realm, SquareRule, Unit
from domain.table import SquareName, Words, say


class Storm(SquareRule[Realm]):
    admits_creatures = False

    def outlook(self, realm: Realm, unit: Unit, square: Square) -> Words | None:
        return say("raise a storm, if you wish")

    def on_arrive(self, realm: Realm, unit: Unit) -> None:
        realm.then(ChoosingTheStorm(unit.people.seat, unit.tag))


class ChoosingTheStorm(Offer):
    phase = "storm"
    question = "storm"
    tag: str

    def options(self, realm: Realm) -> Sequence[str]:
        return list(STORMS)

    def prompt(self, realm: Realm) -> Words:
        return say("You may raise a storm, which lasts while you stay here. Choose its kind.")

    def label(self, realm: Realm, use: str) -> Words:
        return say("{storm}: {text}", storm=STORMS[use].name, text=STORMS[use].text)

    def narrate(self, realm: Realm, use: str) -> Words:
        return say("{seat} raises a storm: {storm}.", seat=self.chooser, storm=STORMS[use].name)

    def choose(self, realm: Realm, use: str) -> None:
        realm.then(AimingTheStorm(self.seat, self.tag, use))


class AimingTheStorm(Choice):
    phase = "storm"
    question = "storm_square"
    tag: str
    use: str

    def options(self, realm: Realm) -> Sequence[str]:
        return EXPOSED_TO_STORMS

    def prompt(self, realm: Realm) -> Words:
        return say(
            "Choose the storm's square: not in the tail, nor the Crossroads, door, Storm, Bridge, Prison, "
            "a Sleep or a Trap."
        )

    def label(self, realm: Realm, key: str) -> Words:
        storm, square = STORMS[self.use].name, SquareName(key)
        if occupant := _occupant(realm, key):
            return say(
                "Call {storm} down on {square}, where {unit} stands",
                storm=storm,
                square=square,
                unit=occupant.named,
            )
        return say("Call {storm} down on {square}", storm=storm, square=square)

    def narrate(self, realm: Realm, key: str) -> Words:
        return say("{seat} aims the storm at {square}.", seat=self.chooser, square=SquareName(key))

    def choose(self, realm: Realm, key: str) -> None:
        realm[self.tag].mark(storm=self.use, storm_square=key)
        realm.tell(StormRaised(self.seat, self.use, key))
        if occupant := _occupant(realm, key):
            strike(realm, occupant, self.use)


def _occupant(realm: Realm, key: str) -> Unit | None:
    """Of a dragon and the creature that is still beside it, the dragon."""
    return min(realm.at(SQUARES[key]), key=lambda unit: not unit.is_dragon, default=None)
