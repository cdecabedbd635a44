"""Wording a message against a table, which says what each tag and square stands for."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from domain.shared.languages import Language
from domain.shared.messages import Filler, Message, PieceName, SeatName, Series, Words, say
from domain.shared.phrasing import Phrase, Phraser, Written
from domain.table.explaining.lexicon import Lexicon
from domain.table.state import Table


class Reader(NamedTuple):
    """The seat that is spoken to as "you", and how many seats there are."""

    seat: int
    seats: int


class _Found(NamedTuple):
    kind: str
    seat: int | None
    number: int = 0
    """From 1, among its owner's pieces of that kind in play. It is 0 if there is only one."""


class Scene(Phraser):
    """Only pieces with tags are looked up, and everyone sees those, so a scene cannot leak."""

    __slots__ = ("_context", "_lexicon", "_pieces", "_reader", "_tables")

    def __init__(
        self,
        lexicon: Lexicon,
        language: Language = Language.ENGLISH,
        tables: Sequence[Table] = (),
        reader: Reader | None = None,
        context: Callable[[], Iterable[Words]] = tuple,
    ) -> None:
        """A tag is looked for on each of `tables` in turn, then in `context`: all else that one move told."""
        super().__init__(language, lexicon.package)
        self._lexicon = lexicon
        self._tables = tables
        self._reader = reader
        self._context = context
        self._pieces: dict[str, _Found] | None = None

    def name_of(self, key: str) -> Words:
        return self._lexicon.name_of(key)

    def _kind(self, kind: str) -> Phrase:
        return self._lexicon.kinds(self.language).get(kind) or super()._kind(kind)

    def _square(self, key: str) -> Words:
        return self._lexicon.explainer.square(key)

    def _write_piece(self, piece: PieceName, written: Written) -> None:
        found = self._identified(piece) or _Found("", piece.seat)
        name = self._name(found.kind, piece)
        if found.number and self._reader is not None:  # Or two labels would read the same.
            name = self.text(say("{piece} #{number}", piece=name, number=found.number))
        named = Phrase(name, kind=found.kind or None, tag=piece.tag or None)
        if found.seat is None or not piece.with_owner:
            written.append(named)
            return
        owned = self._owned(found.seat)
        for literal, slot in self._template(owned):
            written.append(literal)
            if slot == "piece":
                written.append(named)
            elif slot is not None:
                self._write(owned.arguments[slot], written)

    def _owned(self, seat: int) -> Message:
        reader = self._reader
        if reader is not None and reader.seat == seat:
            return say("your {piece}")
        if reader is not None and reader.seats == 2:
            return say("{opponent}'s {piece}", opponent=SeatName(seat, called=say("your opponent")))
        return say("{owner}'s {piece}", owner=SeatName(seat))

    def _identified(self, piece: PieceName) -> _Found | None:
        if piece.kind and piece.seat is not None and self._reader is None:
            return _Found(piece.kind, piece.seat)
        if self._pieces is None:
            self._pieces = {tag: found for table in reversed(self._tables) for tag, found in _in_play(table)}
        found = self._pieces.get(piece.tag)
        if found is None and (named := piece if piece.kind else self._named_in_context(piece.tag)):
            found = _Found(named.kind or "", named.seat)
        return found._replace(seat=piece.seat) if found and piece.seat is not None else found

    def _named_in_context(self, tag: str) -> PieceName | None:
        parts = (part for words in self._context() for part in parts_of(words))
        return next((p for p in parts if isinstance(p, PieceName) and p.tag == tag and p.kind), None)


def parts_of(filler: Filler) -> Iterator[Filler]:
    """It, and all that fills it at any depth."""
    yield filler
    if isinstance(filler, Message | Series):
        for inner in filler.arguments.values() if isinstance(filler, Message) else filler.items:
            yield from parts_of(inner)


def _in_play(table: Table) -> Iterator[tuple[str, _Found]]:
    alike: dict[tuple[str, int | None], list[str]] = {}
    for (_, seat), pieces in table.zones.items():
        if pieces and pieces[0].tag:
            for piece in pieces:
                alike.setdefault((piece.kind, seat), []).append(piece.tag)
    for (kind, seat), tags in alike.items():
        tags.sort(key=lambda tag: (len(tag), tag))
        for number, tag in enumerate(tags, start=1):
            yield tag, _Found(kind, seat, number if len(tags) > 1 else 0)
