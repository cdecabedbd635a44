"""Zones and counters: how a game declares them, and how its rules handle them."""

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from operator import itemgetter
from typing import Any, Protocol, Self, overload

from domain.shared.messages import say
from domain.table.draft import Draft
from domain.table.faults import GameFault, impossible
from domain.table.pieces import Mark, Piece, bare
from domain.table.state import Place, Seen
from domain.table.visibility import viewers_of

_KIND = itemgetter(0)
_EVERYONE, _NOBODY = Seen.EVERYONE, Seen.NOBODY
"""Reading an enum's member is slow, and moving a piece does it several times."""
_MOST_ROUTES_KEPT = 1024


class Holder(Protocol):
    """What zones and counters are declared on: one seat's side, or the whole game for shared ones."""

    table: Draft

    @property
    def seat(self) -> int | None: ...


class Zone:
    """Declares a zone. Reading the attribute gives its `Pieces`.

    `holds` is the kinds that may lie there. Pieces in a zone that is `in_play` have tags, and may carry
    the `marks` named, each an `int`, `bool`, `str` or `tuple` of texts. Rules before version `since` lack the zone.
    """

    def __init__(
        self,
        seen: Seen,
        holds: Collection[str],
        *,
        in_play: bool = False,
        marks: Mapping[str, type] = {},
        since: int = 1,
    ) -> None:
        if (in_play or marks) and seen is not Seen.EVERYONE:
            raise GameFault("only a zone that everyone sees can be in play: tags would betray hidden pieces")
        self.seen = seen
        self.holds = frozenset(holds)
        self.in_play = in_play or bool(marks)
        self.marks = marks
        self.since = since

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, holder: None, owner: type) -> Self: ...
    @overload
    def __get__(self, holder: Holder, owner: type) -> "Pieces": ...
    def __get__(self, holder: Holder | None, owner: type) -> "Self | Pieces":
        if holder is None:
            return self
        table = holder.table
        pieces = (table.pieces_type or Pieces)(table, self, holder.seat)
        setattr(holder, self.name, pieces)
        return pieces


class Counter:
    """Declares a public number that starts at 0. Read and assign it like any attribute.

    `least` and `most` bound what a set-up position may give it. Rules before version `since` lack it.
    """

    def __init__(self, least: int = 0, most: int = 1_000_000, *, since: int = 1) -> None:
        self.least, self.most, self.since = least, most, since

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, holder: None, owner: type) -> Self: ...
    @overload
    def __get__(self, holder: Holder, owner: type) -> int: ...
    def __get__(self, holder: Holder | None, owner: type) -> Self | int:
        return self if holder is None else holder.table.counters[self.name, holder.seat]

    def __set__(self, holder: Holder, value: int) -> None:
        holder.table.counters[self.name, holder.seat] = value


