"""Keeping a gettext catalogue in step with the source. Only this needs Babel: serving does not."""

from codecs import BOM_UTF8
from collections.abc import Iterator
from io import BytesIO

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from domain.shared.languages import Language, catalogue_path
from domain.shared.phrasing import slots_of
from domain.shared.refusal import invalid
from ludolog._runtime.wording import Key, Wording


class _Plain(Catalog):
    """With none of the dates that would change the files on every run, and no third plural for millions."""

    @property
    def num_plurals(self) -> int:
        return 2

    @property  # type: ignore[misc]
    def mime_headers(self) -> list[tuple[str, str]]:
        return [
            ("Language", str(self.locale)),
            ("Plural-Forms", "nplurals=2; plural=(n > 1);"),
            ("Content-Type", "text/plain; charset=utf-8"),
        ]


class Catalogue:
    """What the files should hold: every key of the wording, with the translation that it already has."""

    def __init__(self, wording: Wording, language: Language) -> None:
        self.source = wording.folder / catalogue_path(language, "po")
        self._compiled = wording.folder / catalogue_path(language, "mo")
        self._wording = wording
        self._kept = self._read(language)
        self._catalogue = _Plain(locale=language, header_comment=self._kept.header_comment, fuzzy=False)
        for key, place in wording.keys.items():
            kept = self._kept.get(_singular(key))
            if kept is None or _key_of(kept) != key:
                kept = Message(key, "" if isinstance(key, str) else ("",) * self._catalogue.num_plurals)
            added = self._catalogue.add(key, kept.string, [(place, None)], user_comments=kept.user_comments)  # type: ignore[list-item]
            added.flags = kept.flags & {"fuzzy"}

    def save(self) -> None:
        source = BytesIO()
        write_po(source, self._catalogue, width=110, include_lineno=False)
        self.source.parent.mkdir(parents=True, exist_ok=True)
        self.source.write_bytes(source.getvalue().rstrip() + b"\n")
        self._compiled.write_bytes(self._compile())

    def faults(self) -> Iterator[str]:
        """In the source and in the translations."""
        yield from self._wording.faults
        for key in self._wording.keys:
            message = self._catalogue[_singular(key)]
            if _key_of(message) != key:
                yield f"is said both with a plural and without, or with two: {_singular(key)!r}"
            elif fault := _fault_in(message):
                yield f"{fault}: {_singular(key)!r}"

    def is_saved(self) -> bool:
        same_keys = {_key_of(message) for message in self._kept if message.id} == self._wording.keys.keys()
        return same_keys and self._compiled.is_file() and self._compiled.read_bytes() == self._compile()

    def _compile(self) -> bytes:
        """A faulty translation is left out, so that it is said in English and cannot fail a request."""
        sound = _Plain(locale=self._catalogue.locale, fuzzy=False)
        for message in self._catalogue:
            if message.id and not _fault_in(message):
                sound.add(message.id, message.string)
        compiled = BytesIO()
        write_mo(compiled, sound)
        return compiled.getvalue()

    def _read(self, language: Language) -> Catalog:
        if not self.source.is_file():
            return Catalog(locale=language, header_comment="")
        try:
            return read_po(BytesIO(self.source.read_bytes().removeprefix(BOM_UTF8)), abort_invalid=True)
        except UnicodeDecodeError:
            raise invalid(
                f"{self.source} is not in the encoding that its header names: save it as UTF-8"
            ) from None
        except PoFileError as error:
            raise invalid(f"{self.source} is not a gettext catalogue: {error}") from None


def _fault_in(message: Message) -> str | None:
    """A plural's first form may leave out its count: "a card"."""
    english, translated = _forms(message.id), _forms(message.string or "")
    if not all(translated) or message.fuzzy:
        return "has no translation"
    try:
        wanted = set().union(*map(_names, english))
        for index, form in enumerate(translated):
            spared = {"count"} if message.pluralizable and index == 0 else set()
            if _names(form) - spared != wanted - spared:
                return "is translated with other {names}"
    except ValueError:
        return "has a stray brace"
    return None


def _names(template: str) -> set[str]:
    return {name for _, name in slots_of(template) if name is not None}


def _forms(text: str | tuple[str, ...] | list[str]) -> list[str]:
    return [text] if isinstance(text, str) else list(text)


def _key_of(message: Message) -> Key:
    return message.id if isinstance(message.id, str) else (message.id[0], message.id[1])


def _singular(key: Key) -> str:
    return key if isinstance(key, str) else key[0]
