"""What must hold of every sentence that a player is shown, and all such sentences of a pinned match."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from babel.messages.pofile import read_po

from domain.match.match import AppliedMatchEvent
from domain.shared.languages import Language, catalogue_path
from domain.shared.messages import Message, PieceName, Words
from domain.shared.phrasing import Phrase, text_of
from domain.table.explaining.explanations import Explanations
from domain.table.explaining.lexicon import lexicon_of
from domain.table.explaining.scene import Scene, parts_of
from domain.table.explaining.telling import facts_for
from domain.table.visibility import OPEN, SPECTATOR, Viewer
from ludolog._runtime.wording import folder_of
from ludolog.kit import Game

_NEVER_SHOWN = {
    "a tag": re.compile(r"\bt\d+\b"),
    "a key": re.compile(r"_"),
    "a brace": re.compile(r"[{}]"),
    "a missing value": re.compile(r"\bNone\b|(?<![\w ])\?|has left play"),
    "two spaces": re.compile(r"  "),
}
_SEAT_NUMBER = re.compile(r"\b(seats?|sièges?) \d", re.IGNORECASE)
_LETTERS = re.compile(r"[^\W\d]{2}")


def flaws_in_phrases(phrases: list[Phrase]) -> Iterator[str]:
    text = text_of(phrases)
    if not text.strip():
        yield "an empty sentence"
    for flaw, pattern in _NEVER_SHOWN.items():
        if pattern.search(text):
            yield f"{flaw} in {text!r}"
    if any(phrase.seat is None and _SEAT_NUMBER.search(phrase.text) for phrase in phrases):
        yield f"a seat's number outside its part in {text!r}"


def untranslated_in(words: Words, game: Game[Any]) -> Iterator[str]:
    known = french_keys(lexicon_of(game).package) | french_keys("domain.shared")
    if isinstance(words, str):
        if words not in known:
            yield f"no French for the bare text {words!r}"
        return
    for part in parts_of(words):
        if isinstance(part, Message) and part.template not in known:
            yield f"no French for {part.template!r}"
        elif isinstance(part, str) and _LETTERS.search(part):
            yield f"the filler {part!r} is never translated"
        elif isinstance(part, PieceName) and not (part.tag or part.kind):
            yield "a piece with neither tag nor kind"


@cache
def french_keys(package: str) -> frozenset[str]:
    with Path(folder_of(package), catalogue_path(Language.FRENCH, "po")).open("rb") as file:
        return frozenset(each.id if isinstance(each.id, str) else each.id[0] for each in read_po(file))


def flaws_in_entry(applied: AppliedMatchEvent, *, with_choices: bool) -> Iterator[str]:
    """In its facts and its move, and if asked in all that the next seats to act are told."""
    entry, before, after = applied.event.entry, applied.before, applied.after
    game, tables = after.game, (before.table, after.table)
    is_secret = any(fact.seen_by for fact in entry.facts)
    for viewer in (OPEN, SPECTATOR):
        for language in Language if is_secret or viewer is OPEN else ():
            for fact in facts_for(viewer, game, entry.facts, tables, language):
                yield from flaws_in_phrases(fact.phrases)
                yield from untranslated_in(fact.words, game) if language is Language.FRENCH else ()
        if entry.move and entry.seat is not None:
            told = Explanations(before.referee, before.table, viewer)
            words = told.narration_words(entry.seat, entry.move, entry.audiences or ())
            scenes = [Scene(lexicon_of(game), language, tables[:1]) for language in Language]
            yield from _flaws_in(words, scenes, game)
    for seat in after.table.flow.to_act if with_choices else ():
        yield from _flaws_in_choices(applied, seat)


def _flaws_in_choices(applied: AppliedMatchEvent, seat: int) -> Iterator[str]:
    referee, table = applied.after.referee, applied.after.table
    told, legal = Explanations(referee, table, Viewer(seat)), referee.legal_moves(table, seat)
    scenes = [referee.scene(table, seat, language) for language in Language]
    prompt, blocked = told.prompt_words(seat), told.why_not(seat)
    for words in (prompt, *blocked.values(), *(move.words for move in legal)):
        yield from _flaws_in(words, scenes, referee.game)
    if scenes[0].text(prompt) == "Choose a move.":
        yield f"no prompt in the phase {table.flow.phase}"
    for scene in scenes:
        labels = [scene.text(move.words) for move in legal]
        yield from (f"two moves are labelled {label!r}" for label in labels if labels.count(label) > 1)
    named = {word for notation in (*blocked, *(move.notation for move in legal)) for word in notation.split()}
    for card in table.zones.get(("hand", seat), ()):
        if card.kind not in named:
            yield f"a card in hand has neither a move nor a why-not in the phase {table.flow.phase}"


def _flaws_in(words: Words, scenes: list[Scene], game: Game[Any]) -> Iterator[str]:
    yield from untranslated_in(words, game)
    for scene in scenes:
        yield from flaws_in_phrases(scene.phrases(words))
