"""Chance, Treasure and Vision: squares that give cards, gold or a look at the deck."""

from collections.abc import Sequence

from domain.games.dede.board import OF_KIND, SQUARES, Square
from domain.games.dede.cards.drawing import draw_cards
from domain.games.dede.content.commands import Command
from domain.games.dede.content.figures import MEGA_CHANCE_CARDS, RICH_GOLD, TREASURE_GOLD
from domain.games.dede.content.names import coins
from domain.games.dede.content.rights import Right
from domain.games.dede.decisions.choices import Offer
from domain.games.dede.facts import VisionHad
from domain.games.dede.gold import add_gold
from domain.games.dede.movement.storm import meet_any_storm
from domain.games.dede.realm import People, Powers, Realm, SquareRule, Unit
from domain.games.dede.units.placing import place
from domain.table import SquareName, Words, plural, say


class Chance(SquareRule[Realm]):
    def grant(self, powers: Powers, unit: Unit) -> None:
        powers.rights.add(Right.CHANCE)

    def outlook(self, realm: Realm, unit: Unit, square: Square) -> Words | None:
        return plural("draw a card", "draw {count} cards", _cards_drawn(unit.people, square))

    def on_arrive(self, realm: Realm, unit: Unit) -> None:
        people = unit.people
        draw_cards(realm, unit, _cards_drawn(people, unit.square))
        if people.obeys(Command.CHANCE_HOP) and not _is_mega(people, unit.square):
            realm.then(Hopping(people.seat, unit.tag, unit.square.key))


def _is_mega(people: People, square: Square) -> bool:
    return square.kind == "mega_chance" and not people.obeys(Command.NO_MEGA_CHANCE)


def _cards_drawn(people: People, square: Square) -> int:
    return MEGA_CHANCE_CARDS if _is_mega(people, square) or people.obeys(Command.TRIPLE_CHANCE) else 1


class Hopping(Offer):
    phase = "chance_hop"
    question = "chance_hop"
    tag: str
    square: str

    def options(self, realm: Realm) -> Sequence[str]:
        squares = OF_KIND["chance"] if realm.still_on(self.tag, self.square) else ()
        return [square.key for square in squares if not realm.at(square)]

    def prompt(self, realm: Realm) -> Words:
        return say(
            "{unit} may jump to an empty Chance square, where it draws no card.", unit=realm[self.tag].named
        )

    def label(self, realm: Realm, key: str) -> Words:
        return say("Jump to {square}", square=SquareName(key))

    def narrate(self, realm: Realm, key: str) -> Words:
        return say("{unit} jumps to {square}.", unit=realm[self.tag].named, square=SquareName(key))

    def choose(self, realm: Realm, key: str) -> None:
        place(realm, realm[self.tag], SQUARES[key])
        meet_any_storm(realm, self.tag, SQUARES[key])


class Treasure(SquareRule[Realm]):
    def outlook(self, realm: Realm, unit: Unit, square: Square) -> Words | None:
        return say("gain {gold}", gold=coins(self._gold_for(unit.people)))

    def on_arrive(self, realm: Realm, unit: Unit) -> None:
        add_gold(realm, unit.people, self._gold_for(unit.people))

    def _gold_for(self, people: People) -> int:
        return RICH_GOLD if people.obeys(Command.RICH_TREASURE) else TREASURE_GOLD


class Vision(SquareRule[Realm]):
    def outlook(self, realm: Realm, unit: Unit, square: Square) -> Words | None:
        return say("look at the top of the deck") if unit.people.gold else None

    def on_arrive(self, realm: Realm, unit: Unit) -> None:
        cards = realm.deck.peek(unit.people.gold, unit.people.seat)
        realm.tell(VisionHad(unit.people.seat, len(cards), cards))
