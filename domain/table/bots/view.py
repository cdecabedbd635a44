"""A table as one viewer sees it, for a bot to read."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from domain.shared.canonical import Json, plain
from domain.table.game import Game, as_shown
from domain.table.pieces import Piece
from domain.table.state import Outcome, Place, Table
from domain.table.visibility import Viewer, zones_for


class View(Struct, frozen=True):
    """Zones and counters are keyed by name and seat, as in `view.sizes["deck", 1]`. A shared one's seat is None."""

    seat: int | None
    phase: str
    turn: int
    active: int
    to_act: tuple[int, ...]
    pending: Json | None
    pieces: Mapping[Place, tuple[Piece, ...]]
    """Empty for a zone that the viewer cannot see into."""
    sizes: Mapping[Place, int]
    counters: Mapping[Place, int]
    outcome: Outcome | None


def view_of(game: Game[Any], table: Table, seat: int | None) -> View:
    flow, zones = table.flow, zones_for(Viewer(seat), game.sights, table)
    return View(
        seat=seat,
        phase=flow.phase,
        turn=flow.turn,
        active=flow.active,
        to_act=flow.to_act,
        pending=flow.pending and as_shown(game, plain(flow.pending)),
        pieces={(zone.name, zone.seat): zone.pieces for zone in zones},
        sizes={(zone.name, zone.seat): zone.size for zone in zones},
        counters=dict(table.counters),
        outcome=flow.outcome,
    )