class Pieces:
    """The pieces in one zone of a draft. A piece is named by its kind, or in play by the `Piece` itself."""

    __slots__ = ("_place", "_table", "seat", "zone")

    def __init__(self, table: Draft, zone: Zone, seat: int | None) -> None:
        self._table: Draft = table
        self._place: Place = zone.name, seat
        self.zone = zone
        self.seat = seat

    @property
    def all(self) -> tuple[Piece, ...]:
        """A snapshot. The tuple is the same object for as long as the zone does not change."""
        return self._table.zones[self._place]

    def __len__(self) -> int:
        return len(self._table.zones[self._place])

    def __iter__(self) -> Iterator[Piece]:
        return iter(self._table.zones[self._place])

    def __contains__(self, kind: str) -> bool:
        pieces = self._table.zones[self._place]
        return kind in map(_KIND, pieces) if self.zone.in_play else (kind, "", ()) in pieces

    def count(self, kind: str) -> int:
        return sum(p.kind == kind for p in self) if self.zone.in_play else self.all.count((kind, "", ()))

    def kinds(self) -> list[str]:
        """Each kind that is here, once."""
        return list(dict.fromkeys(map(_KIND, self._table.zones[self._place])))

    @property
    def possible(self) -> tuple[Piece, ...]:
        """As `all`, but at a physical table it has every piece that could be here."""
        return self.all

    def can_give(self, kinds: Collection[str]) -> bool:
        """Whether these could all be here at once. Only at a physical table does that not follow from `count`."""
        return all(self.count(kind) >= list(kinds).count(kind) for kind in kinds)

    def top_among(self, kinds: Collection[str]) -> str | None:
        """The kind on top of this pile if it is one of these, which the rules must then show to everyone."""
        return top if (top := self.all[0].kind) in kinds else None

    def add_unknown(self, count: int, at_most: Mapping[str, int]) -> None:
        """Only at a physical table: bring hidden pieces of which no more is known than how many copies there may be."""
        raise GameFault("only a physical table can hold unknown pieces")

    def add(self, *kinds: str) -> None:
        """Bring new pieces to the table, out of play; in a pile, underneath."""
        new = map(bare, kinds)
        self._hold((*self.all, *(map(self._entering, new) if self.zone.in_play else new)))

    def stock(self, copies: Mapping[str, int]) -> None:
        """Add so many of each kind."""
        self.add(*(kind for kind, count in copies.items() for _ in range(count)))

    def complete(self, copies: Mapping[str, int]) -> None:
        """For a set-up position: add what the table lacks of a fixed set, shuffled under this pile.

        Raises a refusal if the table holds more of a kind than the set has.
        """
        missing = dict(copies)
        for piece in (
            piece for pieces in self._table.zones.values() for piece in pieces if piece.kind in copies
        ):
            missing[piece.kind] -= 1
            if missing[piece.kind] < 0:
                raise impossible(
                    say("the game has only {copies} of {kind}", copies=copies[piece.kind], kind=piece.kind)
                )
        rest = [kind for kind, count in missing.items() for _ in range(count)]
        self.add(*(self._table.chance.shuffled(rest) if self.zone.seen is Seen.NOBODY else rest))

    def create(self, kind: str, **marks: Mark) -> Piece:
        """Bring one new piece into play."""
        return self._put(bare(kind), marks, under=True)

    def remove(self, piece: Piece | str) -> Piece:
        """Take a piece off the table altogether."""
        return self._take(piece)

    def move(self, piece: Piece | str, to: "Pieces", *, under: bool = False, **marks: Mark) -> Piece:
        """Move a piece, onto a pile unless `under`. It keeps its tag and marks while it stays in play."""
        taken = self._take(piece)
        if self.zone.seen is not _EVERYONE:
            table = self._table
            for viewer in _come_to_see(self.zone, self.seat, to.zone, to.seat, table.shown, table.seats):
                table.seen.setdefault(viewer, []).append(taken.kind)
        return to._put(taken, marks, under)

    def move_all(self, to: "Pieces", *, under: bool = False) -> list[str]:
        return [self.move(piece, to, under=under).kind for piece in self.all]

    def draw(self, count: int, to: "Pieces") -> list[str]:
        """Move up to `count` pieces off the top of this pile, one at a time, and return their kinds."""
        return [self.move(piece, to).kind for piece in self.all[:count]]

    def mark(self, piece: Piece, **marks: Mark) -> Piece:
        """Change a piece's marks, and return it as it now is. A zero, false or empty value removes a mark."""
        return self._put(self._take(piece), marks, under=False)

    def shuffle(self) -> None:
        if self.zone.seen is not Seen.NOBODY:
            raise GameFault(f"only a face-down pile has an order, and {self.zone.name} is not one")
        self._hold(tuple(self._table.chance.shuffled(self.all)))

    def at_random(self) -> Piece:
        """One of the pieces, by chance. It stays where it is."""
        return self._table.any_of(self.all)

    def peek(self, count: int, seat: int) -> list[str]:
        """Let a seat see the top of this pile. Tell it the kinds in a field that only it sees."""
        kinds = [piece.kind for piece in self.all[:count]]
        self._note_seen(seat, kinds)
        return kinds

    def reveal(self) -> list[str]:
        """Let everyone see these pieces for a moment. Tell the kinds in a public field."""
        kinds = [piece.kind for piece in self]
        for viewer in {None, *range(self._table.seats)} - self._viewers():
            self._note_seen(viewer, kinds)
        return kinds

    def show_to(self, seat: int) -> None:
        """Let a seat see into this zone until `hide`."""
        if seat not in self._viewers():
            self._note_seen(seat, [piece.kind for piece in self])
            self._table.shown += ((*self._place, seat),)

    def hide(self) -> None:
        self._table.shown = tuple(shown for shown in self._table.shown if shown[:2] != self._place)

    def _viewers(self) -> set[int | None]:
        return viewers_of(self.zone.seen, self._place, self._table.shown, self._table.seats)

    def _note_seen(self, viewer: int | None, kinds: list[str]) -> None:
        self._table.seen.setdefault(viewer, []).extend(kinds)

    def _take(self, piece: Piece | str) -> Piece:
        pieces = self._table.zones[self._place]
        if pieces and pieces[0] is piece:
            self._table.set_zone(self._place, pieces[1:])
            return piece
        kind, tag = (piece, "") if isinstance(piece, str) else piece[:2]
        for index, here in enumerate(pieces):
            if here.tag == tag if tag else here.kind == kind:
                self._table.set_zone(self._place, pieces[:index] + pieces[index + 1 :])
                return here
        raise GameFault(f"{tag or kind} is not in {self.zone.name}")

    def _entering(self, piece: Piece) -> Piece:
        if not self.zone.in_play:
            return bare(piece.kind)
        return piece if piece.tag else Piece(piece.kind, self._table.new_tag())

    def _put(self, piece: Piece, marks: Mapping[str, Any], under: bool) -> Piece:
        if piece.tag or self.zone.in_play:
            piece = self._entering(piece)
        if marks:
            if not marks.keys() <= self.zone.marks.keys():
                raise GameFault(f"{self.zone.name} does not declare all of the marks {sorted(marks)}")
            piece = piece.marked(marks)
        pieces = self._table.zones[self._place]
        self._hold((*pieces, piece) if under else (piece, *pieces))
        return piece

    def _hold(self, pieces: tuple[Piece, ...]) -> None:
        self._table.set_zone(self._place, pieces if self.zone.seen is _NOBODY else tuple(sorted(pieces)))


@lru_cache(_MOST_ROUTES_KEPT)
def _come_to_see(
    source: Zone,
    source_seat: int | None,
    target: Zone,
    target_seat: int | None,
    shown: tuple[tuple[str, int | None, int], ...],
    seats: int,
) -> Collection[int | None]:
    """Who sees a piece where it goes, and did not where it was."""
    before = viewers_of(source.seen, (source.name, source_seat), shown, seats)
    return frozenset(viewers_of(target.seen, (target.name, target_seat), shown, seats) - before)
