"""What a card can be. The pool is written in these terms, and each card's text is worded from them."""

from dataclasses import KW_ONLY, dataclass
from enum import StrEnum, auto
from functools import cached_property
from typing import ClassVar, Literal

from domain.games.battle.abilities import RAVAGE, Ability
from domain.games.battle.nouns import LINE_NAMES, damage_points, gold, life_points
from domain.table import Json, KindName, Words, each_of, joined, plural, say, translated


class Aim(StrEnum):
    """What a ritual is cast on. All of its effects fall on the same targets."""

    NOTHING = auto()
    OWN_UNIT = auto()
    ENEMY_UNIT = auto()
    ENEMY_UNIT_OR_GENERAL = auto()
    ENEMY_ARTEFACT = auto()
    ENEMY_ENCHANTMENT = auto()
    ALL_OWN_UNITS = auto()
    ALL_ENEMY_UNITS = auto()
    ALL_UNITS = auto()
    BOTH_GENERALS = auto()

    @property
    def is_chosen(self) -> bool:
        return self.startswith(("own", "enemy"))

    @property
    def text(self) -> Words:
        return _AIMS[self]


_AIMS = {
    Aim.NOTHING: say("nothing"),
    Aim.OWN_UNIT: say("an allied unit"),
    Aim.ENEMY_UNIT: say("an enemy unit"),
    Aim.ENEMY_UNIT_OR_GENERAL: say("an enemy unit or general"),
    Aim.ENEMY_ARTEFACT: say("an enemy artefact"),
    Aim.ENEMY_ENCHANTMENT: say("an enemy enchantment"),
    Aim.ALL_OWN_UNITS: say("all allied units"),
    Aim.ALL_ENEMY_UNITS: say("all enemy units"),
    Aim.ALL_UNITS: say("all units"),
    Aim.BOTH_GENERALS: say("both generals"),
}


@dataclass(frozen=True)
class Bonus:
    strength: int = 0
    life: int = 0
    abilities: tuple[Ability, ...] = ()

    @property
    def text(self) -> Words:
        strength = [say("{change} strength", change=f"{self.strength:+}")] if self.strength else []
        life = [say("{change} life", change=f"{self.life:+}")] if self.life else []
        return each_of([*strength, *life, *(ability.named for ability in self.abilities)])

    @property
    def traits(self) -> Json:
        return {"strength": self.strength, "life": self.life, "abilities": list(map(str, self.abilities))}


@dataclass(frozen=True)
class Damage:
    amount: int

    def text(self, targets: Words) -> Words:
        return say("Deal {damage} to {targets}.", damage=damage_points(self.amount), targets=targets)

    @property
    def traits(self) -> Json:
        return {"effect": "damage", "amount": self.amount}


@dataclass(frozen=True)
class Restore:
    amount: int

    def text(self, targets: Words) -> Words:
        return say("Restore {life} to {targets}.", life=life_points(self.amount), targets=targets)

    @property
    def traits(self) -> Json:
        return {"effect": "restore", "amount": self.amount}


@dataclass(frozen=True)
class Draw:
    """The caster draws, whatever the ritual is aimed at."""

    amount: int

    def text(self, targets: Words) -> Words:
        return plural("Draw {count} card.", "Draw {count} cards.", self.amount)

    @property
    def traits(self) -> Json:
        return {"effect": "draw", "amount": self.amount}


@dataclass(frozen=True)
class Grant:
    """A change of strength or life, or an ability: for as long as the unit is in play, or for this turn."""

    bonus: Bonus
    duration: Literal["lasting", "turn"] = "lasting"

    def text(self, targets: Words) -> Words:
        bonus = self.bonus.text
        if self.duration == "turn":
            return say("Give {targets} {bonus} until the end of this turn.", targets=targets, bonus=bonus)
        return say("Give {targets} {bonus}.", targets=targets, bonus=bonus)

    @property
    def traits(self) -> Json:
        return {"effect": "grant", **self.bonus.traits, "duration": self.duration}


@dataclass(frozen=True)
class Destroy:
    def text(self, targets: Words) -> Words:
        return say("Destroy {targets}.", targets=targets)

    @property
    def traits(self) -> Json:
        return {"effect": "destroy"}


Effect = Damage | Restore | Draw | Grant | Destroy


@dataclass(frozen=True)
class Aura:
    """A bonus for as long as a place or an enchantment is in play. `line` and `clan` narrow who gets it."""

    bonus: Bonus
    side: Literal["allied", "enemy"] = "allied"
    line: Literal["front", "back", "plain"] | None = None
    clan: str | None = None

    @property
    def text(self) -> Words:
        units, bonus = self._units, self.bonus.text
        if self.line:
            return say(
                "{units} on {line} have {bonus}.", units=units, line=LINE_NAMES[self.line], bonus=bonus
            )
        return say("{units} have {bonus}.", units=units, bonus=bonus)

    @property
    def _units(self) -> Words:
        if self.clan is None:
            return say("Allied units") if self.side == "allied" else say("Enemy units")
        clan = translated(self.clan.title())
        if self.side == "allied":
            return say("Allied {clan} units", clan=clan)
        return say("Enemy {clan} units", clan=clan)


