"""Squares that kill, bite or eliminate."""

from domain.games.dede import facts
from domain.games.dede.behaviour import Behaviour, Control, is_invulnerable, truce
from domain.games.dede.board import Square
from domain.games.dede.chance import draw_cards
from domain.games.dede.choices import Choice, Offer, Options, by_tag
from domain.games.dede.commands import Command
from domain.games.dede.fates import about, add_gold, eliminate, kill
from domain.games.dede.figures import EYE_BONUS
from domain.games.dede.realm import Powers, Realm, Unit

_SAFE_FROM_SNAKES = ("nature", "crossroads", "door")


class Death(Behaviour):
    def hold(self, powers: Powers, unit: Unit) -> None:
        if unit.people.obeys(Command.HAPPY_DEATH):
            powers.rights.add("happiness")

    def bars(self, realm: Realm, unit: Unit, square: Square, others: list[Unit]) -> str | None:
        if others and any(each.people.obeys(Command.HAPPY_DEATH) for each in (unit, *others)):
            return "this is happiness to one of you, and happiness holds one unit at a time"
        return super().bars(realm, unit, square, others)

    def trips(self, realm: Realm, unit: Unit, square: Square) -> bool:
        is_watched = not realm.at(square) and realm.rival_with("death_control_4", unit.people) is not None
        return is_watched and realm.table.roll(6, unit.people.seat) == 1

    def trigger(self, realm: Realm, unit: Unit) -> None:
        people = unit.people
        if people.obeys(Command.SCAPEGOAT):
            realm.then(ChoosingAScapegoat(people.seat, unit.tag))
        elif people.obeys(Command.HAPPY_DEATH) or realm.powers(people).rights & {
            "death_control_1",
            "death_control_2",
        }:
            realm.tell(facts.UnitSpared(*about(unit), "death"))
        else:
            kill(realm, unit, "death")


class ChoosingAScapegoat(Choice):
    phase = "scapegoat"
    rule = "choose any other unit on the board to die instead"
    tag: str

    def options(self, realm: Realm) -> Options:
        return by_tag("Kill", (unit for unit in realm.scene.by_tag.values() if unit.tag != self.tag))

    def choose(self, realm: Realm, tag: str) -> None:
        kill(realm, realm[tag], "death")


class SnakeControl(Control):
    def trigger(self, realm: Realm, unit: Unit) -> None:
        realm.then(Biting(unit.people.seat, unit.tag))

    def leave(self, realm: Realm, unit: Unit, by_move: bool) -> None:
        for victim in realm.scene.by_tag.values():
            if victim.piece.word("bitten_from") == unit.square.key:
                victim.mark(bitten=0, bitten_from="")


class Biting(Offer):
    phase = "snake"
    rule = "choose an enemy unit to bite: not on nature, the Crossroads or the door"
    tag: str

    def options(self, realm: Realm) -> Options:
        rivals = (rival for rival in realm.rivals(realm.active) if not rival.obeys(Command.SNAKE_PROOF))
        units = (unit for rival in rivals for unit in realm.units(rival))
        return by_tag("Bite", (unit for unit in units if unit.square.kind not in _SAFE_FROM_SNAKES))

    def choose(self, realm: Realm, tag: str) -> None:
        snake, victim = realm[self.tag].square, realm[tag]
        if snake.value >= victim.piece.number("bitten"):
            victim.mark(bitten=snake.value, bitten_from=snake.key)
        realm.tell(facts.UnitHeld(*about(victim), "snake"))


class _ForChiefs(Behaviour):
    """Any unit that it does not welcome is eliminated, with no combat."""

    def welcomes(self, unit: Unit, square: Square) -> bool:
        return unit.kind == "chief"

    def bars(self, realm: Realm, unit: Unit, square: Square, others: list[Unit]) -> str | None:
        if (
            others
            and not self.welcomes(unit, square)
            and is_invulnerable(Unit(unit.people, unit.piece, square))
        ):
            return "it could neither be eliminated here nor share the square"
        reason = super().bars(realm, unit, square, others)
        return reason or (truce(realm, unit, others[0]) if others else None)

    def defenders(self, realm: Realm, unit: Unit, others: list[Unit]) -> list[Unit]:
        return others if others and self.welcomes(unit, others[0].square) else []

    def take(self, realm: Realm, unit: Unit) -> None:
        if not self.welcomes(unit, unit.square):
            eliminate(realm, unit, unit.square.kind)


class DragonNest(_ForChiefs):
    def welcomes(self, unit: Unit, square: Square) -> bool:
        return unit.kind == "chief" and square.colour in unit.people.colour

    def hold(self, powers: Powers, unit: Unit) -> None:
        if self.welcomes(unit, unit.square):
            powers.rights.add("own_nest")


class Eye(_ForChiefs):
    def hold(self, powers: Powers, unit: Unit) -> None:
        if self.welcomes(unit, unit.square):
            powers.rights.add("eye")


class EyeIncome(Choice):
    phase = "eye"
    rule = "choose what the Eye gives: gold, a card or power"

    def options(self, realm: Realm) -> Options:
        boons = {"gold": "Take 1 gold", "card": "Draw a card", "power": f"+{EYE_BONUS} until your next turn"}
        return boons if realm.has_right(realm.active, "eye") else {}

    def choose(self, realm: Realm, boon: str) -> None:
        people = realm.active
        realm.tell(facts.BoonChosen(people.seat, "eye", boon))
        if boon == "gold":
            add_gold(realm, people, 1)
        elif boon == "card":
            draw_cards(realm, realm.chief_of(people))
        else:
            people.eye_bonus = EYE_BONUS
