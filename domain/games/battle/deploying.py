"""The deploy phase: paying to put cards from the hand into play."""

from collections.abc import Iterable, Iterator

from domain.games.battle import facts
from domain.games.battle.activated import ForceDiscard, Ravage, Summon, arrive
from domain.games.battle.armies import LINES, Battle
from domain.games.battle.cards import Fixture, Item, Playable, Unit, Weapon
from domain.games.battle.deaths import clear_the_dead
from domain.games.battle.hand import CARD, cannot_play, in_hand
from domain.games.battle.lines import LINE, cannot_arrive
from domain.games.battle.nouns import LINE_NAMES, gold
from domain.games.battle.passing import NarratedPass
from domain.games.battle.rituals import Cast
from domain.table import (
    Action,
    Decision,
    Refusal,
    Words,
    say,
    word,
)


class Deploy(Action[Battle]):
    """Put a unit, weapon, place or enchantment on a line. A unit then waits until its owner's next turn."""

    takes = (CARD, LINE)
    public = True

    def candidates(self, battle: Battle) -> Iterator[tuple[Playable, str]]:
        return (
            (card, line)
            for card in in_hand(battle, Playable)
            if isinstance(card, Unit | Fixture)
            for line in LINES
        )

    def check(self, battle: Battle, card: Playable, line: str) -> Refusal | None:
        if isinstance(card, Unit):
            return cannot_play(battle, card) or cannot_arrive(battle, card, line)
        if isinstance(card, Item):
            return Refusal(say("{card} does not go on a line; equip a unit with it", card=card.named))
        if not isinstance(card, Fixture):
            return Refusal(say("{card} does not go on a line; cast it", card=card.named))
        if line != "plain":
            return Refusal(say("places and enchantments always go on the plain"))
        return cannot_play(battle, card) or battle.active.no_room(line)

    def perform(self, battle: Battle, card: Playable, line: str) -> None:
        army = battle.active
        army.gold -= card.cost
        battle.tell(facts.CardDeployed(army.seat, card.kind, line))
        arrive(battle, army.hand.move(card.kind, army.line(line), waiting=isinstance(card, Unit)).tag)
        clear_the_dead(battle)

    def label(self, battle: Battle, card: Playable, line: str) -> Words:
        return say(
            "Deploy {card} on {line} ({price})", card=card.named, line=LINE_NAMES[line], price=gold(card.cost)
        )

    def narrate(self, battle: Battle, card: Playable, line: str) -> Words:
        return facts.CardDeployed(battle.mover.seat, card.kind, line).text()


class Equip(Action[Battle]):
    takes = (CARD, word("TAG"))
    public = True

    def candidates(self, battle: Battle) -> Iterable[tuple[Item, str]]:
        return ((item, unit.tag) for item in in_hand(battle, Item) for unit in battle.units(battle.active))

    def check(self, battle: Battle, item: Playable, tag: str) -> Refusal | None:
        if not isinstance(item, Item):
            return Refusal(say("{card} is not an item", card=item.named))
        if not battle.units(battle.active):
            return cannot_play(battle, item) or Refusal(
                say("you have no unit to carry {item}", item=item.named)
            )
        if refusal := cannot_play(battle, item) or battle.not_a_unit_of(battle.active, tag):
            return refusal
        return Refusal(say("a weapon carries no item")) if isinstance(battle[tag].card, Weapon) else None

    def perform(self, battle: Battle, item: Item, tag: str) -> None:
        army = battle.active
        army.gold -= item.cost
        army.hand.move(item.kind, army.items, bearer=tag)
        battle.tell(facts.CardDeployed(army.seat, item.kind, target=tag))
        clear_the_dead(battle)

    def label(self, battle: Battle, item: Item, tag: str) -> Words:
        return say(
            "Equip {unit} with {item} ({price})",
            unit=battle[tag].named,
            item=item.named,
            price=gold(item.cost),
        )

    def narrate(self, battle: Battle, item: Item, tag: str) -> Words:
        return facts.CardDeployed(battle.mover.seat, item.kind, target=tag).text()


class Deploying(Decision[Battle]):
    phase = "deploy"
    actions = (
        Deploy(),
        Equip(),
        Cast(),
        Summon(),
        Ravage(),
        ForceDiscard(),
        NarratedPass(
            say("End the deploy phase"), lambda seat: say("{seat} ends the deploy phase.", seat=seat)
        ),
    )
    repeats = True

    def prompt(self, battle: Battle) -> Words:
        return say("Play cards, or end the deploy phase: you have {gold}.", gold=gold(battle.mover.gold))
