"""The short form of `python -m bench.faults`, and proof that its audit can fail."""

from dataclasses import replace
from uuid import UUID

import pytest

from bench.fault_run.audit import against_the_log
from bench.fault_run.clients import Witness
from bench.faults import run
from ludolog._runtime.store import open_store
from tests.support.postgres import find_binaries


@pytest.mark.skipif(not find_binaries(), reason="restarting PostgreSQL takes a local installation")
def test_nothing_is_lost_or_repeated_through_crashes_and_database_restarts():
    report = run(matches=8, faults=4, moves=11, seconds=120)

    assert report.problems == []
    assert report.faults == {"kill -9": 2, "PostgreSQL crash": 1, "PostgreSQL restart": 1}
    assert sum(witness.retries for witness in report.witnesses) > 0
    assert sum(witness.resumptions for witness in report.witnesses) > 0


def test_the_audit_notices_what_is_lost_repeated_or_out_of_order(any_server):
    player = any_server.register()
    match = player.create()
    answer = player.join(match, commandId="sit")
    feed = [(entry["version"], entry["receipt"]) for entry in player.log(match)]
    with open_store(any_server.database) as store:
        events = store.log.events_of(UUID(match))
    honest = Witness(match, {"sit": answer}, feeds=[feed])

    def findings(witness=honest, log=events):
        return "\n".join(against_the_log(witness, log))

    assert findings() == ""
    assert "stored 0 times" in findings(log=events[:1])
    assert "stored 2 times" in findings(log=[*events, events[-1]])
    assert "refused, yet is stored" in findings(replace(honest, refused=["sit"]))
    assert "not in the log" in findings(replace(honest, acknowledged={"sit": {**answer, "receipt": "00"}}))
    for wrong in (feed[1:], feed[::-1], [*feed, feed[-1]]):
        assert "a subscriber" in findings(replace(honest, feeds=[wrong]))
