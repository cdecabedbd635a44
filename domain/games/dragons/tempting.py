"""The moves that a ruler might try in vain, so that each card in hand has a move or a reason why not."""

from collections.abc import Iterator

from domain.games.dragons.actions.raise_dragon import RAISE, RECIPES, RaiseDragon
from domain.games.dragons.cards import SMALL
from domain.games.dragons.kingdom import Kingdom
from domain.games.dragons.paying.paid_action import PaidAction
from domain.games.dragons.paying.power import Power, Target
from domain.games.dragons.turn import Acting
from domain.table import Decision


def tempting_moves(kingdom: Kingdom) -> Iterator[str]:
    """Each names its cards, so that a client can tell which cards in hand it concerns."""
    decision = kingdom.table.decision(Decision)
    offers = [
        move
        for action in decision.actions
        if isinstance(action, PaidAction)
        for power, target, move in action.unmet_offers(kingdom)
        if _is_of_interest(kingdom, power, target)
    ]
    yield from offers
    mentioned = {word for move in offers for word in move.split()}
    for element in kingdom.active.hand.kinds():
        if element not in mentioned:
            # While acting, its dragon can be raised, by a move that may name no card. Offering the one card
            # is refused with the payments that would do.
            cards = (element,) if isinstance(decision, Acting) else RECIPES[SMALL[element]].kinds
            yield RAISE.notation((SMALL[element], *cards))


def _is_of_interest(kingdom: Kingdom, power: Power, target: Target) -> bool:
    """Where there is a whole range of dragons to raise, only those that the ruler holds something towards."""
    if isinstance(power, RaiseDragon) and len(power.prices) > 1:
        return bool(power.price_of(*target).held(kingdom.active.wealth))
    return True
