"""Checking a match: the chain, and then every command run through the rules again."""

from collections.abc import Iterable, Sequence
from typing import BinaryIO, NamedTuple
from uuid import UUID

import msgspec

from application.evidence.statements import RECORD, record_claims
from application.records.errors import UnreadableRecord, UnsoundRecord
from application.records.reading import Header, Link, read
from application.records.writing import named_in
from application.store.event_log import EventLog
from domain.match import acts, chain
from domain.match.commands import Command, Create
from domain.match.commands.context import CommandContext
from domain.match.commands.deciding import decide_again
from domain.match.commands.scoring import Scoring
from domain.match.commands.terms import checked_terms
from domain.match.entries import Status
from domain.match.events import TOPICS, MatchCreated, MatchEvent
from domain.match.history import InMemoryHistory
from domain.match.match import AppliedMatchEvent, Match
from domain.match.notes import UNSCORED
from domain.match.registry import GameRegistry
from domain.match.state import MatchSetup
from domain.match.views.access import new_invite
from domain.shared import jws
from domain.shared.canonical import Json, canonical
from domain.shared.refusal import Code, Refusal
from domain.shared.words import quoted

_LATEST_TIME = 2**47
"""In the year 6429. A time after it could not be shown, with a deadline added."""


class Verified(NamedTuple):
    applied: Sequence[AppliedMatchEvent]
    players: dict[str, str]
    signature: str | None = None
    signer: jws.PublicKey | None = None
    """The key that made the signature. Whose it is, the record cannot show."""


class _Sent(msgspec.Struct):
    """The parts of an entry that the rules cannot work out, and must be told."""

    at: int
    actor: str | None
    command: Command | None
    rules_version: int = 0
    signature: str | None = None


def verify_record(source: BinaryIO, games: GameRegistry, *, importing: bool = False) -> Verified:
    header, links = read(source)
    if chain.commitment(header.seed) != header.commitment:
        raise UnsoundRecord(1, "the header's seed is not the one that its commitment stands for")
    applied = _Rerun(header, games, importing).of(links)
    if not applied or applied[-1].after.status is not Status.SEALED:
        raise UnsoundRecord(
            len(applied) + 1, "it is missing: the record is cut off before the match is sealed"
        )
    named = named_in(each.event for each in applied)
    if sorted(map(str.lower, header.players)) != sorted(map(str.lower, named)):
        raise UnsoundRecord(1, "the header's players are not those in the entries")
    names = {player.lower(): name for player, name in header.players.items()}  # Ids are hex, in either case.
    players = {player: names[player.lower()] for player in named}
    if header.signature is None:
        return Verified(applied, players)
    signer = _signer(header.signature, record_claims(applied[-1].after, players))
    return Verified(applied, players, header.signature, signer)


def _signer(signature: str, expected: Json) -> jws.PublicKey:
    try:
        signer = jws.signer_of(signature)
        claims = jws.claims_of(signature, RECORD, signer)
    except Refusal as refusal:
        raise UnsoundRecord(1, f"the header's signature is bad: {refusal}") from None
    for name, value in expected.items():
        if canonical(claims.get(name)) != canonical(value):
            problem = f"the record has {_shown(value)} where its signature has {_shown(claims.get(name))}"
            raise UnsoundRecord(1, f"it was changed after it was signed: in {quoted(name)} {problem}")
    return signer


def stored_matches(log: EventLog) -> list[UUID]:
    """By any of their events, because a damaged match may have lost its first."""
    return log.aggregate_ids(list(TOPICS.values()))


def verify_stored(log: EventLog, match_id: UUID, games: GameRegistry) -> Sequence[AppliedMatchEvent]:
    """A match in a store, as far as it has been played."""
    try:
        events = log.events_of(match_id)
    except ValueError as error:
        raise UnsoundRecord(
            _first_undecodable(log, match_id), f"the stored event is damaged: {error}"
        ) from None
    first = events[0]
    if not isinstance(first, MatchCreated):
        raise UnsoundRecord(1, "the first event has no seed")
    header = Header(match_id, first.entry.game or "", chain.commitment(first.seed), first.seed, {})
    return _Rerun(header, games).of(Link(msgspec.json.decode(e.text), e.receipt.hex()) for e in events)


