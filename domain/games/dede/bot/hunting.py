"""A fiercer way to play: once its pawns are born the Chief takes a creature, which hunts the enemy's dragons."""

from collections.abc import Mapping

from domain.games.dede.board import OF_KIND, Square
from domain.games.dede.bot.appraisal import Appraisal, errands, stake, steps_to
from domain.games.dede.bot.choosing import Chooser
from domain.games.dede.realm import Realm, Unit
from domain.games.dede.units.stopping import others_on

_DEN_WORTH = 70
_OUT_OF_REACH = 100
_CHASE = 0.3
"""The worth of a step towards prey, against a pawn's step."""
_AMBUSH = "belly_1"
"""Where a creature with no prey waits for it to leave the tail."""
DENS = [square for square in OF_KIND["creature_control"] if not square.is_shortcut]


def prey_of(realm: Realm, creature: Unit) -> list[Unit]:
    """No unit goes back into the tail."""
    rivals = realm.rivals(creature.people)
    return [
        unit
        for rival in rivals
        for unit in realm.units(rival)
        if unit.is_dragon and not unit.square.in_tail and unit.square.kind != "door"
    ]


class _Hunt(Appraisal):
    def __init__(self, realm: Realm, unit: Unit) -> None:
        self._prey = [] if unit.is_dragon else prey_of(realm, unit)
        if not unit.is_dragon:
            self._harm_divisor = 0.5
        super().__init__(realm, unit)

    def _goals_of_the_chief(self) -> Mapping[str, int]:
        realm, chief = self._realm, self._unit
        if (wanted := errands(realm, chief)) is not None:
            return wanted
        lost = {marker.word("square") for marker in realm.lost_creatures}
        return {
            den.key: _DEN_WORTH for den in DENS if den.key not in lost and not others_on(realm, chief, den)
        }

    def _worth_of(self, square: Square) -> float:
        if self._unit.is_dragon:
            return super()._worth_of(square)
        pulls = (
            stake(unit) / 2 - steps_to(unit.square.key).get(square.key, _OUT_OF_REACH) for unit in self._prey
        )
        return _CHASE * max(pulls, default=-steps_to(_AMBUSH).get(square.key, 0))


hunt = Chooser(_Hunt)
