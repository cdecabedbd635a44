"""A match in words, entry by entry, as one viewer saw it."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from domain.match.dispute import STATUS_IN_WORDS, Dispute, DisputeStatus
from domain.match.entries import CAN_END_PLAY, Kind
from domain.match.views.perspective import SeenEntry, View
from domain.match.watchdog import watched
from domain.shared.languages import Language
from domain.shared.messages import Filler, KindName, SeatName, Words, each_of, joined, say, translated
from domain.shared.phrasing import text_of
from domain.table.explaining.lexicon import lexicon_of
from domain.table.explaining.scene import Scene
from domain.table.game import Game
from domain.table.pieces import Piece
from domain.table.state import Outcome

_HEADLINES: dict[Kind, Callable[..., Words]] = {
    Kind.CREATED: lambda actor, **_: say("{actor} creates the match", actor=actor),
    Kind.JOINED: lambda seat, actor, **_: say("{seat} is filled by {actor}", seat=seat, actor=actor),
    Kind.LEFT: lambda seat, actor, **_: say("{actor} leaves {seat}", seat=seat, actor=actor),
    Kind.DECLINED: lambda actor, **_: say("{actor} declines the invitation", actor=actor),
    Kind.STARTED: lambda **_: say("Play starts"),
    Kind.MOVED: lambda seat, actor, move, **_: say(
        "{seat} ({actor}): {move}", seat=seat, actor=actor, move=move
    ),
    Kind.RESIGNED: lambda seat, actor, **_: say("{seat} ({actor}) resigns", seat=seat, actor=actor),
    Kind.TIMED_OUT: lambda seat, **_: say("{seat} runs out of time", seat=seat),
    Kind.CLOSED: lambda seat, **_: say("{seat} forfeits", seat=seat) if seat else say("The match is voided"),
    Kind.DISPUTE: lambda **_: say("Dispute"),
    Kind.REWOUND: lambda to, **_: say("The table goes back to version {to}", to=to),
    Kind.RESULT_ACCEPTED: lambda seat, actor, **_: say(
        "{seat} ({actor}) accepts the result", seat=seat, actor=actor
    ),
    Kind.SEALED: lambda **_: say("The match is sealed"),
}
_INDENT = " " * 8


class Narrator:
    """`names` are the players', by id. A move's notation is given as it is, for whoever audits the match."""

    def __init__(self, game: Game[Any], names: Mapping[str, str], language: Language) -> None:
        self._game, self._names = game, names
        self._lexicon = lexicon_of(game)
        self._scene = Scene(self._lexicon, language)

    def title(self, match_id: str) -> str:
        game = self._game.id if self._keeps_keys else translated(self._game.name)
        return self._scene.text(say("{game} match {id}", game=game, id=match_id))

    def entry(self, entry: SeenEntry) -> Iterator[str]:
        undone = " " + self._scene.text(say("[undone]")) if entry.undone else ""
        yield f"{entry.version:>5}  {self._headline(entry)}{undone}"
        details = watched(_move_and_facts, entry)
        if entry.kind is Kind.DISPUTE and entry.dispute:
            details.append(self._dispute(entry.dispute))
        if entry.note:
            details.append(self._scene.text(say("Note: {note}", note=entry.note)))
        if entry.outcome and entry.kind in CAN_END_PLAY:
            details.append(self.outcome(entry.outcome))
        yield from (_INDENT + detail for detail in details)

    def table(self, view: View) -> Iterator[str]:
        text, zones, counters = self._scene.text, view.zones, view.counters
        yield text(
            say(
                "The table at version {version} ({phase}):",
                version=view.version,
                phase=self._term(view.phase),
            )
        )
        for seat in dict.fromkeys([*(zone.seat for zone in zones), *(counter.seat for counter in counters)]):
            whose = say("Shared") if seat is None else SeatName(seat)
            values = [joined([self._term(each.name), each.value]) for each in counters if each.seat == seat]
            yield "  " + self._scene.sentence(_labelled(whose, joined(values, ", "))).rstrip()
            for zone in zones:
                if zone.seat == seat and zone.size:
                    pieces = Counter(map(self._piece, zone.pieces))
                    shown = ", ".join(name + f" x{copies}" * (copies > 1) for name, copies in pieces.items())
                    label = joined([self._term(zone.name), f"({zone.size})"])
                    yield "    " + text(_labelled(label, shown or say("hidden")))

    def _headline(self, entry: SeenEntry) -> str:
        nobody = say("The server") if entry.kind is Kind.CREATED else say("a bot")
        actor = nobody if entry.actor is None or entry.seats_a_bot else self._names[entry.actor]
        if entry.kind not in _HEADLINES:
            return text_of(entry.phrases).removesuffix(".")
        if entry.match.scribe is not None:
            if entry.seat is None and entry.kind is Kind.RESULT_ACCEPTED:
                return text_of(entry.phrases).removesuffix(".")
            actor = actor if entry.seat is None else entry.match.seats[entry.seat].name or ""
        seat = None if entry.seat is None else SeatName(entry.seat)
        words = _HEADLINES[entry.kind](actor=actor, seat=seat, move=entry.move, to=entry.rewound_to)
        starts_with_a_name = entry.kind in (Kind.CREATED, Kind.LEFT, Kind.DECLINED)
        return self._scene.text(words) if starts_with_a_name else self._scene.sentence(words)

    def outcome(self, outcome: Outcome) -> str:
        winners = each_of(map(SeatName, outcome.winners)) if outcome.winners else say("nobody")
        reason, scores = self._term(outcome.reason), joined(outcome.scores, ", ")
        return self._scene.text(
            say(
                "Won by {winners} ({reason}); scores {scores}.", winners=winners, reason=reason, scores=scores
            )
        )

    def _dispute(self, dispute: Dispute) -> str:
        asks = say(
            '{player} asks for version {version} ({chance}): "{reason}".',
            player=self._names[dispute.raiser],
            version=dispute.rewind_to,
            chance=dispute.chance.value,
            reason=dispute.reason,
        )
        since = [say("{who} agrees.", who=SeatName(seat)) for seat in dispute.agreed]
        since += [say("{who} objects.", who=SeatName(seat)) for seat in dispute.objected]
        status = STATUS_IN_WORDS[dispute.status]
        if dispute.ruled_by:
            since.append(say("{status} by {player}.", status=status, player=self._names[dispute.ruled_by]))
        elif dispute.status is not DisputeStatus.OPEN:
            since.append(say("{status}.", status=status))
        return " ".join([self._scene.text(asks), *map(self._scene.sentence, since)])

    def _piece(self, piece: Piece) -> str:
        name = piece.kind if self._keeps_keys else self._scene.text(KindName(piece.kind))
        return " ".join(
            [name, *filter(None, [piece.tag]), *(f"{mark}={value}" for mark, value in piece.marks)]
        )

    def _term(self, key: str) -> Words:
        return key if self._keeps_keys else self._lexicon.name_of(key)

    @property
    def _keeps_keys(self) -> bool:
        """The API's keys are English words already, and are what a script looks for."""
        return self._scene.language is Language.ENGLISH


def _move_and_facts(entry: SeenEntry) -> list[str]:
    facts = [fact.text for fact in entry.facts]
    move = text_of(entry.phrases) if entry.move else None
    return facts if move is None or move in facts else [move, *facts]


def _labelled(term: Filler, text: Filler) -> Words:
    return say("{term}: {text}", term=term, text=text)
