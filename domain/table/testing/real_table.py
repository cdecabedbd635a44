"""A dealt match as a model of a physical table: what its players see come up, and what they can put back."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple, TypeVar

from domain.shared.messages import Words
from domain.table.draft import Draft
from domain.table.game import Game
from domain.table.handling import Handling
from domain.table.physical.draft import name_of_a_choice, tabletop_of
from domain.table.physical.journal import JournalledPieces
from domain.table.physical.pieces import SECRET
from domain.table.physical.putting_back import PutBack, Recount, Remark, Return, Shuffle
from domain.table.physical.questions import Subject
from domain.table.pieces import Mark, Piece
from domain.table.referee import Referee, Result
from domain.table.state import Place, Seen, Table
from domain.table.zones import Pieces

T = TypeVar("T")


class Real(NamedTuple):
    """The deal or a move."""

    result: Result
    handled: Sequence[Handling]
    """With every piece's true kind."""
    seen: dict[Subject, list[str]]
    """What came up in everyone's sight without being chosen, in order."""


class _RealPieces(JournalledPieces):
    __slots__ = ()

    def top_among(self, kinds: Collection[str]) -> str | None:
        top = super().top_among(kinds)
        self._table.saw(Subject.CARD, top or SECRET)
        self._table.is_top_known = top is not None
        return top

    def at_random(self) -> Piece:
        if self.zone.seen is Seen.EVERYONE:
            return super().at_random()
        self._table.is_picked_blind = True
        index: int = self._table.chance.below(len(self))
        return self.all[index]

    def move(self, piece: Piece | str, to: Pieces, *, under: bool = False, **marks: Mark) -> Piece:
        table, moved = self._table, super().move(piece, to, under=under, **marks)
        is_blind = table.is_picked_blind or (self.zone.seen is Seen.NOBODY and not table.is_top_known)
        if is_blind and to.zone.seen is Seen.EVERYONE:
            table.saw(Subject.CARD, moved.kind)
        table.is_picked_blind = table.is_top_known = False
        return moved

    def reveal(self) -> list[str]:
        for kind in (kinds := super().reveal()):
            self._table.saw(Subject.CARD, kind)
        return kinds


class _RealDraft(Draft):
    pieces_type = _RealPieces

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.handled: list[Handling] = []
        self.came_up: dict[Subject, list[str]] = defaultdict(list)
        self.is_picked_blind = self.is_top_known = False

    def saw(self, subject: Subject, word: str) -> None:
        self.came_up[subject].append(word)

    def below(self, bound: int) -> int:
        return self.any_of(range(bound))

    def any_of(self, items: Collection[T], *, question: Words | None = None) -> T:
        item = list(items)[number := self.chance.below(len(items))]
        if len(items) > 1:
            self.saw(Subject.CHOICE, name_of_a_choice(item, number, ())[0])
        return item

    def _face(
        self,
        faces: int,
        seat: int,
        secret: bool,
        purpose: Words | None,
        meaning: Callable[[int], Words] | None,
    ) -> int:
        face = super()._face(faces, seat, secret, purpose, meaning)
        self.saw(Subject.DIE, str(face))
        return face


class RealReferee(Referee):
    draft = _RealDraft

    def facade(self, *arguments: Any, **keywords: Any) -> Any:
        self._latest = super().facade(*arguments, **keywords)
        return self._latest

    def watch(self, result: Result) -> Real:
        """For the result that this referee has just given."""
        return Real(result, self._latest.table.handled, self._latest.table.came_up)


def mismatch_after(game: Game[Any], steps: Sequence[PutBack], since: Sequence[Real]) -> str | None:
    """Follow the steps from the last of these tables, and name what then differs from the first."""
    model, wanted = _Model(game, since), since[0].result.table
    for step in steps:
        model.follow(step)
    for place, pieces in wanted.zones.items():
        has, had = model.zones[place], [piece.kind for piece in pieces]
        is_ordered = place[0] in game.piles and place not in model.shuffled
        if (has != had) if is_ordered else (sorted(has) != sorted(had)):
            return f"the zone {place}"
        if any(_kept(game, model.marks[piece.tag]) != _kept(game, dict(piece.marks)) for piece in pieces):
            return f"a mark in {place}"
    for place, value in wanted.counters.items():
        if _kept(game, {place[0]: value}) != _kept(game, {place[0]: model.counters[place]}):
            return f"the counter {place}"
    return None


def _kept(game: Game[Any], values: dict[str, Any]) -> dict[str, Any]:
    markers = tabletop_of(game).markers
    return {name: value for name, value in values.items() if value and (markers is None or name in markers)}


class _Model:
    """Real cards, and people who remember which ones they passed from one hidden zone to another."""

    def __init__(self, game: Game[Any], since: Sequence[Real]) -> None:
        now: Table = since[-1].result.table
        self._game, self.counters, self.shuffled = game, dict(now.counters), set[Place]()
        self.zones = {place: [piece.kind for piece in pieces] for place, pieces in now.zones.items()}
        self.marks: dict[str, dict[str, Any]] = defaultdict(dict)
        self.marks.update((p.tag, dict(p.marks)) for pieces in now.zones.values() for p in pieces if p.tag)
        self._remembered: dict[tuple[Place | None, Place | None], list[str]] = defaultdict(list)
        for each in (each for real in since[1:] for each in real.handled if each.kind):
            self._remembered[each.source, each.target].append(str(each.kind))

    def follow(self, step: PutBack) -> None:
        match step:
            case Return(handling):
                self._return(handling)
            case Remark(piece, _, mark, value):
                self.marks[piece.tag][mark] = value
            case Recount(place, value):
                self.counters[place] = value
            case Shuffle(place):
                self.shuffled.add(place)

    def _return(self, handling: Handling) -> None:
        remembered = self._remembered[handling.source, handling.target]
        kind = handling.kind or remembered[-1]
        is_from_a_hand = handling.source is not None and self._game.sights[handling.source[0]] is Seen.OWNER
        if kind in remembered and (handling.kind is None or is_from_a_hand):
            _remove(remembered, kind, last=True)
        if handling.target is not None and kind in self.zones[handling.target]:
            _remove(self.zones[handling.target], kind, last=handling.under)
        if handling.source is not None:
            self.zones[handling.source].insert(0, kind)


def _remove(kinds: list[str], kind: str, *, last: bool) -> None:
    del kinds[len(kinds) - 1 - kinds[::-1].index(kind) if last else kinds.index(kind)]
