"""Keeping one seat's ledger. It reads of a journal, and of a table, only what that seat saw."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any

from domain.table.game import Game
from domain.table.knowing.journal import Act, Note
from domain.table.knowing.ledger import Blank, Ledger, Slot
from domain.table.referee import Result
from domain.table.state import Place, Seen, Table
from domain.table.visibility import Viewer, move_for, sees

Stocks = Mapping[int | None, Mapping[str, int]]
"""By seat, as `Game.secret_stock` gives it."""


def after_the_deal(game: Game[Any], seat: int, deal: Result, stocks: Stocks) -> Ledger:
    return after_a_move(_empty(game, deal.table), game, seat, deal, stocks)


def after_a_move(
    before: Ledger, game: Game[Any], seat: int, result: Result, stocks: Stocks | None = None
) -> Ledger:
    if not result.journal.notes:
        return before
    witness = _Witness(before.copy(), game, seat, missed_something(seat, result), stocks or {})
    for note in result.journal.notes:
        witness.follow(note)
    return _checked_against(witness.ledger, game, seat, result.table)


def with_hindsight(before: Ledger, game: Game[Any], seat: int, result: Result) -> Ledger:
    """The ledger from before a move, with the pieces that the move then showed to be there."""
    ledger, found = before.copy(), defaultdict[Place, list[str]](list)
    # Each zone that nothing has disturbed yet, and for a pile how many pieces have been drawn from it.
    depths = {place: 0 for place in before.heaps if not isinstance(place, int)}
    for note in result.journal.notes:
        source, is_seen = note.source, seat in note.seen_by
        if source in depths:
            is_a_pile = source[0] in game.piles
            if note.act is Act.SHUFFLED or (is_a_pile and note.act is Act.MOVED):
                del depths[source]
            elif is_a_pile:
                if is_seen:
                    ledger.name(
                        source, note.kinds[: len(ledger.heaps[source]) - depths[source]], depths[source]
                    )
                depths[source] = min(depths[source] + (note.act is Act.DRAWN), len(ledger.heaps[source]))
            elif is_seen:
                found[source] += note.kinds
                if note.act is Act.SHOWN:
                    del depths[source]
        if note.target in depths and not (note.under and note.target[0] in game.piles):
            del depths[note.target]
    for place, kinds in found.items():
        ledger.name(place, kinds)
    ledger.prune()
    return ledger


def after_shuffling_every_pile(before: Ledger, game: Game[Any], table: Table) -> Ledger:
    ledger = before.copy()
    for place in table.zones:
        if place[0] in game.piles:
            ledger.mix(place)
    ledger.prune()
    return ledger


def at_a_position(game: Game[Any], seat: int, table: Table) -> Ledger:
    """Whoever set it up may have hidden any pieces at all."""
    return _checked_against(_empty(game, table), game, seat, table)


def with_no_past(game: Game[Any], seat: int, table: Table) -> Ledger:
    """The seat knows which pieces are hidden from it, and not where."""
    ledger = _empty(game, table)
    pools: dict[int | None, list[Place]] = {}
    for place in _not_public(game, table):
        if sees(Viewer(seat), game.sights, table, place):
            ledger.heaps[place] = tuple(piece.kind for piece in table.zones[place])
        else:
            pools.setdefault(place[1] if game.tabletop.own_cards else None, []).append(place)
    for places in pools.values():
        kinds = sorted(piece.kind for place in places for piece in table.zones[place])
        bag = ledger.new_bag(kinds, places[0]).bag
        for place in places:
            ledger.heaps[place] = (Blank(bag, game.zones[place[0]].holds),) * len(table.zones[place])
    ledger.prune()
    return ledger


def missed_something(seat: int, result: Result) -> bool:
    """Whether a secret choice, another seat's secret roll or a piece that left unseen went into a result."""
    return (
        move_for(Viewer(seat), result.move, result.audiences) != result.move
        or any(roller != seat for roller, _ in result.journal.secret_rolls)
        or any(
            note.act is Act.MOVED and note.target is None and seat not in note.seen_by
            for note in result.journal.notes
        )
    )


class _Witness:
    def __init__(self, ledger: Ledger, game: Game[Any], seat: int, missed: bool, stocks: Stocks) -> None:
        self.ledger = ledger
        self._game, self._seat, self._missed, self._stocks = game, seat, missed, stocks
        self._from_stock: dict[int | None, Blank] = {}

    def follow(self, note: Note) -> None:
        is_seen, source, target = self._seat in note.seen_by, note.source, note.target
        if source is None:
            assert target is not None
            self.ledger.put(target, self._newcomer(target, note.kinds[0], is_seen), note.under)
        elif note.act is Act.SHUFFLED:
            self.ledger.mix(source)
        elif note.act is Act.SHOWN:
            if is_seen:
                self.ledger.name(source, note.kinds)
        else:
            slot = self._take(source, note.act, note.kinds[0] if is_seen else None)
            if target is not None and target in self.ledger.heaps:
                self.ledger.put(target, slot, note.under)

    def _newcomer(self, place: Place, kind: str, is_seen: bool) -> Slot:
        owner = place[1]
        if is_seen:
            return kind
        if stock := self._stocks.get(owner):
            if owner not in self._from_stock:
                self._from_stock[owner] = self.ledger.new_bag(Counter(stock).elements(), place)
            return self._from_stock[owner]
        return self.ledger.new_bag(sorted(self._game.zones[place[0]].holds), place) if self._missed else kind

    def _take(self, place: Place, act: Act, kind: str | None) -> Slot:
        """`kind` is None if the seat did not see it."""
        ledger = self.ledger
        if place not in ledger.heaps:
            assert kind is not None
            return kind
        if place[0] not in self._game.piles and kind is not None:
            ledger.take(place, kind)
            return kind
        is_off_the_top = place[0] in self._game.piles and (act is Act.DRAWN or ledger.heaps[place][0] == kind)
        if not is_off_the_top:
            ledger.mix(place)
        if kind is not None:
            ledger.name(place, [kind])
        return ledger.take_top(place)


def _empty(game: Game[Any], table: Table) -> Ledger:
    return Ledger(game, dict.fromkeys(_not_public(game, table), ()))


def _not_public(game: Game[Any], table: Table) -> list[Place]:
    return [place for place in table.zones if game.sights[place[0]] is not Seen.EVERYONE]


def _checked_against(ledger: Ledger, game: Game[Any], seat: int, table: Table) -> Ledger:
    """Take in what the seat sees now. A zone whose size the ledger cannot explain may hold anything."""
    for place in _not_public(game, table):
        pieces = table.zones[place]
        if len(ledger.heaps[place]) != len(pieces):
            anything = sorted(game.zones[place[0]].holds) * len(pieces)
            ledger.heaps[place] = (ledger.new_bag(anything, place),) * len(pieces)
        if sees(Viewer(seat), game.sights, table, place):
            ledger.name(place, [piece.kind for piece in pieces])
    ledger.prune()
    return ledger
