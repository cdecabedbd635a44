"""The attack phase: declaring a combat, the defender's window, and the choice of whom to strike back."""

from collections.abc import Iterable, Sequence
from typing import Any

from domain.games.battle import blows, facts
from domain.games.battle.armies import Battle, Troop
from domain.games.battle.passing import NarratedPass
from domain.games.battle.reach import can_strike, cannot_strike, is_ready, not_ready, protected_by_loyalty
from domain.games.battle.rituals import Cast
from domain.table import (
    Action,
    Decision,
    Json,
    Refusal,
    Step,
    Words,
    each_of,
    say,
    word,
)


def _cannot_attack(unit: Troop, target: Troop) -> Refusal | None:
    if unit.piece.has("attacked"):
        return Refusal(say("{unit} has attacked this turn", unit=unit.named))
    return not_ready(unit) or cannot_strike(unit, target)


class Attack(Action[Battle]):
    """Name the target of a combat. Its attackers are then added one move at a time."""

    takes = (word("TARGET"),)
    public = True

    def candidates(self, battle: Battle) -> Iterable[tuple[str]]:
        return ((troop.tag,) for troop in battle.troops(battle.opponent) if troop.unit or troop.is_general)

    def spelled(self, battle: Battle, arguments: tuple[Any, ...]) -> tuple[Any, ...]:
        return (battle.tag_named(arguments[0]),)

    def check(self, battle: Battle, word: str) -> Refusal | None:
        target = battle.find(battle.tag_named(word))
        if target is None or target.army is battle.active or not (target.unit or target.is_general):
            return Refusal(say("only an enemy unit or the enemy general can be attacked"))
        if target.piece.has("was_attacked"):
            return Refusal(say("{target} has been attacked this turn", target=target.named))
        if refusal := protected_by_loyalty(battle, target):
            return refusal
        units = battle.units(battle.active)
        if not units:
            return Refusal(say("you have no unit to attack with"))
        ready = [unit for unit in units if not unit.piece.has("attacked") and is_ready(unit)]
        if any(can_strike(unit, target) for unit in ready):
            return None
        why = _cannot_attack((ready or units)[0], target)
        return why and Refusal(say("no unit of yours can attack it: {reason}", reason=why.words))

    def perform(self, battle: Battle, tag: str) -> None:
        battle[tag].mark(was_attacked=True)
        battle.then(Declaring(tag))

    def label(self, battle: Battle, tag: str) -> Words:
        return say("Attack {target}", target=battle[tag].named)

    def narrate(self, battle: Battle, tag: str) -> Words:
        return say("{seat} prepares to attack {target}.", seat=battle.mover.named, target=battle[tag].named)


class AddAttacker(Action[Battle]):
    takes = (word("TAG"),)
    public = True
    decision: "Declaring"

    def candidates(self, battle: Battle) -> Iterable[tuple[str]]:
        return ((unit.tag,) for unit in battle.units(battle.active) if not unit.piece.has("attacked"))

    def check(self, battle: Battle, tag: str) -> Refusal | None:
        target = self.decision.target
        return battle.not_a_unit_of(battle.active, tag) or _cannot_attack(battle[tag], battle[target])

    def perform(self, battle: Battle, tag: str) -> None:
        battle[tag].mark(attacked=True)
        battle.then(self.decision.but(attackers=(*self.decision.attackers, tag)))

    def label(self, battle: Battle, tag: str) -> Words:
        return say("Add {unit} to the attack", unit=battle[tag].named)

    def narrate(self, battle: Battle, tag: str) -> Words:
        return say("{seat} adds {unit} to the attack.", seat=battle.mover.named, unit=battle[tag].named_alone)


class Fight(Action[Battle]):
    decision: "Declaring"

    def check(self, battle: Battle) -> Refusal | None:
        return None if self.decision.attackers else Refusal(say("add an attacker first"))

    def perform(self, battle: Battle) -> None:
        target, attackers = self.decision.target, self.decision.attackers
        battle.tell(facts.CombatDeclared(*battle[target].identity, list(attackers)))
        battle.then(Combat(target, attackers, declared=len(attackers)))

    def label(self, battle: Battle) -> Words:
        return say("Fight")

    def narrate(self, battle: Battle) -> Words:
        return say("{seat} starts the fight.", seat=battle.mover.named)


