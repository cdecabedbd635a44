"""A game's guide and glossary as a page of Markdown."""

from collections.abc import Iterator, Mapping

from application.matches.game_description import GameDescription
from domain.shared.canonical import Json
from domain.shared.languages import Language
from domain.shared.messages import Words, say
from domain.shared.phrasing import Phraser

_HEADINGS: dict[str, Words] = {
    "": say("Terms"),
    "ability": say("Abilities"),
    "command": say("Commands"),
    "square": say("Squares"),
    "zone": say("Zones"),
    "counter": say("Counters"),
    "phase": say("Phases"),
    "ending": say("Endings"),
}


def guide_page(game: GameDescription, language: Language, *, with_catalogue: bool = False) -> Iterator[str]:
    """Line by line. `game` is described in `language`."""
    phraser = Phraser(language)
    yield "# " + phraser.text(say("{game}: how to play", game=game.name))
    for section in game.guide:
        yield from ("", f"## {section.name}", "", section.text)
    yield from ("", "## " + phraser.text(say("Glossary")))
    for topic in dict.fromkeys([*_HEADINGS, *(term.topic for term in game.glossary)]):
        if terms := [term for term in game.glossary if term.topic == topic]:
            yield from ("", "### " + phraser.text(_HEADINGS.get(topic, topic.capitalize())), "")
            yield from (_entry(phraser, term.name, term.key, term.text) for term in terms)
    if with_catalogue:
        yield from ("", "## " + phraser.text(say("Cards and pieces")), "")
        names = {term.key: term.name for term in game.glossary} | {
            each.kind: each.name for each in game.catalogue
        }
        for each in game.catalogue:
            figures = ", ".join(_figures(each.traits, names))
            yield _entry(phraser, each.name, each.kind, f"{figures}. {each.text}" if figures else each.text)


def _figures(traits: Json, names: Mapping[str, str]) -> Iterator[str]:
    """A card's numbers, and its traits that have a name in the game, such as its type."""
    for trait, value in traits.items():
        if type(value) is int and trait in names:
            yield f"{names[trait]} {value}"
        elif isinstance(value, str) and value in names:
            yield names[value]


def _entry(phraser: Phraser, name: str, key: str, text: str) -> str:
    label = f"**{name}** (`{key}`)"
    return "- " + (phraser.text(say("{term}: {text}", term=label, text=text)) if text else label)
