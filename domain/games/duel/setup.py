"""Starting a duel: from the deal, or from a set-up position."""

from collections.abc import Sequence

from domain.games.duel.decks import DECK_SIZE, DECKS, MOST_IN_A_DECK, DeckChoice
from domain.games.duel.facts import DeckChosen
from domain.games.duel.lesson_types import LessonType
from domain.games.duel.losses import damage_deck, draw
from domain.games.duel.pool import WIZARDS
from domain.games.duel.sides import ACTIONS_PER_TURN, Duel, Duelist
from domain.games.duel.turn import TakeActions, begin_turn
from domain.table import Position, SeatName, Words, impossible, say

OPENING_HAND = 7
_OWN_LIST = say("Own list")
_DECK_LEFT_OUT = tuple(lesson_type.value for lesson_type in LessonType) * 5


def deal(duel: Duel, choices: Sequence[DeckChoice]) -> None:
    for side, wizard, choice in zip(duel.sides, WIZARDS, choices, strict=True):
        side.wizard.add(wizard)
        _take_deck(duel, side, choice)
        side.deck.shuffle()
    for side in duel.sides:
        draw(duel, side, OPENING_HAND)
    first = duel.table.first_of(duel.sides)
    if price := duel.edition.price_of_going_first:
        damage_deck(duel, first, price)
    begin_turn(duel, first)


def resume(duel: Duel, position: Position) -> None:
    """Play goes on at the actions step: this turn's card is drawn and its creatures have attacked."""
    if position.omits("actions_left", duel.active.seat):
        duel.active.actions_left = ACTIONS_PER_TURN
    if not duel.active.actions_left:
        raise impossible(say("{seat} is to act, but its actions_left is 0", seat=SeatName(duel.active.seat)))
    if duel.opponent.actions_left:
        raise impossible(
            say("{seat} has actions_left, but it is not its turn", seat=SeatName(duel.opponent.seat))
        )
    for side in duel.sides:
        if position.omits("wizard", side.seat):
            side.wizard.add(next(iter(WIZARDS)))
        if position.omits("deck", side.seat):
            side.deck.add(*_DECK_LEFT_OUT)
        _refuse_impossible(side)
    duel.then(TakeActions())


def _take_deck(duel: Duel, side: Duelist, choice: DeckChoice) -> None:
    if choice.cards is not None:
        side.deck.add(*choice.cards)
        duel.tell(DeckChosen(side.seat, None))
    elif isinstance(name := choice.deck or _deck_by_chance(duel, side), str):
        side.deck.add(*duel.edition.decks[name])
        duel.tell(DeckChosen(side.seat, name))
    else:
        side.deck.add_unknown(DECK_SIZE, MOST_IN_A_DECK)
        duel.tell(DeckChosen(side.seat, None))


def _deck_by_chance(duel: Duel, side: Duelist) -> Words:
    """At a physical table a player may also have brought a list that the scribe has not seen."""
    names: list[Words] = [*DECKS, _OWN_LIST] if duel.table.is_physical else [*DECKS]
    return duel.table.any_of(names, question=say("Which deck does {seat} play?", seat=SeatName(side.seat)))


def _refuse_impossible(side: Duelist) -> None:
    seat = SeatName(side.seat)
    if len(side.wizard) != 1:
        raise impossible(
            say("{seat} must have exactly one wizard, not {count}", seat=seat, count=len(side.wizard))
        )
    if not side.deck:
        raise impossible(say("{seat}'s deck is empty, so the game is already over", seat=seat))
    if side.resolving:
        raise impossible(say("{seat} has a spell in resolving, which is empty between actions", seat=seat))
    for creature in side.creatures:
        card, damage = side.edition.creatures[creature.kind], creature.number("damage")
        if not 0 <= damage < card.health:
            raise impossible(
                say(
                    "{kind} has {health} health, so its damage runs from 0 to {most}, not {damage}",
                    kind=card.kind,
                    health=card.health,
                    most=card.health - 1,
                    damage=damage,
                )
            )
