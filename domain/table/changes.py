"""What turns one table into another, as it is stored. Folding changes needs no rules and no chance."""

from collections.abc import Collection, Iterable, Sequence
from itertools import compress, count
from operator import ne

import msgspec
from msgspec.structs import asdict, astuple

from domain.shared.canonical import Json, plain
from domain.table.pieces import Piece, restored
from domain.table.state import Flow, Table

Pieces = tuple[Piece, ...]


def changes_between(before: Table, after: Table, piles: Collection[str]) -> list[Json]:
    """`piles` names the zones that have an order."""
    changes: list[Json] = []
    old_zones = before.zones
    for place, pieces in after.zones.items():
        if (old := old_zones[place]) is not pieces and old != pieces:
            difference = _splice(old, pieces) if place[0] in piles else _exchange(old, pieces)
            changes.append({"zone": place[0], "seat": place[1], **difference})
    if before.counters != after.counters:
        for place, value in after.counters.items():
            if before.counters[place] != value:
                changes.append({"counter": place[0], "seat": place[1], "value": value})
    if before.flow != after.flow:
        both = zip(Flow.__struct_fields__, astuple(before.flow), astuple(after.flow), strict=True)
        changes.append({"flow": {name: new for name, old, new in both if new != old}})
    stored: list[Json] = plain(changes)
    return stored


def contents(table: Table) -> list[Json]:
    """The changes that give this table from an empty one. Unlike `changes_between`, it needs nothing of the game."""
    changes: list[Json] = [
        {"zone": name, "seat": seat, **_splice((), pieces)}
        for (name, seat), pieces in table.zones.items()
        if pieces
    ]
    changes += (
        {"counter": name, "seat": seat, "value": n} for (name, seat), n in table.counters.items() if n
    )
    stored: list[Json] = plain([*changes, {"flow": table.flow}])
    return stored


def fold(table: Table, changes: Sequence[Json]) -> Table:
    if not changes:
        return table
    zones, counters, flow = dict(table.zones), dict(table.counters), table.flow
    for change in changes:
        if "zone" in change:
            place = change["zone"], change["seat"]
            zones[place] = _changed(zones.get(place, ()), change)
        elif "counter" in change:
            counters[change["counter"], change["seat"]] = change["value"]
        else:
            flow = msgspec.convert(asdict(flow) | change["flow"], Flow)
    return Table(zones, counters, flow)


def takes_from_a_pile(changes: Iterable[Json]) -> bool:
    return any(change.get("cut") for change in changes)


def came_and_went(old: Pieces, new: Pieces) -> tuple[list[Piece], list[Piece]]:
    """The pieces only in `new`, and those only in `old`, counting copies."""
    if not (old and new):
        return list(new), list(old)
    alike = next(compress(count(), map(ne, old, new)), min(len(old), len(new)))
    old, new = old[alike:], new[alike:]
    if old == new[1:] or new == old[1:]:  # As after most moves, in a zone that is kept sorted.
        return ([*new[:1]], []) if len(new) > len(old) else ([], [*old[:1]])
    came, went = [], list(old)
    for piece in new:
        if piece in went:
            went.remove(piece)
        else:
            came.append(piece)
    return came, went


def _exchange(old: Pieces, new: Pieces) -> Json:
    (came, went), change = came_and_went(old, new), {}
    if came:
        change["added"] = list(map(Piece.stored, came))
    if went:
        change["removed"] = list(map(Piece.stored, went))
    return change


def _splice(old: Pieces, new: Pieces) -> Json:
    """Replace `cut` pieces, from index `at`, with those in `put`."""
    drawn = len(old) - len(new)
    if drawn > 0 and old[drawn:] == new:
        return {"at": 0, "cut": drawn}
    shorter = min(len(old), len(new))
    head = next((i for i in range(shorter) if old[i] != new[i]), shorter)
    tail = next((i for i in range(shorter - head) if old[-1 - i] != new[-1 - i]), shorter - head)
    put = [piece.stored() for piece in new[head : len(new) - tail]]
    return {"at": head, "cut": len(old) - head - tail, "put": put}


def _changed(pieces: Pieces, change: Json) -> Pieces:
    if "at" in change:
        at, put = change["at"], tuple(map(restored, change["put"])) if "put" in change else ()
        return pieces[:at] + put + pieces[at + change["cut"] :]
    kept = list(pieces)
    for stored in change.get("removed", ()):
        kept.remove(restored(stored))
    kept.extend(map(restored, change.get("added", ())))
    return tuple(sorted(kept))
