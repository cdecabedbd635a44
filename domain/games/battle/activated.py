"""The abilities that a seat chooses to use: each once a holder, in its owner's turn."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, ClassVar

from domain.games.battle import facts
from domain.games.battle.abilities import DISCARD_COST, HEAL, HEAL_COST, RAVAGE, Ability
from domain.games.battle.armies import LINES, Battle, Troop
from domain.games.battle.cards import Place, Token, Unit
from domain.games.battle.deaths import clear_the_dead
from domain.games.battle.graveyard import discard
from domain.games.battle.lines import LINE, cannot_arrive, cannot_change_line, change_line
from domain.games.battle.nouns import LINE_NAMES, damage_points, gold
from domain.games.battle.passing import NarratedPass
from domain.games.battle.reach import can_wound, held_by_paralysis, protected_by_flying
from domain.games.battle.wounds import damage, restore
from domain.table import (
    Action,
    Argument,
    Decision,
    Json,
    Refusal,
    Words,
    say,
    word,
)

_HOLDER = word("TAG")


class _Activated(Action[Battle]):
    """A move that names the holder of an ability, and then whatever that ability needs chosen."""

    ability: ClassVar[Ability]
    takes: tuple[Argument, ...] = (_HOLDER,)
    public = True

    def choices(self, battle: Battle) -> Iterable[tuple[str, ...]]:
        return ((),)

    def cost(self, holder: Troop) -> int:
        return 0

    @abstractmethod
    def obstacle(self, battle: Battle, holder: Troop, /, *args: Any, **kwargs: Any) -> Refusal | None: ...

    @abstractmethod
    def effect(self, battle: Battle, holder: Troop, /, *args: Any, **kwargs: Any) -> None: ...

    def candidates(self, battle: Battle) -> Iterator[tuple[str, ...]]:
        for unit in battle.units(battle.active):
            if unit.has(self.ability) and self.ability not in unit.piece.words("used"):
                yield from ((unit.tag, *choice) for choice in self.choices(battle))

    def check(self, battle: Battle, tag: str, *choice: str) -> Refusal | None:
        if refusal := battle.not_a_unit_of(battle.active, tag):
            return refusal
        holder, ability = battle[tag], self.ability.named
        if not holder.has(self.ability):
            return Refusal(say("{unit} does not have {ability}", unit=holder.named, ability=ability))
        if self.ability in holder.piece.words("used"):
            return Refusal(say("{unit} has used {ability} this turn", unit=holder.named, ability=ability))
        if holder.is_paralysed and self.ability is not Ability.HEAL:
            return held_by_paralysis(holder)
        return battle.active.cannot_pay(self.cost(holder), ability) or self.obstacle(battle, holder, *choice)

    def perform(self, battle: Battle, tag: str, *choice: str) -> None:
        holder = battle[tag]
        battle.active.gold -= self.cost(holder)
        battle.tell_ability(holder, self.ability)
        holder.mark(used=(*holder.piece.words("used"), str(self.ability)))
        self.effect(battle, battle[tag], *choice)
        clear_the_dead(battle)


class ForceDiscard(_Activated):
    ability = Ability.DISCARD

    def cost(self, holder: Troop) -> int:
        return DISCARD_COST

    def obstacle(self, battle: Battle, holder: Troop) -> Refusal | None:
        return None if battle.opponent.hand else Refusal(say("your opponent's hand is empty"))

    def effect(self, battle: Battle, holder: Troop) -> None:
        discard(battle, battle.opponent, battle.opponent.hand.at_random().kind)

    def label(self, battle: Battle, tag: str) -> Words:
        return say(
            "Use {unit} to make your opponent discard ({price})",
            unit=battle[tag].named,
            price=gold(DISCARD_COST),
        )

    def narrate(self, battle: Battle, tag: str) -> Words:
        return say(
            "{seat} uses {unit} to force a discard.", seat=battle.mover.named, unit=battle[tag].named_alone
        )


class Summon(_Activated):
    ability = Ability.SUMMONER
    takes = (_HOLDER, LINE)

    def choices(self, battle: Battle) -> Iterable[tuple[str]]:
        return ((line,) for line in LINES)

    def cost(self, holder: Troop) -> int:
        return _token_of(holder).cost

    def obstacle(self, battle: Battle, holder: Troop, line: str) -> Refusal | None:
        return cannot_arrive(battle, _token_of(holder), line)

    def effect(self, battle: Battle, holder: Troop, line: str) -> None:
        token = _token_of(holder)
        battle.tell(facts.TokenSummoned(battle.active.seat, token.kind, line))
        arrive(battle, battle.active.line(line).create(token.kind, waiting=True).tag)

    def label(self, battle: Battle, tag: str, line: str) -> Words:
        token = _token_of(battle[tag])
        return say(
            "Use {unit} to summon {token} on {line} ({price})",
            unit=battle[tag].named,
            token=token.named,
            line=LINE_NAMES[line],
            price=gold(token.cost),
        )

    def narrate(self, battle: Battle, tag: str, line: str) -> Words:
        return say(
            "{seat} uses {unit} to summon {token} on {line}.",
            seat=battle.mover.named,
            unit=battle[tag].named_alone,
            token=_token_of(battle[tag]).named,
            line=LINE_NAMES[line],
        )


class Ravage(_Activated):
    ability = Ability.RAVAGE
    takes = (_HOLDER, word("TARGET"))

    def choices(self, battle: Battle) -> Iterable[tuple[str]]:
        return ((unit.tag,) for unit in battle.units(battle.opponent))

    def obstacle(self, battle: Battle, holder: Troop, target: str) -> Refusal | None:
        if refusal := self.wrong_moment(battle, holder) or battle.not_a_unit_of(battle.opponent, target):
            return refusal
        return None if can_wound(holder, battle[target]) else protected_by_flying(battle[target])

    def effect(self, battle: Battle, holder: Troop, target: str) -> None:
        damage(battle, target, RAVAGE, holder.tag)

    def label(self, battle: Battle, tag: str, target: str) -> Words:
        return say("Use {unit} to ravage {target}", unit=battle[tag].named, target=battle[target].named)

    def narrate(self, battle: Battle, tag: str, target: str) -> Words:
        return say(
            "{seat} uses {unit} to ravage {target}.",
            seat=battle.mover.named,
            unit=battle[tag].named_alone,
            target=battle[target].named,
        )

    def wrong_moment(self, battle: Battle, holder: Troop) -> Refusal | None:
        if holder.unit and holder.unit.ravage == "on_arrival":
            return Refusal(say("{unit} ravages only on arrival", unit=holder.named))
        return None


class RavageOnArrival(Ravage):
    name = "ravage"
    decision: "Arriving"

    def wrong_moment(self, battle: Battle, holder: Troop) -> Refusal | None:
        if holder.tag != self.decision.tag:
            arriving = battle[self.decision.tag].named
            return Refusal(say("only {unit}, which is arriving, may ravage now", unit=arriving))
        return None


class Shift(_Activated):
    """Telekinesis. It is not the shifted unit's move, and works on one that is waiting or paralysed."""

    ability = Ability.TELEKINESIS
    takes = (_HOLDER, word("TARGET"), LINE)

    def choices(self, battle: Battle) -> Iterable[tuple[str, str]]:
        return (
            (tag, line) for tag, troop in battle.field.troops.items() for line in LINES if line != troop.line
        )

    def obstacle(self, battle: Battle, holder: Troop, target: str, line: str) -> Refusal | None:
        troop = battle.find(target)
        if troop is None or not isinstance(troop.card, Unit | Place):
            return Refusal(say("telekinesis shifts a unit or a place, never a general or an enchantment"))
        return cannot_change_line(troop, line)

    def effect(self, battle: Battle, holder: Troop, target: str, line: str) -> None:
        change_line(battle, battle[target], line)

    def label(self, battle: Battle, tag: str, target: str, line: str) -> Words:
        return say(
            "Use {unit} to shift {target} to {line}",
            unit=battle[tag].named,
            target=battle[target].named,
            line=LINE_NAMES[line],
        )

    def narrate(self, battle: Battle, tag: str, target: str, line: str) -> Words:
        return say(
            "{seat} uses {unit} to shift {target} to {line}.",
            seat=battle.mover.named,
            unit=battle[tag].named_alone,
            target=battle[target].named,
            line=LINE_NAMES[line],
        )


