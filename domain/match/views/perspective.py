"""Tables and entries as one viewer knows them. Each part is worked out only if it is asked for."""

from collections.abc import Sequence

from domain.match.commands import AddBot
from domain.match.entries import Kind, Status
from domain.match.match import AppliedMatchEvent, Match
from domain.match.notes import dispute_in, note_in
from domain.match.views.figures import Figures
from domain.match.views.headlines import headline
from domain.shared.canonical import Json
from domain.shared.languages import Language
from domain.shared.phrasing import Phrase, Phraser, text_of
from domain.table import visibility
from domain.table.actions import Move
from domain.table.containment import contained
from domain.table.explaining.explanations import BlockedMove, Explanations
from domain.table.explaining.telling import SeenFact, facts_for
from domain.table.game import as_shown
from domain.table.physical.explanations import explanations_of
from domain.table.physical.questions import Subject
from domain.table.physical.referee import PhysicalReferee
from domain.table.state import Outcome
from domain.table.visibility import Change, CounterView, Difference, Sight, Viewer, ZoneView

_SCRIBE = Sight.SCRIBE


class View:
    """The table at one version."""

    def __init__(self, match: Match, viewer: Viewer, language: Language = Language.ENGLISH) -> None:
        self._match = match
        self._viewer = viewer
        self._language = language
        self.version = match.state.version
        self.phase = match.table.flow.phase
        self.to_act = match.to_act
        pending = match.table.flow.pending
        self.pending = as_shown(match.game, pending) if pending and match.has_rules else pending

    @property
    def zones(self) -> list[ZoneView]:
        zones = visibility.zones_for(self._viewer, self._match.game.sights, self._match.table)
        return Figures(self._match).in_zones(zones)

    @property
    def counters(self) -> list[CounterView]:
        return visibility.counters_of(self._match.table)

    @property
    def legal_moves(self) -> Sequence[Move]:
        if (seat := self._seat_to_act) is None:
            return ()
        return contained(self._match.referee.legal_moves, self._match.table, seat, self._language)

    @property
    def blocked_moves(self) -> Sequence[BlockedMove]:
        return () if self._seat_to_act is None else contained(self._explanations.blocked_moves)

    @property
    def prompt(self) -> str | None:
        return text_of(self.prompt_phrases) or None

    @property
    def prompt_phrases(self) -> Sequence[Phrase]:
        return () if self._seat_to_act is None else contained(self._explanations.prompt)

    @property
    def question(self) -> Subject | None:
        referee = self._match.referee
        pause = contained(referee.pause, self._match.table) if isinstance(referee, PhysicalReferee) else None
        return pause and pause.question.subject

    @property
    def scores(self) -> Sequence[int]:
        outcome = self._match.outcome
        return outcome.scores if outcome else contained(self._explanations.scores)

    @property
    def figures(self) -> dict[str, Json]:
        return Figures(self._match).by_tag

    @property
    def _explanations(self) -> Explanations:
        viewer = Viewer(self._seat_to_act) if self._viewer.sight is Sight.SCRIBE else self._viewer
        return explanations_of(self._match.referee, self._match.table, viewer, self._language)

    @property
    def _seat_to_act(self) -> int | None:
        seat, sight = self._viewer
        if sight is _SCRIBE:
            return next((each for each in self.to_act if seat in (None, each)), None)
        return None if seat is None or seat not in self.to_act or self._match.seats[seat].conceded else seat


class SeenEntry:
    """One entry of the log, and the table that it left."""

    def __init__(
        self, applied: AppliedMatchEvent, viewer: Viewer, undone: bool, language: Language = Language.ENGLISH
    ) -> None:
        self._before, self.language = applied.before, language
        self.match, self._viewer = applied.after, viewer
        self._difference = self._difference_in(applied)
        self._entry = entry = applied.event.entry
        self.view = view = View(applied.after, viewer, language)
        self.version: int = entry.version
        self.kind: Kind = entry.kind
        self.status: Status = entry.status
        self.at, self.seat, self.actor = entry.at, entry.seat, entry.actor
        self.phase, self.to_act, self.pending = view.phase, view.to_act, view.pending
        self.outcome: Outcome | None = applied.after.outcome
        self.dispute = dispute_in(language, entry.dispute) if entry.dispute else None
        self.note = entry.note and note_in(language, entry.note, by_the_server=entry.actor is None)
        self.rewound_to = entry.to
        self.undone = undone
        self.receipt = applied.event.receipt.hex()
        self.signature, self.is_answer = entry.signature, entry.is_answer
        self.instead_of = entry.again.version if entry.again else None

    @classmethod
    def of(
        cls, applied: AppliedMatchEvent, viewer: Viewer, latest: Match, language: Language = Language.ENGLISH
    ) -> "SeenEntry":
        """Equal viewers get the same instance, so a feed can render it once. `latest` says if it is undone."""
        key = viewer, latest.is_undone(applied.event.originator_version), language
        seen: SeenEntry | None = applied.memo.get(key)
        if seen is None:
            seen = applied.memo[key] = cls(applied, *key)
        return seen

    @staticmethod
    def _difference_in(applied: AppliedMatchEvent) -> Difference:
        difference: Difference | None = applied.memo.get(Difference)
        if difference is None:
            before, after = applied.before, applied.after
            difference = applied.memo[Difference] = Difference(after.game.sights, before.table, after.table)
        return difference

    @property
    def seats_a_bot(self) -> bool:
        return isinstance(self._entry.command, AddBot)

    @property
    def deadline(self) -> int | None:
        return self.match.deadline

    @property
    def move(self) -> str | None:
        notation = self._entry.move
        return notation and visibility.move_for(self._viewer, notation, self._entry.audiences or ())

    @property
    def phrases(self) -> list[Phrase]:
        entry, before = self._entry, self._before
        if entry.move is None or entry.seat is None:
            return Phraser(self.language).sentence_phrases(headline(entry))
        told = explanations_of(before.referee, before.table, self._viewer, self.language)
        return contained(told.narration, entry.seat, entry.move, entry.audiences or ())

    @property
    def facts(self) -> list[SeenFact]:
        tables = self._before.table, self.match.table
        return facts_for(self._viewer, self.match.game, self._entry.facts, tables, self.language)

    @property
    def changes(self) -> list[Change]:
        return Figures(self.match).in_changes(self.changes_without_figures)

    @property
    def changes_without_figures(self) -> list[Change]:
        return self._difference.for_viewer(self._viewer)

    @property
    def legal_moves(self) -> Sequence[Move]:
        return self.view.legal_moves


class EntryAtTheEdgeOfSight(SeenEntry):
    """The viewer may see more on one side of it than on the other. It is told as to a spectator."""

    def __init__(
        self, applied: AppliedMatchEvent, viewers: tuple[Viewer, Viewer], undone: bool, language: Language
    ) -> None:
        super().__init__(applied, visibility.SPECTATOR, undone, language)
        self._viewers = viewers
        self.view = View(applied.after, viewers[1], language)

    @property
    def changes_without_figures(self) -> list[Change]:
        return self._difference.between_viewers(*self._viewers)
