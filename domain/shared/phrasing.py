"""Wording a message in one language, as a text or in pieces."""

from collections.abc import Iterable
from functools import lru_cache
from string import Formatter

from msgspec import Struct
from msgspec.structs import replace

from domain.shared.languages import Language, translations
from domain.shared.messages import (
    Filler,
    KindName,
    Message,
    PieceName,
    SeatName,
    Series,
    SquareName,
    Words,
    say,
)

_MOST_KEPT = 10_000


class Phrase(Struct, frozen=True, gc=False):
    """A piece of a sentence. It is plain text, or stands for a seat, a kind, a piece in play or a square."""

    text: str
    seat: int | None = None
    kind: str | None = None
    tag: str | None = None
    square: str | None = None


Written = list[str | Phrase]
Slots = tuple[tuple[str, str | None], ...]


class Phraser:
    """Words messages with no game at hand. `Scene` adds the names of a game's pieces and squares."""

    __slots__ = ("_package", "language")

    def __init__(self, language: Language = Language.ENGLISH, package: str | None = None) -> None:
        """`package` holds a catalogue to look in before the core's."""
        self.language = language
        self._package = package

    def text(self, words: Words) -> str:
        if isinstance(words, str):
            return self._looked_up(words)
        written: Written = []
        self._write(words, written)
        return "".join([each if isinstance(each, str) else each.text for each in written])

    def phrases(self, words: Words) -> list[Phrase]:
        """Joined, their texts are `text(words)`."""
        written: Written = []
        self._write(self._looked_up(words) if isinstance(words, str) else words, written)
        return _merged(written)

    def sentence(self, words: Words) -> str:
        """The text, with a capital even if it starts with a seat or a piece. A bare text is left as it is."""
        return self.text(words) if isinstance(words, str) else _capitalised(self.text(words))

    def sentence_phrases(self, words: Words) -> list[Phrase]:
        phrases = self.phrases(words)
        if phrases and not isinstance(words, str):
            phrases[0] = replace(phrases[0], text=_capitalised(phrases[0].text))
        return phrases

    def _kind(self, kind: str) -> Phrase:
        return Phrase(kind.replace("_", " ").title(), kind=kind)

    def _square(self, key: str) -> Words:
        return key

    def _write_piece(self, piece: PieceName, written: Written) -> None:
        written.append(Phrase(self._name(piece.kind, piece), kind=piece.kind, tag=piece.tag or None))

    def _name(self, kind: str | None, piece: PieceName) -> str:
        return self._kind(kind).text if kind else self.text(piece.if_gone or say("piece that has left play"))

    def _write(self, filler: Filler, written: Written) -> None:
        if type(filler) is Message:
            arguments = filler.arguments
            for literal, name in self._template(filler):
                written.append(literal)
                if name is not None:
                    self._write(arguments[name], written)
        elif type(filler) is SeatName:
            seat, called = filler.seat, filler.called
            written.append(Phrase(self.text(called), seat) if called else _seat(self.language, seat))
        elif type(filler) is KindName:
            kind, called = filler.kind, filler.called
            written.append(Phrase(self.text(called), kind=kind) if called else self._kind(kind))
        elif type(filler) is PieceName:
            self._write_piece(filler, written)
        elif type(filler) is SquareName:
            written.append(Phrase(self.text(self._square(filler.key)), square=filler.key))
        elif type(filler) is Series:
            self._write_series(filler, written)
        else:
            written.append(str(filler))

    def _write_series(self, series: Series, written: Written) -> None:
        items = series.items
        if series.last is not None and len(items) > 1:
            others = Series(items[:-1], series.separator)
            self._write(Message(series.last.template, {"others": others, "last": items[-1]}), written)
            return
        for index, item in enumerate(items):
            if index:
                written.append(series.separator)
            self._write(item, written)

    def _template(self, message: Message) -> Slots:
        if message.many is None:
            return _translated(self._package, self.language, message.template)
        count = message.arguments["count"]
        if not isinstance(count, int):
            raise TypeError(f"the count of {message.template!r} is not a number")
        return _translated(self._package, self.language, message.template, message.many, abs(count))

    def _looked_up(self, text: str) -> str:
        """To gettext, the empty text is the key of the catalogue's header."""
        return text and translations(self._package, self.language).gettext(text)


ENGLISH = Phraser()


@lru_cache(_MOST_KEPT)
def _translated(
    package: str | None, language: Language, template: str, many: str | None = None, count: int = 1
) -> Slots:
    catalogue = translations(package, language)
    return slots_of(
        catalogue.ngettext(template, many, count) if many else template and catalogue.gettext(template)
    )


@lru_cache(_MOST_KEPT)
def _seat(language: Language, seat: int) -> Phrase:
    return Phrase(Phraser(language).text(say("seat {number}", number=seat)), seat)


def slots_of(template: str) -> Slots:
    """Each literal text of a template, and the name that follows it. A name is only ever a key, never code."""
    return tuple((literal, name) for literal, name, _, _ in Formatter().parse(template))


def text_of(phrases: Iterable[Phrase]) -> str:
    return "".join(phrase.text for phrase in phrases)


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _merged(written: Written) -> list[Phrase]:
    phrases, plain = [], ""
    for each in written:
        if isinstance(each, str):
            plain += each
        else:
            phrases += [Phrase(plain), each] if plain else [each]
            plain = ""
    return [*phrases, Phrase(plain)] if plain else phrases
