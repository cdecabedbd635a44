"""What happens in a battle, and who hears of it. A card in play is named by its kind and its tag."""

from typing import Annotated

from domain.games.battle.abilities import Ability
from domain.games.battle.ability_effects import EFFECTS
from domain.games.battle.cards import Bonus, Item
from domain.games.battle.nouns import LINE_NAMES, gold, life_points
from domain.games.battle.pool import CARDS
from domain.table import Fact, KindName, PieceName, Public, SeatName, SeenBy, Words, each_of, plural, say


class GeneralChosen(Fact):
    seat: Public[int]
    general: Public[str]

    def text(self) -> Words:
        return say("{seat} is led by {general}.", seat=SeatName(self.seat), general=KindName(self.general))


class CardsDrawn(Fact):
    seat: Public[int]
    count: Public[int]
    cards: Annotated[list[str] | None, SeenBy("seat")]

    def text(self) -> Words:
        count = plural("{count} card", "{count} cards", self.count)
        cards = each_of(map(KindName, self.cards)) if self.cards else count
        return say("{seat} draws {cards}.", seat=SeatName(self.seat), cards=cards)


class DrawFailed(Fact):
    seat: Public[int]
    life_lost: Public[int]

    def text(self) -> Words:
        return say(
            "{seat}'s reserve is empty, and their general loses {life}.",
            seat=SeatName(self.seat),
            life=life_points(self.life_lost),
        )


class GoldGained(Fact):
    seat: Public[int]
    gold: Public[int]

    def text(self) -> Words:
        return say("{seat} has {gold} to spend.", seat=SeatName(self.seat), gold=gold(self.gold))


class CardDeployed(Fact):
    """Any card played from the hand: onto a `line`, or on a `target`'s tag."""

    seat: Public[int]
    card: Public[str]
    line: Public[str | None] = None
    target: Public[str | None] = None

    def text(self) -> Words:
        seat, card = SeatName(self.seat), KindName(self.card)
        if self.line:
            return say("{seat} deploys {card} on {line}.", seat=seat, card=card, line=LINE_NAMES[self.line])
        if self.target is None:
            return say("{seat} casts {card}.", seat=seat, card=card)
        if isinstance(CARDS[self.card], Item):
            bearer = PieceName(self.target, with_owner=False)
            return say("{seat} equips {unit} with {item}.", seat=seat, unit=bearer, item=card)
        return say("{seat} casts {card} on {target}.", seat=seat, card=card, target=PieceName(self.target))


class TokenSummoned(Fact):
    seat: Public[int]
    token: Public[str]
    line: Public[str]

    def text(self) -> Words:
        return say(
            "{seat} summons {token} on {line}.",
            seat=SeatName(self.seat),
            token=KindName(self.token),
            line=LINE_NAMES[self.line],
        )


class CardDiscarded(Fact):
    seat: Public[int]
    card: Public[str]

    def text(self) -> Words:
        return say("{seat} discards {card}.", seat=SeatName(self.seat), card=KindName(self.card))


class _AboutACard(Fact):
    seat: Public[int]
    card: Public[str]
    tag: Public[str]

    @property
    def who(self) -> PieceName:
        return PieceName(self.tag, self.card, self.seat)


class CardMoved(_AboutACard):
    line: Public[str]

    def text(self) -> Words:
        return say("{card} moves to {line}.", card=self.who, line=LINE_NAMES[self.line])


class AbilityWorked(_AboutACard):
    ability: Public[str]

    def text(self) -> Words:
        ability = Ability(self.ability)
        return say(
            "{unit} uses {ability}: {effect}.", unit=self.who, ability=ability.named, effect=EFFECTS[ability]
        )


class CombatDeclared(_AboutACard):
    """The card is the target."""

    attackers: Public[list[str]]

    def text(self) -> Words:
        attacking = SeatName(1 - self.seat)
        attackers = each_of(PieceName(tag, with_owner=False) for tag in self.attackers)
        return say(
            "{seat} attacks {target} with {attackers}.", seat=attacking, target=self.who, attackers=attackers
        )


class AttackerDroppedOut(Fact):
    seat: Public[int]
    tag: Public[str]

    def text(self) -> Words:
        unit = PieceName(self.tag, seat=self.seat, if_gone=say("fallen attacker"))
        return say("{unit} drops out of the combat.", unit=unit)


class CombatCalledOff(Fact):
    seat: Public[int]

    def text(self) -> Words:
        return say("The combat ends before a blow is struck.")


class LifeLost(_AboutACard):
    """`source` is the tag of the unit that dealt it, or a ritual's kind, or `poison`."""

    amount: Public[int]
    source: Public[str]

    def text(self) -> Words:
        life = life_points(self.amount)
        if self.source == "poison":
            return say("{card} loses {life} to poison.", card=self.who, life=life)
        source = KindName(self.source) if self.source in CARDS else PieceName(self.source)
        if not self.amount:
            return say("{card} loses no life to {source}.", card=self.who, source=source)
        return say("{card} loses {life} to {source}.", card=self.who, life=life, source=source)


class LifeRestored(_AboutACard):
    amount: Public[int]

    def text(self) -> Words:
        return say("{unit} regains {life}.", unit=self.who, life=life_points(self.amount))


class BonusGranted(_AboutACard):
    strength: Public[int]
    life: Public[int]
    abilities: Public[list[str]]
    duration: Public[str]

    def text(self) -> Words:
        bonus = Bonus(self.strength, self.life, tuple(map(Ability, self.abilities))).text
        if self.duration == "turn":
            return say("{unit} gets {bonus} for this turn.", unit=self.who, bonus=bonus)
        return say("{unit} gets {bonus}.", unit=self.who, bonus=bonus)


class UnitAfflicted(_AboutACard):
    condition: Public[str]

    def text(self) -> Words:
        if self.condition == "poisoned":
            return say("{unit} is poisoned.", unit=self.who)
        return say("{unit} is paralysed.", unit=self.who)


class UnitDied(_AboutACard):
    def text(self) -> Words:
        return say("{unit} dies.", unit=self.who)


class CardDestroyed(_AboutACard):
    def text(self) -> Words:
        return say("{card} goes to the graveyard.", card=self.who)


class ItemRecovered(_AboutACard):
    def text(self) -> Words:
        item = PieceName(self.tag, self.card, self.seat, with_owner=False)
        return say("{seat} pays to take {item} back into their hand.", seat=SeatName(self.seat), item=item)


class GeneralFell(Fact):
    seat: Public[int]

    def text(self) -> Words:
        return say("{seat}'s general falls.", seat=SeatName(self.seat))
