"""Who knows what. Views, logs, subscriptions, replays and bots all get what they show from here."""

from collections.abc import Collection, Mapping, Sequence
from enum import Enum
from typing import NamedTuple, TypeVar

from msgspec import Struct

from domain.shared.canonical import Json
from domain.table.actions import Audience
from domain.table.changes import came_and_went
from domain.table.facts import StoredFact
from domain.table.pieces import Piece, bare
from domain.table.state import Flow, Place, Seen, Table

T = TypeVar("T")

UNSEEN = "?"
"""The kind of a piece that a bot may not see."""

Sights = Mapping[str, Seen]
"""Who sees each zone of a game, by its name."""


class Sight(Enum):
    OWN = "own"
    """What the seat saw, or without a seat what is public."""
    HANDS = "hands"
    """An arbiter's: the seat's hand, or without a seat every hand. Never a pile, nor a peek at one."""
    OPEN = "open"
    """Everything."""
    SCRIBE = "scribe"
    """What is public, and at a physical table the choices of the seat, or without one of whoever is to act."""


class Viewer(NamedTuple):
    seat: int | None = None
    sight: Sight = Sight.OWN


SPECTATOR = Viewer()
OPEN = Viewer(sight=Sight.OPEN)

_EVERYONE, _OWNER, _OWN = Seen.EVERYONE, Seen.OWNER, Sight.OWN
"""Reading an enum's member is slow, and a difference does it for each zone."""


class ZoneView(Struct, frozen=True, gc=False):
    name: str
    seat: int | None
    size: int
    pieces: tuple[Piece, ...]


class CounterView(Struct, frozen=True, gc=False):
    name: str
    seat: int | None
    value: int


class Change(Struct, frozen=True, gc=False):
    """To one zone or one counter, as a viewer sees it. `value` is its new size or value."""

    zone: str | None
    counter: str | None
    seat: int | None
    value: int
    added: Sequence[Piece] = ()
    removed: Sequence[Piece] = ()


def viewers_of(
    seen: Seen, place: Place, shown: Collection[tuple[str, int | None, int]], seats: int
) -> set[int | None]:
    """The seats that see into a zone, and `None` if spectators do. `sees` says the same of one viewer."""
    if seen is _EVERYONE:
        return {None, *range(seats)}
    viewers: set[int | None] = {place[1]} if seen is _OWNER and place[1] is not None else set()
    if shown:
        viewers.update(seat for name, owner, seat in shown if (name, owner) == place)
    return viewers


def sees(viewer: Viewer, sights: Sights, table: Table, place: Place) -> bool:
    seen = sights[place[0]]
    seat, sight = viewer
    if seen is _EVERYONE:
        return True
    if sight is _OWN:
        return seat is not None and (
            (seen is _OWNER and place[1] == seat) or (*place, seat) in table.flow.shown
        )
    if sight is Sight.HANDS:
        return seen is _OWNER and seat in (None, place[1])
    return sight is Sight.OPEN


def zones_for(viewer: Viewer, sights: Sights, table: Table) -> list[ZoneView]:
    return [
        ZoneView(*place, len(pieces), pieces if sees(viewer, sights, table, place) else ())
        for place, pieces in table.zones.items()
    ]


def counters_of(table: Table) -> list[CounterView]:
    return [CounterView(*place, value) for place, value in table.counters.items()]


