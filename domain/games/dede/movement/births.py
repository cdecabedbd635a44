"""Births: a dragon leaves the reserve by a move into one of the tail's branches."""

from collections.abc import Iterator, Sequence

from domain.games.dede.board import REGION_NAMES
from domain.games.dede.content.dice import Die
from domain.games.dede.content.names import a_dragon
from domain.games.dede.decisions.card_windows import SpreadWings
from domain.games.dede.decisions.legality import any_is_legal
from domain.games.dede.dice import DIE, different_dice
from domain.games.dede.movement.moving import cannot_move, move
from domain.games.dede.movement.travelling import BIRTHPLACES, unborn
from domain.games.dede.realm import DRAGONS, Realm
from domain.games.dede.units.playing_once import unplayed_in_reserve
from domain.table import Action, Decision, KindName, Pass, Refusal, SeatName, Words, one_of, say


class Birth(Action[Realm]):
    """The birth that a card or the shop gives, which needs no egg and costs no move."""

    takes = (one_of("KIND", DRAGONS), one_of("BRANCH", list(BIRTHPLACES)), DIE)
    public = True

    def candidates(self, realm: Realm) -> Iterator[tuple[str, str, Die]]:
        for kind in realm.active.reserve.kinds():
            if self.forbidden(realm, kind) is None:
                yield from ((kind, branch, die) for die in different_dice(realm) for branch in BIRTHPLACES)

    def forbidden(self, realm: Realm, kind: str) -> Refusal | None:
        people = realm.active
        if kind not in people.reserve:
            return Refusal(say("you have no {kind} in the reserve", kind=KindName(kind)))
        if "chief" in people.eliminated:
            return Refusal("your Chief has been eliminated, so there are no more births")
        if unplayed_in_reserve(realm, kind) < 1:
            return Refusal("that dragon has been played in this turn, and is not born again until the next")
        return Refusal("the Chief is born first") if people.chief_unborn and kind != "chief" else None

    def check(self, realm: Realm, kind: str, branch: str, die: Die) -> Refusal | None:
        return self.forbidden(realm, kind) or cannot_move(realm, unborn(realm, kind, branch), die)

    def perform(self, realm: Realm, kind: str, branch: str, die: Die) -> None:
        move(realm, unborn(realm, kind, branch), die)

    def label(self, realm: Realm, kind: str, branch: str, die: Die) -> Words:
        return say(
            "Hatch {dragon} on {branch}, with the {die}",
            dragon=a_dragon(kind),
            branch=REGION_NAMES[branch],
            die=die.named,
        )

    def narrate(self, realm: Realm, kind: str, branch: str, die: Die) -> Words:
        return say(
            "{seat} hatches {dragon} on {branch}, with the {die}.",
            seat=SeatName(realm.mover.seat),
            dragon=a_dragon(kind),
            branch=REGION_NAMES[branch],
            die=die.named,
        )


class Hatching(Decision[Realm]):
    """Offers one such birth."""

    phase = "hatching"
    actions = (Birth(), Pass(), SpreadWings())

    def seats(self, realm: Realm) -> Sequence[int]:
        return (realm.active.seat,) if any_is_legal(realm, self.actions[0]) else ()

    def prompt(self, realm: Realm) -> Words:
        return say("You may hatch a dragon now. It needs no egg, and costs no move.")
