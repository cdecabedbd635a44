"""Who wins a combat, and what becomes of the loser."""

from domain.games.dede.realm import Realm, Unit
from domain.games.dede.units.losses import eliminate, kill


def defeat(realm: Realm, loser: Unit) -> None:
    if realm.behaviour(loser.square).eliminates_losers:
        eliminate(realm, loser, loser.square.kind)
    else:
        kill(realm, loser, "combat")
