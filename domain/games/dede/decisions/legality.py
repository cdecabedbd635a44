"""Whether a seat has any move of some kinds, so that a decision with none can be skipped."""

from domain.games.dede.realm import Realm
from domain.table import Action


def any_is_legal(realm: Realm, *actions: Action[Realm]) -> bool:
    return any(action.check(realm, *each) is None for action in actions for each in action.candidates(realm))
