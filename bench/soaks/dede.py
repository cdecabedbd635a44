"""Dédé le Dragon: every kind of square takes effect, and the bot's games are won before the round cap."""

from collections.abc import Iterator

from bench.soaks import Setup, Soak
from domain.games.dede.board import SQUARE_TEXTS, SQUARES
from domain.games.dede.options import OPTIONAL_RULES
from domain.games.dede.realm import Powers, Realm
from domain.table import Json
from domain.table.referee import Referee, Result

_BY_FACT = {
    "fork_taken": "fork",
    "trial_ended": "door",
    "vision_had": "vision",
    "storm_raised": "storm",
    "command_given": "creator",
}
_BY_CAPTOR = {"prison": "prison", "trap": "trap", "sleep": "sleep", "snake": "snake_control"}
_FATAL = ("death", "bridge", "dragon_nest", "eye")
_TRIGGERED_BY_A_STOP = ("nature", "crossroads", "treasure", "replay", "teleport", "balance", "extinction")
"""These have no fact of their own that every stop tells."""


def _sightings(referee: Referee, result: Result) -> Iterator[str]:
    realm: Realm = referee.facade(result.table)
    yield from _told(result)
    yield from _triggered(realm, result)
    yield from _held(realm)


def _told(result: Result) -> Iterator[str]:
    for told in result.facts:
        match told.name:
            case "creature_appeared":
                yield "call" if told.data["unit"] == "chimera" else "creature_control"
            case "unit_held" if told.data["by"] in _BY_CAPTOR:
                yield _BY_CAPTOR[told.data["by"]]
            case "unit_died" | "unit_eliminated" if told.data["cause"] in _FATAL:
                yield told.data["cause"]
            case "boon_chosen" if told.data["source"] == "magic":
                yield "magic"
            case name if name in _BY_FACT:
                yield _BY_FACT[name]


def _triggered(realm: Realm, result: Result) -> Iterator[str]:
    """A stop counts only if neither a combat nor the storm can have come between it and the square."""
    is_contested = realm.table.phase == "combat" or any(told.name == "combat_fought" for told in result.facts)
    stormy = {unit.piece.word("storm_square") for unit in realm.all_units}
    for told in () if is_contested else result.facts:
        if told.name == "unit_moved":
            square = SQUARES[told.data["path"][-1]]
            if square.kind in _TRIGGERED_BY_A_STOP and square.key not in stormy:
                yield square.kind


def _held(realm: Realm) -> Iterator[str]:
    """The squares that are giving their holders some power."""
    nothing = Powers()
    for unit in realm.all_units:
        realm.rule_of(unit.square).grant(given := Powers(), unit)
        if given != nothing and not unit.piece.has("attacking"):
            yield unit.square.kind


_EVERY_RULE = dict.fromkeys(OPTIONAL_RULES, True)


def _board(seat: int, control: str, *pawns: str) -> Json:
    chief = {"kind": "chief", "marks": {"square": control, "frozen": 20}}
    return {
        "name": "board",
        "seat": seat,
        "pieces": [chief, *({"kind": "pawn", "marks": {"square": key}} for key in pawns)],
    }


_IN_THE_HEAD = {
    "zones": [
        _board(0, "hind_leg_2_2", "horn_shortcut_1", "brow_4"),
        _board(1, "lower_horn_2", "horn_shortcut_7", "upper_horn_17"),
    ]
}
"""The horn's shortcut is closed to anyone without a control, so random play from birth all but never enters it."""

SOAK = Soak(
    required=tuple(SQUARE_TEXTS),
    sightings=_sightings,
    endings=("all_pawns_out", "last_standing", "creator"),
    ending_share=0.9,
    setups=(
        Setup(2),
        Setup(3),
        Setup(4),
        # The bot keeps to the road, so it takes random seats to reach the ends of the limbs.
        Setup(4, {**_EVERY_RULE, "dragons": 3}, random_seats=range(4)),
        Setup(2, {"dragons": 3}, random_seats=range(2), position=_IN_THE_HEAD),
    ),
)
