"""Battle of the Generals: every design and ability comes up, and games end before a reserve runs out."""

from collections.abc import Iterator

from bench.soaks import Soak
from domain.games.battle.abilities import Ability
from domain.games.battle.pool import POOL
from domain.table.referee import Referee, Result

_EMPTY_RESERVE = "empty reserve"


def _sightings(referee: Referee, result: Result) -> Iterator[str]:
    for told in result.facts:
        match told.name:
            case "card_deployed":
                yield told.data["card"]
            case "ability_worked":
                yield f"ability: {told.data['ability']}"
            case "cards_drawn" if not referee.facade(result.table).sides[told.data["seat"]].reserve:
                yield _EMPTY_RESERVE


SOAK = Soak(
    required=(*POOL, *(f"ability: {ability}" for ability in Ability)),
    sightings=_sightings,
    endings=("general_fell", "both_fell"),
    ending_share=0.9,
    too_late=(_EMPTY_RESERVE,),
)
