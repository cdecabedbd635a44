"""The storm, which its holder calls down on some other square for as long as it stays."""

from domain.games.dede import facts
from domain.games.dede.behaviour import Control
from domain.games.dede.board import OF_KIND, SQUARES, Square
from domain.games.dede.choices import Choice, Offer, Options
from domain.games.dede.fates import kill, place
from domain.games.dede.realm import CROSSROADS, Realm, Unit

_USES = {
    "lightning": "Lightning: kill whoever is there, and enemies that stop there",
    "gust": "Gust: send them to the Crossroads instead",
    "headwind": "Headwind: halt every enemy that enters",
}
_SHELTERED = ("crossroads", "door", "storm", "sleep", "bridge", "prison", "trap")

EXPOSED = [key for key, square in SQUARES.items() if not square.in_tail and square.kind not in _SHELTERED]


def weather_for(realm: Realm, unit: Unit, square: Square) -> str:
    """The use of an enemy's storm on this square, if there is one."""
    for holder in realm.at(OF_KIND["storm"][0]):
        if holder.people is not unit.people and holder.piece.word("storm_square") == square.key:
            return holder.piece.word("storm")
    return ""


def strike(realm: Realm, unit: Unit, use: str) -> None:
    if use == "lightning":
        kill(realm, unit, use)
    elif use == "gust":
        place(realm, unit, CROSSROADS)


class Storm(Control):
    def trigger(self, realm: Realm, unit: Unit) -> None:
        realm.then(ChoosingTheStorm(unit.people.seat, unit.tag))


class ChoosingTheStorm(Offer):
    phase = "storm"
    rule = "choose a storm: lightning, gust or headwind"
    tag: str

    def options(self, realm: Realm) -> Options:
        return _USES

    def choose(self, realm: Realm, use: str) -> None:
        realm.then(AimingTheStorm(self.seat, self.tag, use))


class AimingTheStorm(Choice):
    phase = "storm"
    rule = (
        "choose a square: not in the tail, nor the Crossroads, door, storm, bridge, prison, a sleep or a trap"
    )
    tag: str
    use: str

    def options(self, realm: Realm) -> Options:
        return {key: f"Call {self.use} down on {key}" for key in EXPOSED}

    def choose(self, realm: Realm, key: str) -> None:
        realm[self.tag].mark(storm=self.use, storm_square=key)
        realm.tell(facts.StormRaised(self.seat, self.use, key))
        for occupant in sorted(realm.at(SQUARES[key]), key=lambda unit: not unit.is_dragon)[:1]:
            strike(realm, occupant, self.use)
