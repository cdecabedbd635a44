"""The languages that Ludolog speaks, and their gettext catalogues."""

from enum import StrEnum
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files

CORE = "domain.shared"
"""The package whose catalogues hold all the wording that is no game's own."""


class Language(StrEnum):
    ENGLISH = "en"
    FRENCH = "fr"

    @classmethod
    def of(cls, tag: str) -> "Language":
        """Reads `fr`, `FR` and `fr-CA` alike. Raises `ValueError` for any other language."""
        return cls(tag.strip().lower().replace("_", "-").partition("-")[0])


def catalogue_path(language: Language, suffix: str) -> str:
    """Within a package. It is where Babel's own commands look."""
    return f"locale/{language}/LC_MESSAGES/messages.{suffix}"


@cache
def translations(package: str | None, language: Language) -> NullTranslations:
    """A package's catalogue, which falls back on the core's, and then on English."""
    found = NullTranslations()
    if package and (compiled := files(package).joinpath(catalogue_path(language, "mo"))).is_file():
        with compiled.open("rb") as file:
            found = GNUTranslations(file)
    if package != CORE:
        found.add_fallback(translations(CORE, language))
    return found
