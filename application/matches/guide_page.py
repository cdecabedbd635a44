"""A game's guide and glossary as a page of Markdown."""

from collections.abc import Iterator

from application.matches.game_description import GameDescription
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
        yield from (_entry(phraser, each.name, each.kind, each.text) for each in game.catalogue)


def _entry(phraser: Phraser, name: str, key: str, text: str) -> str:
    label = f"**{name}** (`{key}`)"
    return "- " + (phraser.text(say("{term}: {text}", term=label, text=text)) if text else label)
