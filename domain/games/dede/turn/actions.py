"""The moves that a turn is made of: advancing a creature, rolling for a dragon, and a birth."""

from collections.abc import Iterable

from domain.games.dede.content.dice import Die
from domain.games.dede.content.names import some_steps
from domain.games.dede.content.rights import Right
from domain.games.dede.dice import DIE, different_dice
from domain.games.dede.ending import CheckForEnd
from domain.games.dede.movement.births import Birth
from domain.games.dede.movement.moving import cannot_move, longest_move, move
from domain.games.dede.realm import Realm, Unit
from domain.table import Action, Refusal, SeatName, SquareName, Words, say, word


class Advance(Action[Realm]):
    """Move a creature. It rolls no die."""

    takes = (word("TAG"),)
    public = True

    def candidates(self, realm: Realm) -> Iterable[tuple[str]]:
        return ((unit.tag,) for unit in _unmoved(realm, dragons=False))

    def check(self, realm: Realm, tag: str) -> Refusal | None:
        return _not_ready(realm, tag, dragon=False) or cannot_move(realm, realm[tag], None)

    def perform(self, realm: Realm, tag: str) -> None:
        move(realm, realm[tag], None)
        realm.then(CheckForEnd())

    def label(self, realm: Realm, tag: str) -> Words:
        unit = realm[tag]
        steps = some_steps(longest_move(realm, unit, None))
        return say(
            "Move {unit} up to {steps} from {square}",
            unit=unit.named,
            steps=steps,
            square=SquareName(unit.square.key),
        )

    def narrate(self, realm: Realm, tag: str) -> Words:
        return say(
            "{unit} sets out from {square}.", unit=realm[tag].named, square=SquareName(realm[tag].square.key)
        )


class Roll(Action[Realm]):
    """The die and the dragon are chosen before the roll."""

    takes = (word("TAG"), DIE)
    public = True

    def candidates(self, realm: Realm) -> Iterable[tuple[str, Die]]:
        dice = different_dice(realm) if realm.moves_left else ()
        return ((unit.tag, die) for unit in _unmoved(realm, dragons=True) for die in dice)

    def check(self, realm: Realm, tag: str, die: Die) -> Refusal | None:
        return (
            _no_move_left(realm) or _not_ready(realm, tag, dragon=True) or cannot_move(realm, realm[tag], die)
        )

    def perform(self, realm: Realm, tag: str, die: Die) -> None:
        move(realm, realm[tag], die)
        _spend_a_move(realm)

    def label(self, realm: Realm, tag: str, die: Die) -> Words:
        steps = some_steps(longest_move(realm, realm[tag], die))
        return say(
            "Roll the {die} for {unit}: {steps} at best", die=die.named, unit=realm[tag].located, steps=steps
        )

    def narrate(self, realm: Realm, tag: str, die: Die) -> Words:
        unit = realm[tag]
        return say(
            "{seat} takes the {die} to move their {dragon} from {square}.",
            seat=SeatName(unit.people.seat),
            die=die.named,
            dragon=unit.named_alone,
            square=SquareName(unit.square.key),
        )


class BirthFromAnEgg(Birth):
    name = "birth"

    def forbidden(self, realm: Realm, kind: str) -> Refusal | None:
        if refusal := _no_move_left(realm) or super().forbidden(realm, kind):
            return refusal
        if kind != "chief" and not realm.has_right(realm.active, Right.EGG):
            return Refusal("a pawn is born only while you hold an egg of your colour, or a multicoloured one")
        return None

    def perform(self, realm: Realm, kind: str, branch: str, die: Die) -> None:
        super().perform(realm, kind, branch, die)
        _spend_a_move(realm)


def _not_ready(realm: Realm, tag: str, *, dragon: bool) -> Refusal | None:
    unit = realm.find(tag)
    if unit is None or unit.people is not realm.active or unit.is_dragon != dragon:
        if dragon:
            return Refusal("that is not one of your dragons on the board")
        return Refusal("that is not one of your creatures on the board")
    if "moved" in unit.marks:
        return Refusal(say("{unit} has moved, or only just come, in this turn", unit=unit.named))
    return None


def _unmoved(realm: Realm, *, dragons: bool) -> list[Unit]:
    return [
        unit for unit in realm.units(realm.active) if unit.is_dragon == dragons and "moved" not in unit.marks
    ]


def _no_move_left(realm: Realm) -> Refusal | None:
    return None if realm.moves_left else Refusal("you have made all of this turn's dragon moves")


def _spend_a_move(realm: Realm) -> None:
    realm.moves_left -= 1
    realm.must_move = 0
    realm.then(CheckForEnd())
