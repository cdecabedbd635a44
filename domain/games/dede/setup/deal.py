"""The deal: colours, dragons, gold, the deck and the first seat."""

from collections.abc import Sequence

from domain.games.dede.board import COLOURS
from domain.games.dede.content.cards import CARDS
from domain.games.dede.content.figures import STARTING_GOLD
from domain.games.dede.ending import exits_needed
from domain.games.dede.facts import ColourTaken
from domain.games.dede.options import ColourChoice
from domain.games.dede.realm import Realm
from domain.games.dede.turn.sequence import play_from
from domain.table import impossible

DECK = {kind: card.copies for kind, card in CARDS.items()}
_BROWN_LAST = sorted(COLOURS, key=lambda colour: colour == "brown")  # It has only one egg.


def deal(realm: Realm, choices: Sequence[ColourChoice]) -> None:
    give_colours(realm, choices)
    for people in realm.sides:
        people.reserve.add("chief", *["pawn"] * exits_needed(realm))
        people.gold, people.chief_unborn, people.extinctions = STARTING_GOLD, 1, len(realm.sides) - 1
    realm.deck.stock(DECK)
    realm.deck.shuffle()
    realm.round, realm.first_seat = 1, realm.table.first_of(realm.sides).seat
    realm.table.begin_turn(realm.first_seat)
    play_from(realm, "start")


def give_colours(realm: Realm, choices: Sequence[ColourChoice]) -> None:
    wanted = [
        people.colour.kinds() or list(filter(None, [c.colour]))
        for people, c in zip(realm.sides, choices, strict=True)
    ]
    taken = [colour for colours in wanted for colour in colours]
    if len(set(taken)) < len(taken) or any(len(people.colour) > 1 for people in realm.sides):
        raise impossible("each seat has one colour, and no two share one")
    free = (colour for colour in _BROWN_LAST if colour not in taken)
    for people, colours in zip(realm.sides, wanted, strict=True):
        if not people.colour:
            people.colour.add(colours[0] if colours else next(free))
        realm.tell(ColourTaken(people.seat, people.colour.all[0].kind))