class _Rerun:
    def __init__(self, header: Header, games: GameRegistry, importing: bool = False) -> None:
        self._header = header
        self._games = games
        self._importing = importing
        self._history = InMemoryHistory()

    def of(self, links: Iterable[Link]) -> list[AppliedMatchEvent]:
        applied, receipt, version = self._history.applied, self._header.commitment, 0
        began, cause = 0, Json()
        for version, (entry, claimed) in enumerate(links, start=1):
            if entry.get("version") != version:
                raise UnsoundRecord(
                    version, f"the entry in its place has version {_shown(entry.get('version'))}"
                )
            text = canonical(entry)
            receipt = chain.receipt(self._header.seed, receipt, version, text)
            if str(claimed).lower() != receipt.hex():
                raise UnsoundRecord(
                    version, "the entry does not match its receipt: one of the two was changed"
                )
            if len(applied) < version:
                began, cause = version, entry
                applied += self._decided(began, cause, Scoring.NEVER)
            if _is_unscored(ours := applied[version - 1].event) and text != ours.text:
                # The game is asked for scores only if the record has any, for it may be what was at fault.
                del applied[began - 1 :]
                applied += self._decided(began, cause, Scoring.ALWAYS)
            if text != (expected := applied[version - 1].event.text):
                raise UnsoundRecord(version, _difference(entry, msgspec.json.decode(expected)))
        if len(applied) > version:
            raise UnsoundRecord(version + 1, "it is missing, though the entry before it leads to it")
        return applied

    def _decided(self, version: int, entry: Json, scoring: Scoring) -> list[AppliedMatchEvent]:
        try:
            sent = msgspec.convert(entry, _Sent)
        except msgspec.ValidationError as error:
            raise UnsoundRecord(version, f"the entry is malformed: {error}") from None
        if sent.command is None or not 0 <= sent.at < _LATEST_TIME:
            raise UnsoundRecord(version, "the entry has no command, or an impossible time")
        try:
            match = self._history.match(version - 1) if version > 1 else self._new_match(sent)
            command = sent.command if version > 1 else match.terms
            context = CommandContext(
                match, self._history, sent.actor, sent.at, signature=sent.signature, scoring=scoring
            )
            applied = decide_again(context, command)
            acts.check_signature(match, self._history, applied[0].event.entry)
            return applied
        except Refusal as refusal:
            if version == 1 and refusal.code is Code.NOT_FOUND:
                raise UnreadableRecord(refusal.message) from None
            raise UnsoundRecord(version, f"the rules refuse its command: {refusal}") from None
        except UnsoundRecord:
            raise
        except Exception as error:
            problem = f"the game {self._header.game} fails at version {version}: {error!r}"
            raise UnreadableRecord(problem) from error

    def _new_match(self, sent: _Sent) -> Match:
        header = self._header
        if not isinstance(sent.command, Create):
            raise UnsoundRecord(1, "the first entry does not create the match")
        self._games.game(header.game)
        if sent.command.game != header.game:
            raise UnsoundRecord(1, "the header's game is not the one in the entries")
        terms = checked_terms(sent.command, self._games, sent.rules_version)
        invite = new_invite() if terms.private and self._importing else None
        setup = MatchSetup(
            header.match, terms, sent.rules_version, sent.actor, header.seed, invite, self._importing
        )
        return Match.new(setup, self._games)


def _is_unscored(event: MatchEvent) -> bool:
    return (event.entry.note or "").endswith(UNSCORED)


def _difference(found: Json, expected: Json) -> str:
    keys = ["kind", "command", "draws", "facts", "changes", *expected, *found]
    key = next(
        k
        for k in keys
        if (k in found, canonical(found.get(k))) != (k in expected, canonical(expected.get(k)))
    )
    ours, theirs = expected.get(key), found.get(key)
    if isinstance(ours, list) and isinstance(theirs, list):
        pairs = zip([*ours, None], [*theirs, None], strict=False)
        ours, theirs = next((pair for pair in pairs if pair[0] != pair[1]), (ours, theirs))
    source = "the header gives" if key == "match" else "the rules give"
    return f"in {quoted(key)} the entry has {_shown(theirs)} where {source} {_shown(ours)}"


def _shown(value: object) -> str:
    return ascii(canonical(value).decode()[:200])[1:-1]


def _first_undecodable(log: EventLog, match_id: UUID) -> int:
    version = 0
    try:
        while log.events_of(match_id, version, version + 1):
            version += 1
    except ValueError:
        pass
    return version + 1