class Strike(Action[Battle]):
    takes = (word("TAG"),)
    public = True
    decision: "StrikingBack"

    def candidates(self, battle: Battle) -> Iterable[tuple[str]]:
        return ((unit.tag,) for unit in self.decision.choices(battle))

    def check(self, battle: Battle, tag: str) -> Refusal | None:
        if (tag,) not in self.candidates(battle):
            return Refusal(say("the target strikes back at one attacker that it can reach and wound"))
        return None

    def perform(self, battle: Battle, tag: str) -> None:
        self.decision.resolve(battle, battle[tag])

    def label(self, battle: Battle, tag: str) -> Words:
        return say("Strike back at {attacker}", attacker=battle[tag].named)

    def narrate(self, battle: Battle, tag: str) -> Words:
        return say(
            "{unit} strikes back at {attacker}.",
            unit=battle[self.decision.target].named,
            attacker=battle[tag].named,
        )


class Attacking(Decision[Battle]):
    phase = "attack"
    actions = (
        Attack(),
        NarratedPass(
            say("End the attack phase"), lambda seat: say("{seat} ends the attack phase.", seat=seat)
        ),
    )
    repeats = True

    def prompt(self, battle: Battle) -> Words:
        return say("Choose a target to attack, or end the attack phase.")


class Declaring(Decision[Battle]):
    phase = "declare"
    actions = (AddAttacker(), Fight())
    target: str
    attackers: tuple[str, ...] = ()

    def pending(self, battle: Battle) -> Json:
        return {"target": self.target, "attackers": self.attackers}

    def prompt(self, battle: Battle) -> Words:
        target = battle[self.target].named
        if self.attackers:
            return say("Fight {target} now, or first add another attacker if you have one.", target=target)
        return say("Choose a unit to attack {target}.", target=target)


def may_respond(battle: Battle) -> Sequence[int]:
    """A window opens for a seat with a gold and a card. Opening it only for an instant would reveal one."""
    army = battle.opponent
    return (army.seat,) if army.gold and army.hand else ()


class Combat(Step[Battle]):
    """A declared combat, before the defender's window and again after each instant."""

    target: str
    attackers: tuple[str, ...]
    declared: int
    """How many attackers were declared, counting any that have dropped out."""

    def run(self, battle: Battle) -> None:
        target, left = battle.find(self.target), []
        for tag in self.attackers if target else ():
            if target and (attacker := battle.find(tag)) and can_strike(attacker, target):
                left.append(tag)
            else:
                battle.tell(facts.AttackerDroppedOut(battle.active.seat, tag))
        if left:
            battle.then(Responding(self.target, tuple(left), self.declared))
        else:
            battle.tell(facts.CombatCalledOff(battle.active.seat))


class CastInCombat(Cast):
    name = "cast"
    decision: "Responding"

    def perform(self, battle: Battle, *arguments: Any) -> None:
        super().perform(battle, *arguments)
        battle.then(Combat(self.decision.target, self.decision.attackers, self.decision.declared))


class _InCombat(Decision[Battle]):
    target: str
    attackers: tuple[str, ...]
    declared: int

    def pending(self, battle: Battle) -> Json:
        return {"target": self.target, "attackers": self.attackers}

    def troops(self, battle: Battle) -> tuple[list[Troop], Troop]:
        return [battle[tag] for tag in self.attackers], battle[self.target]


class Responding(_InCombat):
    phase = "combat_window"
    actions = (
        CastInCombat(),
        NarratedPass(
            say("Let the combat go on"), lambda seat: say("{seat} lets the combat go on.", seat=seat)
        ),
    )

    def seats(self, battle: Battle) -> Sequence[int]:
        return may_respond(battle)

    def prompt(self, battle: Battle) -> Words:
        attackers, target = self.troops(battle)
        return say(
            "Your opponent attacks {target} with {attackers}. Cast an instant, or let the combat go on.",
            target=target.named,
            attackers=each_of(attacker.named_alone for attacker in attackers),
        )

    def run(self, battle: Battle) -> None:
        battle.then(StrikingBack(self.target, self.attackers, self.declared))


class StrikingBack(_InCombat):
    """The defender chooses only when several attackers qualify."""

    phase = "strike_back"
    actions = (Strike(),)

    def choices(self, battle: Battle) -> list[Troop]:
        return blows.can_be_struck_back(*self.troops(battle), self.declared)

    def seats(self, battle: Battle) -> Sequence[int]:
        return (battle.opponent.seat,) if len(self.choices(battle)) > 1 else ()

    def prompt(self, battle: Battle) -> Words:
        return say("Choose the attacker that {unit} strikes back at.", unit=battle[self.target].named)

    def run(self, battle: Battle) -> None:
        blows.tell_honor(battle, *self.troops(battle), self.declared)
        self.resolve(battle, next(iter(self.choices(battle)), None))

    def resolve(self, battle: Battle, struck_back: Troop | None) -> None:
        blows.resolve(battle, *self.troops(battle), struck_back)
