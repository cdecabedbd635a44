"""Gaining and losing gold."""

from domain.games.dede.facts import GoldChanged
from domain.games.dede.realm import People, Realm


def add_gold(realm: Realm, people: People, amount: int) -> int:
    """Gold never goes below 0. Returns the change that was made, which may be less than was asked."""
    if amount := max(amount, -people.gold):
        people.gold += amount
        realm.tell(GoldChanged(people.seat, amount))
    return amount
