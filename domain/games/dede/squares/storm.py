"""The storm square, whose holder puts a storm on another square for as long as it stays."""

from domain.games.dede.board import SQUARES
from domain.games.dede.content.storms import EXPOSED_TO_STORMS, STORMS
from domain.games.dede.decisions.choices import Choice, Labels, Offer
from domain.games.dede.facts import StormRaised
from domain.games.dede.movement.storm import strike
from domain.games.dede.realm import Realm, SquareRule, Unit


class Storm(SquareRule[Realm]):
    admits_creatures = False

    def on_arrive(self, realm: Realm, unit: Unit) -> None:
        realm.then(ChoosingTheStorm(unit.people.seat, unit.tag))


class ChoosingTheStorm(Offer):
    phase = "storm"
    rule = "choose a storm: lightning, gust or headwind"
    tag: str

    def options(self, realm: Realm) -> Labels:
        return STORMS

    def choose(self, realm: Realm, use: str) -> None:
        realm.then(AimingTheStorm(self.seat, self.tag, use))


class AimingTheStorm(Choice):
    phase = "storm"
    rule = (
        "choose a square: not in the tail, nor the Crossroads, door, storm, bridge, prison, a sleep or a trap"
    )
    tag: str
    use: str

    def options(self, realm: Realm) -> Labels:
        return {key: f"Call {self.use} down on {key}" for key in EXPOSED_TO_STORMS}

    def choose(self, realm: Realm, key: str) -> None:
        realm[self.tag].mark(storm=self.use, storm_square=key)
        realm.tell(StormRaised(self.seat, self.use, key))
        for occupant in sorted(realm.at(SQUARES[key]), key=lambda unit: not unit.is_dragon)[:1]:
            strike(realm, occupant, self.use)
