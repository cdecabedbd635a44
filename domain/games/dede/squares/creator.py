"""The Creator's square, and the commands that act at once. The lasting ones are read where they apply."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal

from domain.games.dede.board import OF_KIND, Square
from domain.games.dede.content.commands import LASTING_COMMANDS, Command
from domain.games.dede.content.figures import CREATOR_DEMAND, CREATOR_GIFT
from domain.games.dede.content.names import a_dragon
from domain.games.dede.decisions.choices import Choice, Offer
from domain.games.dede.dice import dice_of
from domain.games.dede.ending import finish, put_out
from domain.games.dede.facts import CommandGiven, UnitEliminated, UnitPlaced
from domain.games.dede.gold import add_gold
from domain.games.dede.movement.arriving import arrive
from domain.games.dede.movement.outlook import with_outlook
from domain.games.dede.realm import Realm, SquareRule, Unit, tags_of
from domain.games.dede.units.losses import eliminate, kill
from domain.games.dede.units.placing import lift
from domain.games.dede.units.stopping import barred
from domain.table import SquareName, Words, say


class Creator(SquareRule[Realm]):
    def outlook(self, realm: Realm, unit: Unit, square: Square) -> Words | None:
        return say("roll for one of the Creator's commands")

    def on_arrive(self, realm: Realm, unit: Unit) -> None:
        people = unit.people
        faces = max(die.faces for die in dice_of(realm, people))
        command = Command(realm.table.roll(faces, people.seat, purpose=say("for the Creator's command")))
        realm.tell(CommandGiven(people.seat, command.value))
        if command.kind in LASTING_COMMANDS and not people.obeys(command):
            people.commands.add(command.kind)
        if command in _AT_ONCE:
            _AT_ONCE[command](realm, unit)


def _send_the_chief_to_the_reserve(realm: Realm, unit: Unit) -> None:
    if chief := realm.chief_of(unit.people):
        realm.tell(UnitPlaced(*chief.identity, "reserve"))
        unit.people.board.move(lift(realm, chief).piece, unit.people.reserve)


def _demand_gold(realm: Realm, unit: Unit) -> None:
    can_pay = unit.people.gold >= CREATOR_DEMAND
    add_gold(realm, unit.people, -CREATOR_DEMAND)
    if not can_pay:
        kill(realm, unit, "creator")


def _cure_bites(realm: Realm, unit: Unit) -> None:
    for each in realm.units(unit.people):
        each.mark(bitten=0, bitten_from="")


_AT_ONCE: Mapping[Command, Callable[[Realm, Unit], object]] = {
    Command.LOSE: lambda realm, unit: put_out(realm, unit.people),
    Command.CHIEF_TO_RESERVE: _send_the_chief_to_the_reserve,
    Command.SACRIFICE: lambda realm, unit: realm.then(Sacrificing(unit.people.seat)),
    Command.PAY_GOLD: _demand_gold,
    Command.TAKE_GOLD: lambda realm, unit: add_gold(realm, unit.people, CREATOR_GIFT),
    Command.SNAKE_PROOF: _cure_bites,
    Command.SUMMONS: lambda realm, unit: realm.then(Summoning(unit.people.seat, "door")),
    Command.WIN: lambda realm, unit: finish(realm, "creator", unit.people),
}


class Sacrificing(Choice):
    phase = "creator"
    question = "sacrifice"

    def options(self, realm: Realm) -> Sequence[str]:
        on_board = (unit for unit in realm.units(realm.active) if unit.is_dragon)
        return [*tags_of(on_board), *realm.active.reserve.kinds()]

    def prompt(self, realm: Realm) -> Words:
        return say("The Creator demands one of your dragons. Choose which is eliminated.")

    def label(self, realm: Realm, name: str) -> Words:
        if unit := realm.find(name):
            return say("Eliminate {dragon}", dragon=unit.located)
        return say("Eliminate {dragon} in the reserve", dragon=a_dragon(name))

    def narrate(self, realm: Realm, name: str) -> Words:
        if unit := realm.find(name):
            square = SquareName(unit.square.key)
            return say(
                "{seat} gives up their {dragon} on {square}.",
                seat=self.chooser,
                dragon=unit.named_alone,
                square=square,
            )
        return say("{seat} gives up {dragon} in the reserve.", seat=self.chooser, dragon=a_dragon(name))

    def choose(self, realm: Realm, name: str) -> None:
        if unit := realm.find(name):
            eliminate(realm, unit, "creator")
        else:
            realm.active.reserve.move(name, realm.active.eliminated)
            realm.tell(UnitEliminated(self.seat, name, "", "creator"))


class Summoning(Offer):
    """To the door and then to the Call, each as an ordinary arrival."""

    phase = "creator"
    question = "summons"
    to: Literal["door", "call"]
    taken: str = ""
    """The tag of the pawn that went to the door, which cannot also go to the Call."""

    @property
    def destination(self) -> Square:
        return OF_KIND[self.to][0]

    def options(self, realm: Realm) -> Sequence[str]:
        square = self.destination
        free = (
            unit for unit in realm.units(realm.active) if unit.tag != self.taken and unit.square is not square
        )
        return tags_of(unit for unit in free if not barred(realm, unit, square))

    def prompt(self, realm: Realm) -> Words:
        if self.to == "door":
            return say("The Creator lets you bring one of your pawns to the door.")
        return say("The Creator lets you bring one of your dragons to the Call.")

    def label(self, realm: Realm, tag: str) -> Words:
        unit, square = realm[tag], self.destination
        bring = say("Bring {unit} to {square}", unit=unit.located, square=SquareName(square.key))
        return with_outlook(bring, realm, unit, square)

    def narrate(self, realm: Realm, tag: str) -> Words:
        return say(
            "{seat} brings their {dragon} to {square}.",
            seat=self.chooser,
            dragon=realm[tag].named_alone,
            square=SquareName(self.destination.key),
        )

    def choose(self, realm: Realm, tag: str) -> None:
        arrive(realm, realm[tag], [self.destination.key])
        self.run(realm, tag)

    def run(self, realm: Realm, taken: str = "") -> None:
        if self.to == "door":
            realm.then(Summoning(self.seat, "call", taken))
