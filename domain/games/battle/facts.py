"""What happens in a battle, and who hears of it. A card in play is named by its kind and its tag."""

from typing import Annotated

from domain.games.battle.abilities import titled
from domain.games.battle.pool import CARDS
from domain.table import Fact, Public, SeenBy, counted, listed


def _name(kind: str, tag: str | None = None) -> str:
    return f"{CARDS[kind].name} ({tag})" if tag else CARDS[kind].name


class GeneralChosen(Fact):
    seat: Public[int]
    general: Public[str]

    def text(self) -> str:
        return f"Seat {self.seat} is led by {_name(self.general)}."


class CardsDrawn(Fact):
    seat: Public[int]
    count: Public[int]
    cards: Annotated[list[str] | None, SeenBy("seat")]

    def text(self) -> str:
        drawn = listed(map(_name, self.cards)) if self.cards else counted(self.count, "card")
        return f"Seat {self.seat} draws {drawn}."


class DrawFailed(Fact):
    seat: Public[int]
    life_lost: Public[int]

    def text(self) -> str:
        return f"Seat {self.seat}'s reserve is empty, and its general loses {self.life_lost} life."


class GoldGained(Fact):
    seat: Public[int]
    gold: Public[int]

    def text(self) -> str:
        return f"Seat {self.seat} has {self.gold} gold to spend."


class CardDeployed(Fact):
    """Any card played from the hand: onto a `line`, or on a `target`'s tag."""

    seat: Public[int]
    card: Public[str]
    line: Public[str | None] = None
    target: Public[str | None] = None

    def text(self) -> str:
        where = f" on the {self.line} line" if self.line else f" on {self.target}" if self.target else ""
        return f"Seat {self.seat} plays {_name(self.card)}{where}."


class TokenSummoned(Fact):
    seat: Public[int]
    token: Public[str]
    line: Public[str]

    def text(self) -> str:
        return f"Seat {self.seat} summons {_name(self.token)} on the {self.line} line."


class CardDiscarded(Fact):
    seat: Public[int]
    card: Public[str]

    def text(self) -> str:
        return f"Seat {self.seat} discards {_name(self.card)}."


class _AboutACard(Fact):
    seat: Public[int]
    card: Public[str]
    tag: Public[str]

    @property
    def who(self) -> str:
        return _name(self.card, self.tag)


class CardMoved(_AboutACard):
    line: Public[str]

    def text(self) -> str:
        return f"{self.who} moves to the {self.line} line."


class AbilityWorked(_AboutACard):
    ability: Public[str]

    def text(self) -> str:
        return f"{self.who}: {titled(self.ability)}."


class CombatDeclared(_AboutACard):
    """The card is the target."""

    attackers: Public[list[str]]

    def text(self) -> str:
        return f"{self.who} is attacked by {listed(self.attackers)}."


class AttackerDroppedOut(Fact):
    seat: Public[int]
    tag: Public[str]

    def text(self) -> str:
        return f"The attacker {self.tag} drops out of the combat."


class CombatCalledOff(Fact):
    seat: Public[int]

    def text(self) -> str:
        return "The combat ends before a blow is struck."


class LifeLost(_AboutACard):
    """`source` is the tag of the unit that dealt it, or a ritual's kind, or `poison`."""

    amount: Public[int]
    source: Public[str]

    def text(self) -> str:
        return f"{self.who} loses {self.amount} life to {_name(self.source) if self.source in CARDS else self.source}."


class LifeRestored(_AboutACard):
    amount: Public[int]

    def text(self) -> str:
        return f"{self.who} regains {self.amount} life."


class BonusGranted(_AboutACard):
    strength: Public[int]
    life: Public[int]
    abilities: Public[list[str]]
    duration: Public[str]

    def text(self) -> str:
        figures = [f"{n:+} {noun}" for n, noun in ((self.strength, "strength"), (self.life, "life")) if n]
        gains = listed([*figures, *map(titled, self.abilities)])
        return f"{self.who} gets {gains}{' for this turn' * (self.duration == 'turn')}."


class UnitAfflicted(_AboutACard):
    condition: Public[str]

    def text(self) -> str:
        return f"{self.who} is {self.condition}."


class UnitDied(_AboutACard):
    def text(self) -> str:
        return f"{self.who} dies."


class CardDestroyed(_AboutACard):
    def text(self) -> str:
        return f"{self.who} goes to the graveyard."


class ItemRecovered(_AboutACard):
    def text(self) -> str:
        return f"Seat {self.seat} pays to take {self.who} back into its hand."


class GeneralFell(Fact):
    seat: Public[int]

    def text(self) -> str:
        return f"Seat {self.seat}'s general falls."
