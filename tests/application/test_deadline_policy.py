"""When a deadline that has passed may fire, on a clock that the test moves."""

from types import SimpleNamespace

import pytest

from application import clock
from application.scheduling.beat import Beat
from application.scheduling.deadline_policy import DeadlinePolicy

DUE = 100_000
MATCH = SimpleNamespace(expires_at=DUE, expired=lambda now: now >= DUE)


@pytest.fixture
def fires_at(monkeypatch):
    def run(others=lambda now: [], *, grace=30, stalled=range(0), outage_at=None):
        """The first half second at which it fires, in a process that started at 0."""
        now = 0
        monkeypatch.setattr(clock, "now", lambda: now)
        policy = DeadlinePolicy(restart_grace=grace)
        for now in range(0, 2 * DUE, 500):
            if now == outage_at:
                policy.begin_grace()
            if policy.has_run_out(MATCH):
                return now - DUE
            if now not in stalled:
                policy.note_heartbeat(others(now))
        return None

    return run


def test_alone_and_well_it_fires_on_time(fires_at):
    assert fires_at() == 0


def test_after_an_outage_it_waits_out_the_grace(fires_at):
    assert fires_at(outage_at=DUE - 1000) == 29_000


@pytest.mark.parametrize(("stalled", "late"), [(4000, 5500), (60_000, 31_000)])
def test_after_a_stall_players_get_as_long_again_up_to_the_grace(fires_at, stalled, late):
    assert fires_at(stalled=range(DUE + 1000 - stalled, DUE + 1000)) == late


def test_it_fires_once_every_other_process_has_written_since_the_deadline(fires_at):
    assert fires_at(lambda now: [Beat(now, 0)]) == 500


@pytest.mark.parametrize(
    "other",
    [
        lambda now: Beat(min(now, DUE - 3000), 0),
        lambda now: Beat(now, min(now, DUE - 2000)),
        lambda now: Beat(now, now),
    ],
    ids=["silent", "just recovered", "never steady"],
)
def test_another_processs_trouble_delays_it_by_eight_seconds_at_most(fires_at, other):
    assert fires_at(lambda now: [other(now)]) == 8000
    assert fires_at(lambda now: [other(now)], grace=3) == 3000


def test_trouble_that_ended_earlier_delays_nothing_but_a_silence_counts_for_as_long_as_it_lasts(fires_at):
    assert fires_at(lambda now: [Beat(now, DUE - 11_000)]) == 500
    assert fires_at(lambda now: [Beat(min(now, DUE - 60_000), 0)]) == 8000


def test_with_no_grace_nothing_holds_it(fires_at):
    assert fires_at(lambda now: [Beat(DUE - 3000, 0)], grace=0, stalled=range(DUE - 5000, DUE + 5000)) == 0