class Heal(_Activated):
    """It also cures poison and paralysis, and may be bought for that alone."""

    ability = Ability.HEAL

    def cost(self, holder: Troop) -> int:
        return HEAL_COST

    def obstacle(self, battle: Battle, holder: Troop) -> Refusal | None:
        ails = any(map(holder.piece.has, ("damage", "poisoned", "paralysed")))
        return None if ails else Refusal(say("{unit} has nothing to heal", unit=holder.named))

    def effect(self, battle: Battle, holder: Troop) -> None:
        holder.mark(poisoned=False, paralysed=0)
        restore(battle, holder.tag, HEAL)

    def label(self, battle: Battle, tag: str) -> Words:
        return say("Heal {unit} ({price})", unit=battle[tag].named, price=gold(HEAL_COST))

    def narrate(self, battle: Battle, tag: str) -> Words:
        return say("{seat} heals {unit}.", seat=battle.mover.named, unit=battle[tag].named_alone)


class Arriving(Decision[Battle]):
    phase = "ravage"
    actions = (
        RavageOnArrival(),
        NarratedPass(say("Do not ravage"), lambda seat: say("{seat} does not ravage.", seat=seat)),
    )
    tag: str

    def seats(self, battle: Battle) -> Sequence[int]:
        unit = battle.find(self.tag)
        has_a_target = unit is not None and any(
            can_wound(unit, enemy) for enemy in battle.units(battle.opponent)
        )
        return (battle.active.seat,) if has_a_target else ()

    def pending(self, battle: Battle) -> Json:
        return {"unit": self.tag}

    def prompt(self, battle: Battle) -> Words:
        return say(
            "{unit} has arrived, and may deal {damage} to an enemy unit: choose one, or pass.",
            unit=battle[self.tag].named,
            damage=damage_points(RAVAGE),
        )


def arrive(battle: Battle, tag: str) -> None:
    """Apply the abilities that work on arrival, for a card that has just been put on a line."""
    troop = battle[tag]
    if troop.line != "plain" and not battle.is_first_round:
        battle.tell_ability(troop, Ability.FREE_DEPLOY)
    if troop.unit and troop.unit.ravage in ("on_arrival", "both"):
        battle.then(Arriving(tag))


def _token_of(holder: Troop) -> Token:
    if holder.unit is None or holder.unit.summons is None:
        raise ValueError(f"{holder.card} summons nothing")
    return holder.unit.summons
