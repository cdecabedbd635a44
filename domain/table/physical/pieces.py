"""A zone as the people around a table all know it. A hidden piece is a blank until it is shown.

A pile forgets whatever enters it. A hand remembers what entered it face up, until a card leaves it unseen.
Of a hidden zone, `in`, `count` and `kinds` answer what it could hold.
"""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from typing import TYPE_CHECKING, Any

from domain.shared.messages import KindName, Words, say
from domain.shared.refusal import Refusal
from domain.table.explaining.scene import Scene
from domain.table.physical.journal import JournalledPieces
from domain.table.physical.questions import Question, Subject, Unplayable, zone_name
from domain.table.pieces import Mark, Piece, bare
from domain.table.state import Seen
from domain.table.visibility import UNSEEN
from domain.table.zones import Pieces

if TYPE_CHECKING:
    from domain.table.physical.draft import PhysicalDraft

BLANK = bare(UNSEEN)
SECRET = "secret"


class PhysicalPieces(JournalledPieces):
    __slots__ = ()
    _table: "PhysicalDraft"

    def __contains__(self, kind: str) -> bool:
        return self.count(kind) > 0

    def count(self, kind: str) -> int:
        return self._could_hold()[kind] if self._is_hidden and kind != UNSEEN else super().count(kind)

    def kinds(self) -> list[str]:
        return list(self._could_hold()) if self._is_hidden else super().kinds()

    @property
    def possible(self) -> tuple[Piece, ...]:
        return tuple(map(bare, self._could_hold().elements())) if self._is_hidden else self.all

    def can_give(self, kinds: Collection[str]) -> bool:
        to_name = Counter(kinds) - Counter(piece.kind for piece in self)
        return super().can_give(kinds) and to_name.total() <= self.all.count(BLANK)

    def top_among(self, kinds: Collection[str]) -> str | None:
        likeliest = self.kinds()
        secret = {SECRET: say("It stays secret")} if any(kind not in kinds for kind in likeliest) else {}
        kind = self._ask(
            lambda scene: say("Which card is on top of {zone}?", zone=zone_name(scene, self._place)),
            kinds,
            secret,
        )
        if kind in secret:
            return None
        self._hold((bare(kind), *self.all[1:]))
        return kind

    def add_unknown(self, count: int, at_most: Mapping[str, int]) -> None:
        for kind, copies in at_most.items():
            self._table.bags.add(self._place, kind, copies)
        self._hold((*self.all, *[BLANK] * count))

    def add(self, *kinds: str) -> None:
        if UNSEEN in kinds:
            raise Unplayable(say("a secret choice brings a new piece to the table"))
        for kind in kinds:
            self._restock(kind, 1)
        super().add(*kinds)
        self._forget_if_a_pile()

    def create(self, kind: str, **marks: Mark) -> Piece:
        self._restock(kind, 1)
        piece = super().create(kind, **marks)
        self._forget_if_a_pile()
        return piece

    def remove(self, piece: Piece | str) -> Piece:
        removed = super().remove(self._made_known(piece))
        self._restock(removed.kind, -1)
        return removed

    def move(self, piece: Piece | str, to: Pieces, *, under: bool = False, **marks: Mark) -> Piece:
        return self._move(piece, to, under, marks, "")

    def draw(self, count: int, to: Pieces) -> list[str]:
        top = self.all[:count]
        progress = [f" ({number}/{len(top)})" if len(top) > 1 else "" for number in range(1, len(top) + 1)]
        return [
            self._move(piece, to, False, {}, each).kind for piece, each in zip(top, progress, strict=True)
        ]

    def at_random(self) -> Piece:
        return BLANK if self._is_hidden else super().at_random()

    def reveal(self) -> list[str]:
        def words(scene: Scene) -> Words:
            return say("Which card is shown next from {zone}?", zone=zone_name(scene, self._place))

        while BLANK in self.all:
            self._name_a_blank(self._ask(words, self._unnamed()))
        kinds = super().reveal()
        self._forget_if_a_pile()
        return kinds

    def _move(
        self, piece: Piece | str, to: Pieces, under: bool, marks: dict[str, Any], progress: str
    ) -> Piece:
        def words(scene: Scene) -> Words:
            source, target = zone_name(scene, self._place), zone_name(scene, to._place)
            return say(
                "Which card goes from {source} to {target}?{progress}",
                source=source,
                target=target,
                progress=progress,
            )

        if piece in (BLANK, UNSEEN) and to.zone.seen is Seen.EVERYONE:
            piece = self._ask(words, to.zone.holds)
        moved = super().move(self._made_known(piece), to, under=under, **marks)
        if to.zone.seen is Seen.NOBODY:
            to._hold((BLANK,) * len(to))
        return moved

    def _made_known(self, piece: Piece | str) -> Piece | str:
        """Ready a piece to be taken: one of a kind is named if no copy is, and an unseen one could be any."""
        kind = piece if isinstance(piece, str) else piece.kind
        if self._is_hidden and kind == UNSEEN:
            self._hold((BLANK,) * len(self))
        elif self._is_hidden and bare(kind) not in self.all:
            self._name_a_blank(kind)
        return piece

    def _name_a_blank(self, kind: str) -> None:
        if BLANK not in self.all or self._table.unnamed(self._place).get(kind, 0) < 1:
            raise self._why_not(kind)
        at = self.all.index(BLANK)
        self._hold((*self.all[:at], bare(kind), *self.all[at + 1 :]))

    def _ask(
        self, words: Callable[[Scene], Words], among: Collection[str], more: Mapping[str, Words] = {}
    ) -> str:
        answers: dict[str, Words] = {kind: KindName(kind) for kind in self.kinds() if kind in among}
        others = sorted(kind for kind in self.zone.holds if kind in among and kind not in answers)
        ruled_out = {kind: self._why_not(kind) for kind in others}
        return self._table.ask(Question(Subject.CARD, words, {**more, **answers}, ruled_out))

    def _why_not(self, kind: str) -> Refusal:
        if self._table.unnamed(self._place).get(kind, 0) < 1:
            return self._table.bags.no_copy_left(self._place, kind)
        return Refusal(say("every card there is known already, and none is {card}", card=KindName(kind)))

    def _could_hold(self) -> Counter[str]:
        """The most copies of each kind, the likeliest first."""
        key = self._place, self._table.revision
        if (held := self._table.could_hold.get(key)) is None:
            held = self._table.could_hold[key] = Counter(piece.kind for piece in self if piece != BLANK)
            if blanks := self.all.count(BLANK):
                held.update({kind: min(copies, blanks) for kind, copies in self._unnamed().items()})
        return held

    def _unnamed(self) -> dict[str, int]:
        """The kinds that a blank here could be, those with the most copies left first."""
        if self._table.trusts_the_scribe:
            return dict.fromkeys(sorted(self.zone.holds), len(self))
        left = self._table.unnamed(self._place)
        kinds = sorted(
            (kind for kind in left if left[kind] > 0 and kind in self.zone.holds), key=lambda k: (-left[k], k)
        )
        return {kind: left[kind] for kind in kinds}

    def _restock(self, kind: str, copies: int) -> None:
        if kind in self._table.hideable:
            self._table.bags.add(self._place, kind, copies)

    def _forget_if_a_pile(self) -> None:
        if self.zone.seen is Seen.NOBODY:
            self._hold((BLANK,) * len(self))

    @property
    def _is_hidden(self) -> bool:
        return self.zone.seen is not Seen.EVERYONE
