"""Alliance, Balance and Extinction: squares that single out one opponent."""

from collections.abc import Sequence

from domain.games.dede.board import Square
from domain.games.dede.content.names import a_dragon
from domain.games.dede.decisions.choices import Choice, Offer
from domain.games.dede.facts import AllianceMade, BonusExtinguished, CardsBalanced
from domain.games.dede.gold import add_gold
from domain.games.dede.realm import BONUS_KINDS, People, Powers, Realm, SquareRule, Unit
from domain.games.dede.units.losses import recover
from domain.table import SeatName, Words, say


class Alliance(SquareRule[Realm]):
    def grant(self, powers: Powers, unit: Unit) -> None:
        if ally := unit.piece.word("ally"):
            powers.ally = int(ally)

    def outlook(self, realm: Realm, unit: Unit, square: Square) -> Words | None:
        return say("name an ally")

    def on_arrive(self, realm: Realm, unit: Unit) -> None:
        realm.then(Allying(unit.people.seat, unit.tag))


class Allying(Choice):
    phase = "alliance"
    question = "alliance"
    tag: str

    def options(self, realm: Realm) -> Sequence[str]:
        return [str(rival.seat) for rival in realm.rivals(realm.active)]

    def prompt(self, realm: Realm) -> Words:
        return say("Choose an ally. Neither of you can attack the other while you hold the Alliance.")

    def label(self, realm: Realm, seat: str) -> Words:
        return say("Ally with {rival}", rival=SeatName(int(seat)))

    def narrate(self, realm: Realm, seat: str) -> Words:
        return say("{seat} chooses {rival} as an ally.", seat=self.chooser, rival=SeatName(int(seat)))

    def choose(self, realm: Realm, seat: str) -> None:
        realm[self.tag].mark(ally=seat)
        realm.tell(AllianceMade(self.seat, int(seat)))


class Balance(SquareRule[Realm]):
    def outlook(self, realm: Realm, unit: Unit, square: Square) -> Words | None:
        return say("even things out with an opponent")

    def on_arrive(self, realm: Realm, unit: Unit) -> None:
        realm.then(Balancing(unit.people.seat))


class Balancing(Offer):
    phase = "balance"
    question = "balance"

    def options(self, realm: Realm) -> Sequence[str]:
        people, options = realm.active, list[str]()
        for rival in realm.rivals(people):
            lost = people.eliminated.kinds() if len(people.eliminated) > len(rival.eliminated) else []
            options += (f"{rival.seat} {domain}" for domain in ("gold", "cards", *lost))
        return options

    def prompt(self, realm: Realm) -> Words:
        return say("You may even out one thing with one opponent: gold, secret cards or eliminated dragons.")

    def label(self, realm: Realm, seat: str, domain: str) -> Words:
        rival = SeatName(int(seat))
        if domain == "gold":
            return say("Pool and halve gold with {rival}", rival=rival)
        if domain == "cards":
            return say("Even out secret cards with {rival}", rival=rival)
        return say(
            "Recover {dragon}, having lost more dragons than {rival}", dragon=a_dragon(domain), rival=rival
        )

    def narrate(self, realm: Realm, seat: str, domain: str) -> Words:
        rival = SeatName(int(seat))
        if domain == "gold":
            return say("{seat} pools and halves gold with {rival}.", seat=self.chooser, rival=rival)
        if domain == "cards":
            return say("{seat} evens out secret cards with {rival}.", seat=self.chooser, rival=rival)
        return say("{seat} evens out eliminated dragons with {rival}.", seat=self.chooser, rival=rival)

    def choose(self, realm: Realm, seat: str, domain: str) -> None:
        people, rival = realm.active, realm.sides[int(seat)]
        if domain == "gold":
            add_gold(realm, people, -add_gold(realm, rival, (people.gold + rival.gold) // 2 - rival.gold))
        elif domain == "cards":
            _even_out(realm, *sorted((people, rival), key=lambda each: len(each.hand)))
        else:
            recover(realm, people, domain)


def _even_out(realm: Realm, poorer: People, richer: People) -> None:
    count = (len(richer.hand) - len(poorer.hand)) // 2
    if cards := [richer.hand.move(richer.hand.at_random(), poorer.hand).kind for _ in range(count)]:
        realm.tell(CardsBalanced(poorer.seat, richer.seat, count, cards))


class Extinction(SquareRule[Realm]):
    def outlook(self, realm: Realm, unit: Unit, square: Square) -> Words | None:
        has_target = unit.people.extinctions and any(rival.bonuses for rival in realm.rivals(unit.people))
        return say("cancel an opponent's exit bonus") if has_target else None

    def on_arrive(self, realm: Realm, unit: Unit) -> None:
        if unit.people.extinctions:
            realm.then(Extinguishing(unit.people.seat))


class Extinguishing(Choice):
    phase = "extinction"
    question = "extinction"

    def options(self, realm: Realm) -> Sequence[str]:
        return [str(rival.seat) for rival in realm.rivals(realm.active) if rival.bonuses]

    def prompt(self, realm: Realm) -> Words:
        return say("Choose the opponent who loses their largest exit bonus.")

    def label(self, realm: Realm, seat: str) -> Words:
        bonus = BONUS_KINDS[_largest_bonus(realm.sides[int(seat)])]
        return say("Cancel {rival}'s exit bonus of +{bonus}", rival=SeatName(int(seat)), bonus=bonus)

    def narrate(self, realm: Realm, seat: str) -> Words:
        return say("{seat} turns Extinction on {rival}.", seat=self.chooser, rival=SeatName(int(seat)))

    def choose(self, realm: Realm, seat: str) -> None:
        rival = realm.sides[int(seat)]
        largest = _largest_bonus(rival)
        rival.bonuses.remove(largest)
        realm.active.extinctions -= 1
        realm.tell(BonusExtinguished(rival.seat, BONUS_KINDS[largest]))


def _largest_bonus(people: People) -> str:
    return max(people.bonuses.kinds(), key=BONUS_KINDS.__getitem__)
