"""Looking back over a match at a physical table: what to put back, and where a card's copies were entered."""

from collections.abc import Iterator
from itertools import islice

from domain.match.entries import Entry
from domain.match.history import History, check_target
from domain.match.match import Match
from domain.match.watchdog import watched
from domain.shared.languages import Language
from domain.shared.messages import SeatName, Words, each_of, plural, say
from domain.shared.phrasing import Phrase
from domain.shared.refusal import Refusal
from domain.table.containment import contained
from domain.table.explaining.lexicon import lexicon_of
from domain.table.explaining.scene import Scene
from domain.table.handling import Handling
from domain.table.physical.bags import NoCopyLeft
from domain.table.physical.instructions import Instructions
from domain.table.physical.putting_back import putting_back
from domain.table.state import Seen

_PAGE = 250
_MOST_ENTRIES_SEARCHED = 5000
MOST_ENTRIES_PUT_BACK = 1000


def steps_back(match: Match, history: History, to: int, language: Language, *, afresh: bool) -> list[str]:
    """Empty for a match that the server deals, since nobody has anything to put back."""
    check_target(match, to)
    if match.scribe is None:
        return []
    then = history.match(to)
    since = list(islice(_standing(match, history, to), MOST_ENTRIES_PUT_BACK + 1))

    def worded() -> list[str]:
        scene = Scene(lexicon_of(match.game), language, (then.table, match.table))
        return [
            _with_names(match, scene.sentence_phrases(each))
            for each in _steps(match, then, since, scene, afresh)
        ]

    return watched(contained, worded)


def _steps(match: Match, then: Match, since: list[Entry], scene: Scene, afresh: bool) -> Iterator[Words]:
    if then.table.flow.asking and then.table.flow.asking.move is None:
        if match.table.flow.stock is not None:
            yield say("Gather everything up, and set the table again.")
        return
    if len(since) > MOST_ENTRIES_PUT_BACK:
        yield say("That is too far back to retrace. Lay the table out as it is shown at that version.")
        return
    handled = [each for entry in reversed(since) for each in entry.handled or ()]
    steps = putting_back(match.game, match.table, then.table, handled, afresh=afresh)
    yield from Instructions(match.game, match.table, then.table, scene).of(steps)
    if then.to_act and (then.to_act, then.table.flow.turn) != (match.to_act, match.table.flow.turn):
        yield say("Play goes on with {seats}.", seats=each_of(map(SeatName, then.to_act)))


def with_where_entered(lacking: NoCopyLeft, match: Match, history: History) -> Refusal:
    """A wrong entry shows only when the true card comes up, so the refusal says where to look."""
    entries = islice(_standing(match, history, 0), _MOST_ENTRIES_SEARCHED)
    shown = (
        entry.version for entry in entries for each in entry.handled or () if _shows(each, lacking, match)
    )
    if not (versions := sorted(set(islice(shown, lacking.copies)))):
        return lacking
    words = plural(
        "{lacking}. It was entered at version {versions}; correct that if it was a slip",
        "{lacking}. They were entered at versions {versions}; correct any that was a slip",
        len(versions),
        lacking=lacking.words,
        versions=each_of(versions),
    )
    refusal = Refusal(words)
    refusal.settle(lambda language: Scene(lexicon_of(match.game), language))
    return refusal


def _shows(handling: Handling, lacking: NoCopyLeft, match: Match) -> bool:
    source = handling.source
    is_hidden = source is not None and match.game.sights[source[0]] is not Seen.EVERYONE
    return is_hidden and handling.kind == lacking.kind and lacking.owner in (None, source and source[1])


def _standing(match: Match, history: History, after: int) -> Iterator[Entry]:
    """Latest first."""
    for upto in range(match.version, after, -_PAGE):
        entries = history.entries(max(upto - _PAGE, after), upto)
        yield from (entry for entry in reversed(entries) if not match.is_undone(entry.version))


def _with_names(match: Match, phrases: list[Phrase]) -> str:
    return "".join(each.text if each.seat is None else match.seats[each.seat].name or "" for each in phrases)
