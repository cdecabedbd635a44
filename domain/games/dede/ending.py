"""Winning, and going out of the game."""

from collections.abc import Sequence

from domain.games.dede.board import STEPS_TO_DOOR
from domain.games.dede.content.cards import Card
from domain.games.dede.decisions.card_windows import PlayCard
from domain.games.dede.facts import DragonReturned, PeopleOut
from domain.games.dede.realm import People, Realm
from domain.games.dede.units.losses import recover
from domain.games.dede.units.placing import lift
from domain.table import Decision, KindName, Pass, Step, Words, say

_FURTHER_THAN_ANY_SQUARE = 1000


def exits_needed(realm: Realm) -> int:
    """One for each dragon but the Chief."""
    return realm.options.dragons - 1


def finish(realm: Realm, reason: str, winner: People | None = None) -> None:
    """Seats rank by exits, then by their nearest pawn's way to the door, then by gold."""

    def merit(people: People) -> tuple[int, ...]:
        ways = (STEPS_TO_DOOR[unit.square.key] for unit in realm.units(people) if unit.kind == "pawn")
        return (
            people is winner,
            not people.out,
            people.exits,
            -min(ways, default=_FURTHER_THAN_ANY_SQUARE),
            people.gold,
        )

    realm.table.finish([people.exits for people in realm.sides], reason, list(map(merit, realm.sides)))


def put_out(realm: Realm, people: People) -> None:
    """A people that is out loses all of its units, cards and markers. The last people left wins."""
    people.out = 1
    realm.tell(PeopleOut(people.seat))
    while dragon := next((unit for unit in realm.units(people) if unit.is_dragon), None):
        people.board.move(lift(realm, dragon).piece, people.eliminated)
    people.reserve.move_all(people.eliminated)
    people.hand.move_all(realm.deck, under=True)
    for zone in (people.commands, people.bonuses, people.traps):
        for marker in zone.all:
            zone.remove(marker)
    for unit in realm.all_units:
        if "captive" in unit.marks and not realm.trap_owner(unit.square):
            unit.mark(captive=False)
    if len(left := realm.rivals(people)) == 1:
        finish(realm, "last_standing", left[0])


class CheckForEnd(Step[Realm]):
    """After each move has run its course: has anyone won, and can everyone still go on?"""

    step_name = "reckon"

    def run(self, realm: Realm) -> None:
        playing = [people for people in (realm.active, *realm.others(realm.active)) if not people.out]
        for people in playing:
            if people.exits >= exits_needed(realm):
                finish(realm, "all_pawns_out", people)
                return
        for people in playing:
            allows_births = "chief" not in people.eliminated
            if "pawn" in people.board or (allows_births and "pawn" in people.reserve):
                continue
            if allows_births and people.exited:
                # Elimination never lowers the exits needed, so a pawn that has exited runs again.
                people.exited.move("pawn", people.reserve)
                realm.tell(DragonReturned(people.seat, "pawn", "exited"))
            else:
                realm.then(LastChance(people.seat), CheckForEnd())
                return


class _Resurrect(PlayCard):
    def targets(self, realm: Realm, card: Card) -> Sequence[str]:
        return realm.mover.eliminated.kinds() if card.effect == "recover" else ()

    def resolve(self, realm: Realm, card: Card, target: str) -> None:
        recover(realm, realm.mover, target)


class LastChance(Decision[Realm]):
    """A people that is about to go out may play Resurrection."""

    phase = "last_chance"
    actions = (_Resurrect(), Pass("Go out of the game"))
    seat: int

    def seats(self, realm: Realm) -> Sequence[int]:
        return (self.seat,) if realm.sides[self.seat].hand else ()

    def prompt(self, realm: Realm) -> Words:
        return say(
            "You have no pawn that can still run. Only {card} can keep you in the game.",
            card=KindName("resurrection"),
        )

    def run(self, realm: Realm) -> None:
        put_out(realm, realm.sides[self.seat])
