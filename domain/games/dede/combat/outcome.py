"""Who wins a combat, and what becomes of the loser."""

from domain.games.dede.board import CROSSROADS, SQUARES
from domain.games.dede.facts import CombatFought, UnitSpared
from domain.games.dede.realm import Realm, Unit
from domain.games.dede.units.losses import eliminate, kill
from domain.games.dede.units.placing import may_place, place
from domain.games.dede.units.protection import is_protected


def decide_combat(
    realm: Realm, attacker: Unit, defender: Unit, *, attack: int, defence: int, origin: str
) -> None:
    """A tie goes to the defender. `origin` is where the attacker's move began; empty for one just born."""
    realm.tell(CombatFought(attacker.people.seat, attacker.tag, defender.tag, attack, defence))
    if attack > defence:
        _defeat(realm, defender)
    elif is_protected(attacker, defender):
        _retreat(realm, attacker, origin)
    else:
        _defeat(realm, attacker)


def _defeat(realm: Realm, loser: Unit) -> None:
    if realm.rule_of(loser.square).eliminates_losers:
        eliminate(realm, loser, loser.square.kind)
    else:
        kill(realm, loser, "combat")


def _retreat(realm: Realm, attacker: Unit, origin: str) -> None:
    """A protected loser goes back to where it began, or failing that to the Crossroads."""
    realm.tell(UnitSpared(*attacker.identity, "combat"))
    if origin and may_place(realm, attacker, SQUARES[origin]):
        place(realm, attacker, SQUARES[origin])
    elif attacker.square is CROSSROADS:
        attacker.mark(attacking=False)
    else:
        place(realm, attacker, CROSSROADS)
