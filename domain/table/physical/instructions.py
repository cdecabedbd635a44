"""What to put back, in words."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from msgspec.structs import replace

from domain.shared.messages import KindName, PieceName, SeatName, SquareName, Words, each_of, plural, say
from domain.table.explaining.scene import Scene
from domain.table.game import Game
from domain.table.handling import Handling
from domain.table.physical.draft import tabletop_of
from domain.table.physical.putting_back import PutBack, Recount, Remark, Return, Shuffle
from domain.table.physical.questions import zone_name
from domain.table.state import Table


class Instructions:
    def __init__(self, game: Game[Any], now: Table, then: Table, scene: Scene) -> None:
        self._game, self._scene = game, scene
        self._squares = {square.key for square in game.board()}
        self._now = {piece.tag: piece for pieces in now.zones.values() for piece in pieces if piece.tag}
        self._tags = {piece.tag for pieces in then.zones.values() for piece in pieces if piece.tag}

    def of(self, steps: Sequence[PutBack]) -> Iterator[Words]:
        """Pieces that go the same way one after another share a sentence."""
        for way, alike in groupby(steps, _way_of):
            if way is not None:
                yield self._return([step.handling for step in alike if isinstance(step, Return)])
            else:
                yield from map(self._other, alike)

    def _return(self, handlings: Sequence[Handling]) -> Words:
        first, count, where = handlings[0], len(handlings), self._from(handlings[0])
        what = self._pieces(handlings) if first.kind else plural("{count} card", "{count} cards", count)
        if first.source is None:
            return say("Take {what} from {where} off the table.", what=what, where=where)
        home, is_a_pile = zone_name(self._scene, first.source), first.source[0] in self._game.piles
        to = say("back on top of {zone}", zone=home) if is_a_pile else say("back to {zone}", zone=home)
        if first.kind is None:
            return plural(
                "From {where}, put {to} the last card that came from there.",
                "From {where}, put {to} the last {count} cards that came from there, the latest first.",
                count,
                where=where,
                to=to,
            )
        if is_a_pile and count > 1:
            return say("Move {what} from {where} {to}, in that order.", what=what, where=where, to=to)
        return say("Move {what} from {where} {to}.", what=what, where=where, to=to)

    def _from(self, handling: Handling) -> Words:
        if handling.target is None:
            return say("the box")
        zone = zone_name(self._scene, handling.target)
        return say("under {zone}", zone=zone) if handling.under else zone

    def _pieces(self, handlings: Sequence[Handling]) -> Words:
        """Copies that come one after another are counted."""
        runs = [list(run) for _, run in groupby(handlings, lambda each: (each.kind, self._square_of(each)))]
        named = ((self._piece(run[0]), len(run)) for run in runs)
        return each_of(
            name if count == 1 else say("{count} \u00d7 {name}", count=count, name=name)
            for name, count in named
        )

    def _square_of(self, handling: Handling) -> str | None:
        marks = self._now[handling.tag].marks if handling.tag in self._now else ()
        return next((value for name, value in marks if value in self._squares and self._is_kept(name)), None)

    def _is_kept(self, marker: str) -> bool:
        markers = tabletop_of(self._game).markers
        return markers is None or marker in markers

    def _piece(self, handling: Handling) -> Words:
        name, square = KindName(handling.kind or ""), self._square_of(handling)
        return say("{piece} (on {square})", piece=name, square=SquareName(square)) if square else name

    def _other(self, step: PutBack) -> Words:
        match step:
            case Shuffle(place):
                return say("Shuffle {zone}.", zone=zone_name(self._scene, place))
            case Recount((name, None), value):
                return say("Set {marker} to {value}.", marker=self._marker(name), value=value)
            case Recount((name, int(seat)), value):
                return say(
                    "{who}: set {marker} to {value}.",
                    who=SeatName(seat),
                    marker=self._marker(name),
                    value=value,
                )
            case Remark():
                return self._remark(step)
        raise TypeError(step)

    def _remark(self, step: Remark) -> Words:
        piece, value = PieceName(step.piece.tag, step.piece.kind, step.seat), step.value
        if value in self._squares:
            at = self._now[step.piece.tag].word(step.mark) if step.piece.tag in self._now else ""
            if at not in self._squares:
                return say("Put {piece} on {square}.", piece=piece, square=SquareName(value))
            return say(
                "Move {piece} from {at} back to {square}.",
                piece=piece,
                at=SquareName(at),
                square=SquareName(value),
            )
        if value in self._tags:
            return say("Put {piece} on {other}.", piece=piece, other=PieceName(value))
        marker = self._marker(step.mark)
        if value is None:
            return say("{who}: remove {marker}.", who=piece, marker=marker)
        if value is True:
            return say("{who}: add {marker}.", who=piece, marker=marker)
        shown = each_of(map(self._scene.name_of, value)) if isinstance(value, tuple) else value
        return say("{who}: set {marker} to {value}.", who=piece, marker=marker, value=shown)

    def _marker(self, key: str) -> Words:
        return (tabletop_of(self._game).markers or {}).get(key) or self._scene.name_of(key)


def _way_of(step: PutBack) -> Handling | None:
    return (
        replace(step.handling, kind=step.handling.kind and "named", tag="")
        if isinstance(step, Return)
        else None
    )
