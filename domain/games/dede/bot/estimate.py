"""How the strong bot judges a race. `python -m bench.fitting dede` fits the weights."""

from collections import defaultdict
from math import log

from domain.games.dede.board import CROSSROADS, DOOR
from domain.games.dede.bot.appraisal import EGGS, progress, steps_to
from domain.games.dede.bot.hunting import DENS, hunt
from domain.games.dede.bot.weights import WEIGHTS
from domain.games.dede.content.rights import Right
from domain.games.dede.ending import exits_needed
from domain.games.dede.realm import People, Realm, Unit
from domain.table import Estimator

_RUN = progress(DOOR) + 10
"""A pawn's whole run in steps, with an allowance for the door's trial."""
_FAR = 40
_TELLING_RIGHTS = (Right.PEACE, Right.KEY, Right.PRECISION, Right.FORK_CONTROL, Right.SHORTCUT_CONTROL)


def _share_run(realm: Realm, people: People) -> float:
    running = sum(progress(unit.square) for unit in realm.units(people) if unit.kind == "pawn")
    return min((people.exits + running / _RUN) / exits_needed(realm), 1)


def _stage(realm: Realm) -> float:
    return max(_share_run(realm, people) for people in realm.sides)


def _features(realm: Realm, people: People) -> dict[str, float]:
    if people.out:
        return {"out": 1}
    powers, units, needed = realm.powers(people), realm.units(people), exits_needed(realm)
    unborn, best_die = people.reserve.count("pawn"), max(powers.dice).faces
    pace = (0.4 * best_die + powers.move_bonus + 1) * (powers.dragon_moves or 1)
    hunters = [unit for rival in realm.rivals(people) for unit in realm.units(rival) if not unit.is_dragon]
    found: dict[str, float] = defaultdict(
        float, dict.fromkeys(powers.rights.intersection(_TELLING_RIGHTS), 1)
    )
    for unit in units:
        if unit.kind == "pawn":
            _add_pawn(found, unit, 1 / needed, hunters)
        elif unit.kind == "chief":
            _add_chief(found, unit, unborn, hunters)
        else:
            found["creature"] = 1
            found["creatures"] += 1
    share = _share_run(realm, people)
    return {
        **dict(sorted(found.items())),
        "to_move": people is realm.active,
        "share_run": share,
        "log_turns_left": log((1.02 - share) * needed * _RUN / pace + 1),
        "exits": people.exits / needed,
        "unborn": unborn / needed,
        "can_hatch": unborn / needed * (Right.EGG in powers.rights),
        "log_best_die": log(best_die),
        "log_pace": log(pace),
        "combat_bonus": powers.combat_bonus + powers.mushrooms,
        "spiders": powers.spiders,
        "gold": min(people.gold, 8),
        "cards": len(people.hand),
        "eliminated": len(people.eliminated),
        "chief_eliminated": "chief" in people.eliminated,
        "door_failures": people.door_failures,
    }


def _add_pawn(found: dict[str, float], pawn: Unit, share: float, hunters: list[Unit]) -> None:
    stake = share * progress(pawn.square) / _RUN
    found["pawns_held"] += share * pawn.is_held
    found["pawns_frozen"] += share * ("frozen" in pawn.marks or "bitten" in pawn.marks)
    found["pawns_at_the_door"] += share * (pawn.square is DOOR)
    found["pawns_in_the_tail"] += share * pawn.square.in_tail
    found["strung_out"] += stake * progress(pawn.square) / _RUN
    found["stake_hunted"] += stake * _danger(pawn, hunters)


def _add_chief(found: dict[str, float], chief: Unit, unborn: int, hunters: list[Unit]) -> None:
    here = chief.square.key
    found["chief"] = 1
    found["chief_held"] = chief.is_held
    found["chief_hunted"] = _danger(chief, hunters)
    found["chief_in_the_tail"] = chief.square.in_tail
    den = min(steps_to(den.key).get(here, _FAR) for den in DENS)
    found["chief_from_a_den" if not unborn else "busy_chief_from_a_den"] = min(den, _FAR) / _FAR
    if unborn:
        eggs = (egg for egg in EGGS if not egg.colour or egg.colour in chief.people.colour)
        found["chief_from_an_egg"] = min(_FAR, *(steps_to(egg.key).get(here, _FAR) for egg in eggs)) / _FAR


def _danger(unit: Unit, hunters: list[Unit]) -> float:
    """1 within a creature's move, and less for each further move that the nearest needs."""
    if not hunters or unit.square.in_tail or unit.square in (CROSSROADS, DOOR):
        return 0
    steps = min(steps_to(unit.square.key).get(hunter.square.key, _FAR) for hunter in hunters)
    return min(10 / max(steps, 1), 1) ** 2


ESTIMATOR = Estimator(
    _features, WEIGHTS, _stage, turns=1, effort=40, width=12, policy=hunt, confidence=1.4, calibration=0.73
)
