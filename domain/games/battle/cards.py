"""What a card can be. The pool is written in these terms, and each card's text is worded from them."""

from dataclasses import KW_ONLY, dataclass
from enum import StrEnum, auto
from functools import cached_property
from typing import ClassVar, Literal

from domain.games.battle.abilities import RAVAGE, Ability, titled
from domain.table import Json, counted, listed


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
    def text(self) -> str:
        words = self.replace("_", " ")
        return (
            f"an {words}".replace("an own", "an allied") if self.is_chosen else words.replace("own", "allied")
        )


@dataclass(frozen=True)
class Bonus:
    strength: int = 0
    life: int = 0
    abilities: tuple[Ability, ...] = ()

    @property
    def text(self) -> str:
        figures = [f"{n:+} {noun}" for n, noun in ((self.strength, "strength"), (self.life, "life")) if n]
        return listed([*figures, *map(titled, self.abilities)])

    @property
    def traits(self) -> Json:
        return {"strength": self.strength, "life": self.life, "abilities": list(map(str, self.abilities))}


@dataclass(frozen=True)
class Damage:
    amount: int

    def text(self, targets: str) -> str:
        return f"Deal {self.amount} damage to {targets}."

    @property
    def traits(self) -> Json:
        return {"effect": "damage", "amount": self.amount}


@dataclass(frozen=True)
class Restore:
    amount: int

    def text(self, targets: str) -> str:
        return f"Restore {self.amount} life to {targets}."

    @property
    def traits(self) -> Json:
        return {"effect": "restore", "amount": self.amount}


@dataclass(frozen=True)
class Draw:
    """The caster draws, whatever the ritual is aimed at."""

    amount: int

    def text(self, targets: str) -> str:
        return f"Draw {counted(self.amount, 'card')}."

    @property
    def traits(self) -> Json:
        return {"effect": "draw", "amount": self.amount}


@dataclass(frozen=True)
class Grant:
    """A change of strength or life, or an ability: for as long as the unit is in play, or for this turn."""

    bonus: Bonus
    duration: Literal["lasting", "turn"] = "lasting"

    def text(self, targets: str) -> str:
        return f"Give {targets} {self.bonus.text}{' until the end of this turn' * (self.duration == 'turn')}."

    @property
    def traits(self) -> Json:
        return {"effect": "grant", **self.bonus.traits, "duration": self.duration}


@dataclass(frozen=True)
class Destroy:
    def text(self, targets: str) -> str:
        return f"Destroy {targets}."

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
    def text(self) -> str:
        who = " ".join(filter(None, [self.side.capitalize(), self.clan and self.clan.title(), "units"]))
        return f"{who}{f' on the {self.line} line' if self.line else ''} have {self.bonus.text}."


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

    def __str__(self) -> str:
        return self.kind

    @property
    def text(self) -> str:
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
    def text(self) -> str:
        return "Stays on the back line. You lose when your general has no life left."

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
    "on_arrival": "on arrival",
    "each_deploy": "in each of your deploy phases",
    "both": "on arrival and in each of your deploy phases",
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
    def text(self) -> str:
        return " ".join(f"{titled(ability)}{self._detail(ability)}." for ability in self.abilities)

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

    def _detail(self, ability: Ability) -> str:
        if ability is Ability.SUMMONER and (token := self.summons):
            return f": {token.cost} gold for a {token.strength}/{token.life} {token.name}"
        if ability is Ability.RAVAGE and self.ravage:
            return f": {RAVAGE} damage {_RAVAGE_TIMES[self.ravage]}"
        return ""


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
    def text(self) -> str:
        return f"Its bearer has {self.bonus.text}."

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
    def text(self) -> str:
        income = f"Gives {self.income} gold more each turn." if self.income else None
        return " ".join(filter(None, [income, self.aura.text if self.aura else None]))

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
    def text(self) -> str:
        again = "it" if self.aim.is_chosen else "them"
        lines = [effect.text(again if index else self.aim.text) for index, effect in enumerate(self.effects)]
        return " ".join(["Instant."] * self.instant + lines)

    @property
    def traits(self) -> Json:
        effects = [effect.traits | {"target": str(self.aim)} for effect in self.effects]
        return {**super().traits, "instant": self.instant, "effects": effects}
