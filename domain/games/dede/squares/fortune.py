"""Chance, Treasure and Vision: squares that give cards, gold or a look at the deck."""

from domain.games.dede.board import OF_KIND, SQUARES
from domain.games.dede.cards.drawing import draw_cards
from domain.games.dede.content.commands import Command
from domain.games.dede.content.figures import MEGA_CHANCE_CARDS, RICH_GOLD, TREASURE_GOLD
from domain.games.dede.content.rights import Right
from domain.games.dede.decisions.choices import Labels, Offer
from domain.games.dede.facts import VisionHad
from domain.games.dede.gold import add_gold
from domain.games.dede.realm import Powers, Realm, SquareRule, Unit
from domain.games.dede.units.placing import place


class Chance(SquareRule[Realm]):
    def grant(self, powers: Powers, unit: Unit) -> None:
        powers.rights.add(Right.CHANCE)

    def on_arrive(self, realm: Realm, unit: Unit) -> None:
        people = unit.people
        is_mega = unit.square.kind == "mega_chance" and not people.obeys(Command.NO_MEGA_CHANCE)
        draw_cards(realm, unit, MEGA_CHANCE_CARDS if is_mega or people.obeys(Command.TRIPLE_CHANCE) else 1)
        if people.obeys(Command.CHANCE_HOP) and not is_mega:
            realm.then(Hopping(people.seat, unit.tag, unit.square.key))


class Hopping(Offer):
    phase = "chance_hop"
    rule = "choose an empty chance square to jump to"
    tag: str
    square: str

    def options(self, realm: Realm) -> Labels:
        squares = OF_KIND["chance"] if realm.still_on(self.tag, self.square) else ()
        return {square.key: f"Jump to {square.key}" for square in squares if not realm.at(square)}

    def choose(self, realm: Realm, key: str) -> None:
        place(realm, realm[self.tag], SQUARES[key])


class Treasure(SquareRule[Realm]):
    def on_arrive(self, realm: Realm, unit: Unit) -> None:
        add_gold(realm, unit.people, RICH_GOLD if unit.people.obeys(Command.RICH_TREASURE) else TREASURE_GOLD)


class Vision(SquareRule[Realm]):
    def on_arrive(self, realm: Realm, unit: Unit) -> None:
        cards = realm.deck.peek(unit.people.gold, unit.people.seat)
        realm.tell(VisionHad(unit.people.seat, len(cards), cards))
