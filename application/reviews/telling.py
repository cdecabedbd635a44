"""A review in words."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from application.records.narrating import Narrator
from application.records.replay import Replay
from application.reviews.review import Review, TurningPoint
from domain.shared.languages import Language
from domain.shared.messages import SeatName, Words, say
from domain.shared.words import quoted
from domain.table.explaining.lexicon import lexicon_of
from domain.table.explaining.scene import Scene
from domain.table.game import Game

_BARS = "▁▂▃▄▅▆▇█"
_WIDEST_CURVE = 60


def told(
    review: Review, replay: Replay, game: Game[Any], names: Mapping[str, str], language: Language
) -> Iterator[str]:
    """`names` are the players', by id."""
    scene, narrator = Scene(lexicon_of(game), language), Narrator(game, names, language)
    yield narrator.title(replay.match_id)
    if replay.outcome:
        yield narrator.outcome(replay.outcome)
    if not review.curve:
        yield scene.text(say("Play never started, so there is nothing to review."))
        return
    first, last = review.curve[0].version, review.curve[-1].version
    yield scene.text(say("Chance to win, from version {first} to {last}:", first=first, last=last))
    for seat, player in enumerate(replay.seats):
        who = say("a bot") if player is None else quoted(names[player])
        label = scene.sentence(say("{seat} ({actor})", seat=SeatName(seat), actor=who))
        yield f"  {_sparkline([point.chances[seat] for point in review.curve])}  {label}"
    yield ""
    yield scene.text(
        say("Turning points, largest first, each with its version:")
        if review.turning_points
        else say("No one move changed much.")
    )
    entries = list(replay.log(open=True, language=language))
    chances = {point.version: point.chances for point in review.curve}
    for point in review.turning_points:
        entry, after = entries[point.version - 1], chances[point.version][point.seat]
        yield from narrator.entry(entry)
        yield from ("     => " + scene.sentence(each) for each in _verdict(point, after, replay, language))
    yield ""
    yield scene.text(_caveat(review.calibration))


def _verdict(point: TurningPoint, after: float, replay: Replay, language: Language) -> Iterator[Words]:
    yield say(
        "{seat} goes from {before}% to {after}%, {cause}.",
        seat=SeatName(point.seat),
        before=round(100 * (after - point.swing)),
        after=round(100 * after),
        cause=say("by the luck of the dice or the cards") if point.luck else say("by this choice"),
    )
    for move in replay.view(point.version - 1, point.seat, language=language).legal_moves:
        if move.notation == point.better_move:
            yield say("Better, on what it knew: {label} [{move}]", label=move.label, move=move.notation)


def _caveat(calibration: float | None) -> Words:
    if calibration is None:
        return say("This is a bot's estimate. How far it can be trusted in this game has not been measured.")
    return say(
        "This is a bot's estimate. Between bots, seats that it gave 70% to 80% won {share}% of the time.",
        share=round(100 * calibration),
    )


def _sparkline(chances: Sequence[float]) -> str:
    width = min(len(chances), _WIDEST_CURVE)
    shown = (chances[round(column * (len(chances) - 1) / max(width - 1, 1))] for column in range(width))
    return "".join(_BARS[min(int(chance * len(_BARS)), len(_BARS) - 1)] for chance in shown)
