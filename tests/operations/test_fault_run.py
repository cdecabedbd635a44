"""The short form of `python -m bench.faults`, and proof that each check of its audit can fail."""

import json
from dataclasses import replace
from uuid import UUID

import pytest
from sqlalchemy import text

from bench.fault_run import campaign
from bench.fault_run.audit import clocks, log, store
from bench.fault_run.audit.availability import Aftermath
from bench.fault_run.audit.clocks import Turn
from bench.fault_run.observations import (
    ACCEPTED,
    NO_ANSWER,
    PROCESSES,
    REFUSED,
    UNAVAILABLE,
    Attempt,
    Command,
    Delivery,
    Feed,
    Loss,
    Observations,
    Probe,
    Strike,
    Witness,
)
from ludolog._runtime.store import open_store
from tests.support.postgres import find_binaries
from tests.support.server import Server

OUTAGE = Strike("read-only", began=100, ended=115, cut_off=PROCESSES)
FREEZE = Strike("freeze", began=100, ended=115, frozen=0)
KILL = Strike("kill", began=100, ended=103, killed=0)
VACUUM = Strike("vacuum", began=100, ended=104)


def told(problems):
    return "\n".join(problem.text for problem in problems)


def attempt(sent, ended, outcome=ACCEPTED, process=0):
    return Attempt(process, "play", sent, sent, ended, outcome)


def aftermath(strike, *attempts, probes=(), resumed=1, ready=1):
    """Both processes play and are ready this long after the fault. One that it spares plays throughout."""
    end = strike.ended
    spared = [attempt(at, at + 0.1, process=1) for at in range(100, end) if strike.victims == {0}]
    seen = Observations(
        attempts=[*attempts, *spared, *(attempt(end + resumed, end + resumed, process=p) for p in PROCESSES)],
        probes=[*probes, *(Probe(p, end + ready, end + ready, True) for p in PROCESSES)],
    )
    return Aftermath(strike, seen, since=90, now=200)