@dataclass(frozen=True)
class Card:
    type: ClassVar[str]
    name: str
    _: KW_ONLY
    copies: int = 0
    """In the pool of 332. Generals and tokens are outside it."""

    @cached_property
    def kind(self) -> str:
        return self.name.lower().replace("'", "").replace("-", "_").replace(" ", "_")

    @cached_property
    def named(self) -> KindName:
        return KindName(self.kind)

    def __str__(self) -> str:
        return self.kind

    @property
    def text(self) -> Words:
        return ""

    @property
    def traits(self) -> Json:
        return {"type": self.type, "copies": self.copies}


@dataclass(frozen=True)
class General(Card):
    type = "general"
    LIFE: ClassVar[int] = 20
    clan: str

    @property
    def text(self) -> Words:
        return say("Stays on the back line. You lose when your general has no life left.")

    @property
    def traits(self) -> Json:
        return {**super().traits, "clan": self.clan, "life": self.LIFE}


@dataclass(frozen=True)
class Playable(Card):
    cost: int

    @property
    def traits(self) -> Json:
        return {**super().traits, "cost": self.cost}


_RAVAGE_TIMES = {
    "on_arrival": say("on arrival"),
    "each_deploy": say("in each of your deploy phases"),
    "both": say("on arrival and in each of your deploy phases"),
}


@dataclass(frozen=True)
class Unit(Playable):
    type = "unit"
    strength: int
    life: int
    abilities: tuple[Ability, ...] = ()
    _: KW_ONLY
    clan: str
    summons: "Token | None" = None
    """With SUMMONER. The token's cost is the price of summoning it."""
    ravage: Literal["on_arrival", "each_deploy", "both"] | None = None
    """With RAVAGE."""

    @property
    def text(self) -> Words:
        return joined(map(self._printed, self.abilities)) if self.abilities else say("No ability.")

    @property
    def traits(self) -> Json:
        figures = Bonus(self.strength, self.life, self.abilities).traits
        summons = {"summons": self.summons.kind, "summon_cost": self.summons.cost} if self.summons else {}
        return {
            **super().traits,
            "clan": self.clan,
            **figures,
            **summons,
            **({"ravage": self.ravage} if self.ravage else {}),
        }

    def _printed(self, ability: Ability) -> Words:
        if ability is Ability.SUMMONER and (token := self.summons):
            return say(
                "{ability}: {price} for a {strength}/{life} {token}.",
                ability=ability.named,
                price=gold(token.cost),
                strength=token.strength,
                life=token.life,
                token=token.named,
            )
        if ability is Ability.RAVAGE and self.ravage:
            when = _RAVAGE_TIMES[self.ravage]
            return say(
                "{ability}: {damage} {when}.", ability=ability.named, damage=damage_points(RAVAGE), when=when
            )
        return joined([ability.named, "."], "")


@dataclass(frozen=True)
class Weapon(Unit):
    """A war machine: a unit in every rule, except that it carries no item and is an artefact."""

    type = "weapon"


@dataclass(frozen=True)
class Token(Unit):
    type = "token"


@dataclass(frozen=True)
class Item(Playable):
    type = "item"
    bonus: Bonus

    @property
    def text(self) -> Words:
        return say("Its bearer has {bonus}.", bonus=self.bonus.text)

    @property
    def traits(self) -> Json:
        return {
            **super().traits,
            "effects": [Grant(self.bonus).traits | {"target": "bearer", "duration": "in_play"}],
        }


@dataclass(frozen=True)
class Fixture(Playable):
    """A card that stands on a line and does not fight."""

    aura: Aura | None = None
    income: int = 0
    """Gold in each of its owner's draw phases."""

    @property
    def text(self) -> Words:
        income = [say("Gives {gold} more each turn.", gold=gold(self.income))] if self.income else []
        return joined([*income, self.aura.text] if self.aura else income)

    @property
    def traits(self) -> Json:
        effects: list[Json] = [{"effect": "income", "amount": self.income}] if self.income else []
        if aura := self.aura:
            effects.append(
                Grant(aura.bonus).traits
                | {"target": f"{aura.side}_units", "line": aura.line, "clan": aura.clan}
            )
        return {**super().traits, "effects": [effect | {"duration": "in_play"} for effect in effects]}


@dataclass(frozen=True)
class Place(Fixture):
    type = "place"


@dataclass(frozen=True)
class Enchantment(Fixture):
    type = "enchantment"


@dataclass(frozen=True)
class Ritual(Playable):
    type = "ritual"
    aim: Aim
    effects: tuple[Effect, ...]
    instant: bool = False

    @property
    def text(self) -> Words:
        again = say("the same target") if self.aim.is_chosen else say("the same targets")
        lines = [effect.text(again if index else self.aim.text) for index, effect in enumerate(self.effects)]
        return joined([say("Instant."), *lines] if self.instant else lines)

    @property
    def traits(self) -> Json:
        effects = [effect.traits | {"target": str(self.aim)} for effect in self.effects]
        return {**super().traits, "instant": self.instant, "effects": effects}
