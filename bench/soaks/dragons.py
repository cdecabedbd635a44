"""Game of Dragons: every hero and every terrain effect is used, and games end by emptying the lair's piles."""

from collections.abc import Iterator

from bench.soaks import Soak
from domain.games.dragons.calling import HERO_SOURCES
from domain.games.dragons.heroes import HEROES
from domain.games.dragons.kingdom import Kingdom
from domain.games.dragons.terrain_effects import LARGER_REFILL, WIDER_EXPLORATION
from domain.games.dragons.terrains import EXPLORE, REFILL, TERRAINS
from domain.games.dragons.turn import Acting
from domain.table.referee import Referee, Result


def _terrain_effects() -> Iterator[str]:
    for name, terrain in TERRAINS.items():
        yield from (f"{name}: {effect}" for effect in (*terrain.effects, *terrain.hero_lines))
        if terrain.refill != REFILL:
            yield f"{name}: {LARGER_REFILL}"
        if terrain.explore != EXPLORE:
            yield f"{name}: {WIDER_EXPLORATION}"


def _sightings(referee: Referee, result: Result) -> Iterator[str]:
    for told in result.facts:
        match told.name:
            case "hero_used":
                yield told.data["hero"]
                if terrain := told.data.get("terrain"):
                    yield f"{terrain}: {told.data['hero']}"
            case "terrain_used":
                yield f"{told.data['terrain']}: {told.data['effect']}"
            case "guardian_scored":
                yield "guardian"
            case "knight_protected":
                yield "knight"
    if result.table.flow.phase == Acting.phase and _knight_bars_a_move(referee.facade(result.table)):
        yield "knight"


def _knight_bars_a_move(kingdom: Kingdom) -> bool:
    """Outside a storm the Knight leaves no fact: he acts by forbidding a move that could be paid for."""
    shielded = [rival.seat for rival in kingdom.others(kingdom.active) if rival.has_knight]
    return bool(shielded) and any(
        target[0] in shielded
        and power.check(kingdom, *target) is None
        and power.price_of(*target).ways(kingdom.active.wealth)
        and HERO_SOURCES[hero].check(kingdom, power, target) is not None
        for hero in kingdom.active.unused_heroes
        for power in HERO_SOURCES[hero].powers(kingdom.terrain_name)
        if power.aims_at_a_seat
        for target in power.targets(kingdom)
    )


SOAK = Soak(required=(*HEROES, *_terrain_effects()), sightings=_sightings, endings=("five_empty_piles",))
