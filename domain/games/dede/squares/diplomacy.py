"""Alliance, Balance and Extinction: squares that single out one opponent."""

from domain.games.dede.decisions.choices import Choice, Labels, Offer
from domain.games.dede.facts import AllianceMade, BonusExtinguished, CardsBalanced
from domain.games.dede.gold import add_gold
from domain.games.dede.realm import BONUS_KINDS, People, Powers, Realm, SquareRule, Unit
from domain.games.dede.units.losses import recover


class Alliance(SquareRule[Realm]):
    def grant(self, powers: Powers, unit: Unit) -> None:
        if ally := unit.piece.word("ally"):
            powers.ally = int(ally)

    def on_arrive(self, realm: Realm, unit: Unit) -> None:
        realm.then(Allying(unit.people.seat, unit.tag))


class Allying(Choice):
    phase = "alliance"
    rule = "choose an opponent's seat to be your ally"
    tag: str

    def options(self, realm: Realm) -> Labels:
        return {str(rival.seat): f"Ally with seat {rival.seat}" for rival in realm.rivals(realm.active)}

    def choose(self, realm: Realm, seat: str) -> None:
        realm[self.tag].mark(ally=seat)
        realm.tell(AllianceMade(self.seat, int(seat)))


class Balance(SquareRule[Realm]):
    def on_arrive(self, realm: Realm, unit: Unit) -> None:
        realm.then(Balancing(unit.people.seat))


class Balancing(Offer):
    phase = "balance"
    rule = "choose an opponent's seat and what to even out: gold, cards, or a dragon if you have lost more"

    def options(self, realm: Realm) -> Labels:
        people, options = realm.active, {}
        for rival in realm.rivals(people):
            options[f"{rival.seat} gold"] = f"Pool and halve gold with seat {rival.seat}"
            options[f"{rival.seat} cards"] = f"Even out secret cards with seat {rival.seat}"
            for kind in people.eliminated.kinds() if len(people.eliminated) > len(rival.eliminated) else ():
                options[f"{rival.seat} {kind}"] = f"Recover a {kind}, having lost more than seat {rival.seat}"
        return options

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
    def on_arrive(self, realm: Realm, unit: Unit) -> None:
        if unit.people.extinctions:
            realm.then(Extinguishing(unit.people.seat))


class Extinguishing(Choice):
    phase = "extinction"
    rule = "choose the seat of an opponent who has an exit bonus"

    def options(self, realm: Realm) -> Labels:
        rivals = (rival for rival in realm.rivals(realm.active) if rival.bonuses)
        return {str(rival.seat): f"Cancel seat {rival.seat}'s largest exit bonus" for rival in rivals}

    def choose(self, realm: Realm, seat: str) -> None:
        rival = realm.sides[int(seat)]
        largest = max(rival.bonuses.kinds(), key=BONUS_KINDS.__getitem__)
        rival.bonuses.remove(largest)
        realm.active.extinctions -= 1
        realm.tell(BonusExtinguished(rival.seat, BONUS_KINDS[largest]))