def findings(*arguments, **keywords):
    return "\n".join(aftermath(*arguments, **keywords).problems())


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A store with one sealed match: its path, an honest witness of one command and one feed, and its events."""
    database = str(tmp_path_factory.mktemp("played") / "ludolog.db")
    with Server(database) as server:
        ann, bo = server.players(2)
        match = ann.create()
        answer = ann.join(match, commandId="sit")
        bo.join(match)
        bo.resign(match)
        ann.accept(match)
        bo.accept(match)
        feed = Feed([Delivery(entry["version"], entry["receipt"], 10, 10) for entry in ann.log(match)])
    with open_store(database) as opened:
        opened.catch_up()
        events = opened.log.events_of(UUID(match))
    accepted = Attempt(0, "joinMatch", 9, 9, 10, ACCEPTED, answer["version"], answer["receipt"])
    return database, Witness(match, commands=[Command("sit", attempts=[accepted])], feeds=[feed]), events


@pytest.mark.skipif(not find_binaries(), reason="a standby takes a local installation of PostgreSQL")
def test_play_goes_on_through_a_frozen_process_and_a_standby_that_lags():
    report = campaign.run(campaign.Plan(2, kinds=("freeze", "lagging-standby"), lengths=(1.5,)))

    assert report.problems == []
    assert report.figures["of those, never received by a lagging standby"] > 0
    assert report.figures["idle players timed out"] > 0
    assert report.figures["retries"] > 0


def test_the_audit_notices_a_command_that_is_lost_doubled_or_stored_though_refused(played):
    _, witness, events = played
    (accepted,) = witness.commands[0].attempts

    def answered(**changes):
        return replace(witness, commands=[Command("sit", attempts=[replace(accepted, **changes)])])

    assert told(log.commands(witness, events, [])) == ""
    assert "is lost" in told(log.commands(witness, events[:1], []))
    assert "is lost" in told(log.commands(answered(receipt="00"), events, []))
    assert "stored 2 times" in told(log.commands(witness, [*events, events[1]], []))
    assert "refused, yet is stored" in told(log.commands(answered(outcome=REFUSED), events, []))


def test_a_lagging_standby_excuses_only_what_it_never_received(played):
    _, witness, events = played
    loss = Loss(since=5, until=15, versions={witness.match: 1})
    forgetful = replace(witness, feeds=[Feed(witness.feeds[0].held[:1], dropped=witness.feeds[0].held[1:2])])

    assert told(log.commands(witness, events[:1], [loss])) == ""
    assert told(log.feeds(forgetful, events[:1], [loss])) == ""
    for other in (
        loss._replace(versions={witness.match: 2}),
        loss._replace(since=11),
        loss._replace(until=9),
    ):
        assert "is lost" in told(log.commands(witness, events[:1], [other]))
        assert "vanished" in told(log.feeds(forgetful, events[:1], [other]))


def test_the_audit_notices_a_feed_with_a_gap_or_a_repeat_and_a_match_that_is_stuck(played):
    _, witness, events = played
    held = witness.feeds[0].held

    assert told([*log.feeds(witness, events, []), *log.ending(witness, events)]) == ""
    for wrong in (held[1:], held[:-1], held[::-1], [*held, held[-1]]):
        assert "a feed" in told(log.feeds(replace(witness, feeds=[Feed(wrong)]), events, []))
    assert "could not be played to its end" in told(log.ending(witness, events[:-1]))


def test_the_audit_notices_a_missing_match_and_a_read_model_that_has_drifted(played):
    database, _, _ = played
    with open_store(database) as opened:
        with opened.database.transaction() as connection:
            table = opened.followers["matches"].projection.tables.sorted_tables[0]
            connection.execute(text(f"DELETE FROM {table.name}"))

        assert f"{table.name} differs from its rebuild" in told(store.equals_its_rebuild(opened, database))
    assert "verify --database" in told(store.verifies(database, matches=2))


def test_the_audit_notices_a_traceback():
    line = json.dumps({"exception": 'Traceback (most recent call last):\n  File "x"\nKeyError: 1'})

    assert told(store.tracebacks(0, '{"message": "all is well"}')) == ""
    assert "2 times: KeyError: 1" in told(store.tracebacks(0, f"{line}\n{line}"))


def test_the_audit_notices_that_connections_ran_out():
    assert told(store.exhausted_connections(0, "ready")) == ""
    assert "out of connections" in told(
        store.exhausted_connections(0, "FATAL: sorry, too many clients already")
    )


def test_only_an_idle_player_may_lose_on_time():
    lost = Turn(version=4, due=101, ended=106, timed_out=True, move_sent=100)

    assert "moved with 1.0 s left" in told(clocks.check(Witness(), [lost], []))
    assert "kept from moving" in told(clocks.check(Witness(), [lost._replace(move_sent=None)], []))
    assert told(clocks.check(Witness(), [lost._replace(timed_out=False)], [])) == ""
    assert told(clocks.check(Witness(idle=True), [lost], [FREEZE])) == ""
    assert "had not fired" in told(clocks.check(Witness(idle=True), [lost._replace(ended=116)], [FREEZE]))


def test_a_running_process_must_answer_within_ten_seconds():
    assert findings(OUTAGE, attempt(101, 110, UNAVAILABLE)) == ""
    assert "one for 11.0 s" in findings(OUTAGE, attempt(101, 112, UNAVAILABLE))
    assert "one for 99.0 s" in findings(OUTAGE, attempt(101, float("inf"), NO_ANSWER))
    assert "never answered" in findings(OUTAGE, attempt(101, 102, NO_ANSWER))
    assert findings(FREEZE, attempt(101, 116)) == ""
    assert "one for 11.0 s" in findings(FREEZE, attempt(101, 126))
    assert findings(KILL, attempt(99.9, 100.1, NO_ANSWER)) == ""
    assert "never answered" in findings(KILL, attempt(99.9, 100.1, NO_ANSWER, process=1))


def test_play_must_resume_within_ten_seconds_and_go_on_where_the_fault_did_not_strike():
    assert findings(OUTAGE, resumed=9) == ""
    assert "resumed play only after 11.0 s" in findings(OUTAGE, resumed=11)
    assert "process 0 was spared, yet accepted nothing" in findings(replace(FREEZE, frozen=1))


def test_a_process_must_not_be_ready_in_a_write_outage_and_must_be_afterwards():
    early, late = Probe(0, 102, 102.1, True), Probe(0, 106, 106.1, True)
    patchy, failure = replace(OUTAGE, patchy=True), attempt(101, 101.1, UNAVAILABLE)

    assert findings(OUTAGE, probes=[early, late._replace(ready=False)]) == ""
    assert "6.0 s into a write outage" in findings(OUTAGE, probes=[late])
    assert "into a write outage" in findings(patchy, failure, probes=[late])
    assert findings(patchy, failure, attempt(105, 105.1), probes=[late]) == ""
    assert "not ready again" in findings(OUTAGE, ready=11)


def test_play_must_not_notice_maintenance():
    assert findings(VACUUM, attempt(101, 101.1)) == ""
    assert "one took 3.0 s" in findings(VACUUM, attempt(101, 104))
    assert "1 commands failed" in findings(VACUUM, attempt(101, 101.1, UNAVAILABLE))
    assert "not ready during maintenance" in findings(VACUUM, probes=[Probe(0, 101, 101.1, False)])


def test_a_fault_counts_only_if_it_can_be_shown_to_have_bitten():
    failure = attempt(101, 102, UNAVAILABLE)

    assert aftermath(OUTAGE, failure).bit
    assert not aftermath(OUTAGE, attempt(101, 101.1)).bit
    assert not aftermath(replace(OUTAGE, confirmed=False), failure).bit
    assert not aftermath(replace(OUTAGE, loss=Loss(99, 115, {})), failure).bit
    assert not aftermath(VACUUM).bit