class Difference:
    """Between two tables. What every viewer sees alike is worked out once."""

    __slots__ = ("_after", "_before", "_changes", "_sights")

    def __init__(self, sights: Sights, before: Table, after: Table) -> None:
        self._sights, self._before, self._after = sights, before, after
        self._changes: list[Change | Place] | None = None

    def for_viewer(self, viewer: Viewer) -> list[Change]:
        """The difference between two of the viewer's own views, which therefore cannot leak."""
        if self._changes is None:
            self._changes = self._shared_changes()
        return [
            change
            for each in self._changes
            if (change := self._in_zone(viewer, viewer, each) if isinstance(each, tuple) else each)
            is not None
        ]

    def between_viewers(self, earlier: Viewer, later: Viewer) -> list[Change]:
        """For someone whose sight changes with the table."""
        zones = (self._in_zone(earlier, later, place) for place in self._after.zones)
        counters = (each for each in self.for_viewer(SPECTATOR) if each.counter is not None)
        return [*filter(None, zones), *counters]

    def _shared_changes(self) -> list[Change | Place]:
        """Each change to what is public, and the place of each zone that depends on the viewer."""
        sights, before, after = self._sights, self._before, self._after
        same_sight, old_zones, old_counters = (
            before.flow.shown == after.flow.shown,
            before.zones,
            before.counters,
        )
        changes: list[Change | Place] = []
        for place, pieces in after.zones.items():
            if same_sight and old_zones[place] is pieces:
                continue
            if sights[place[0]] is not _EVERYONE:
                changes.append(place)
            else:
                added, removed = came_and_went(old_zones[place], pieces)
                if added or removed:
                    changes.append(Change(place[0], None, place[1], len(pieces), added, removed))
        if old_counters != after.counters:
            changes += [
                Change(None, place[0], place[1], value)
                for place, value in after.counters.items()
                if old_counters[place] != value
            ]
        return changes

    def _in_zone(self, earlier: Viewer, later: Viewer, place: Place) -> Change | None:
        old, new = self._before.zones[place], self._after.zones[place]
        sights, before, after = self._sights, self._before, self._after
        is_seen = sees(later, sights, after, place)
        same_sight = earlier is later and before.flow.shown == after.flow.shown
        was_seen = is_seen if same_sight else sees(earlier, sights, before, place)
        if not (was_seen or is_seen):
            return Change(place[0], None, place[1], len(new), [], []) if len(old) != len(new) else None
        added, removed = came_and_went(old if was_seen else (), new if is_seen else ())
        is_changed = added or removed or len(old) != len(new)
        return Change(place[0], None, place[1], len(new), added, removed) if is_changed else None


def changes_for(viewer: Viewer, sights: Sights, before: Table, after: Table) -> list[Change]:
    return Difference(sights, before, after).for_viewer(viewer)


def fact_for(viewer: Viewer, fact: StoredFact) -> Json:
    """A fact's data, less the fields that the viewer may not know."""
    if not fact.seen_by:
        return fact.data
    return {name: value for name, value in fact.data.items() if _hears(viewer, fact.seen_by.get(name))}


def move_for(viewer: Viewer, notation: str, audiences: Sequence[Audience]) -> str:
    """A move's notation, less the arguments that the viewer may not know. No audiences: all are public."""
    if not audiences:
        return notation
    action, *arguments = notation.split()
    return " ".join([action, *arguments_for(viewer, arguments, audiences)])


def arguments_for(viewer: Viewer, arguments: Sequence[T], audiences: Sequence[Audience]) -> Sequence[T]:
    if not audiences:
        return arguments
    return [each for each, audience in zip(arguments, audiences, strict=True) if _hears(viewer, audience)]


def masked(seat: int, sights: Sights, table: Table) -> Table:
    """The table that a seat's bot is given."""
    return known_to(Viewer(seat), sights, table)


def known_to(viewer: Viewer, sights: Sights, table: Table, with_decision: bool = False) -> Table:
    """Hidden pieces are `UNSEEN`, and no step is shown, or at most the decision at hand."""
    flow = table.flow
    zones = {
        place: pieces if sees(viewer, sights, table, place) else (bare(UNSEEN),) * len(pieces)
        for place, pieces in table.zones.items()
    }
    known = Flow(
        steps=flow.steps[-1:] if with_decision else (),
        phase=flow.phase,
        to_act=flow.to_act,
        pending=flow.pending,
        turn=flow.turn,
        active=flow.active,
    )
    return Table(zones, table.counters, known)


def _hears(viewer: Viewer, audience: Sequence[int] | None) -> bool:
    if audience is None:
        return True
    return viewer.seat in audience if viewer.sight is _OWN else viewer.sight is Sight.OPEN
