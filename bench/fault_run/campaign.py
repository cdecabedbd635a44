"""One fleet's run: strike it again and again while it plays, then audit it."""

import logging
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from bench.fault_run.audit.availability import Aftermath
from bench.fault_run.audit.verdicts import FinalAudit
from bench.fault_run.clients.traffic import Traffic
from bench.fault_run.faults.fleet import GRACE_SECONDS, Fleet
from bench.fault_run.faults.kinds import KINDS
from bench.fault_run.observations import ACCEPTED, Observations, Strike
from bench.fault_run.report import Report, Verdict
from tests.support.waiting import eventually

LENGTHS = (12.5, 1.5, 4.5, 2.5, 5.5, 1.5, 4.5)
"""Seconds, in rotation. Only a fault that outlasts the limit on an answer can show that the limit is kept."""

_CALM_SHARE = 0.2
"""Of the faults, these wait until the last one's grace is over, so that it cannot be what saves a player."""
_GIVE_UP_SECONDS = 30

logger = logging.getLogger(__name__)


class Plan(NamedTuple):
    faults: int
    kinds: Sequence[str] = tuple(KINDS)
    seed: int = 0
    """It fixes the faults and the clients' choices, but not the deals or how the two interleave."""
    lengths: Sequence[float] = LENGTHS
    env: Mapping[str, str] | None = None
    """For the servers."""
    logs: Path | None = None
    """A folder in which to keep the servers' logs."""


def run(plan: Plan) -> Report:
    seen, report = Observations(), Report()
    with Fleet(plan.env) as fleet:
        traffic = Traffic(fleet, seen, str(plan.seed))
        with traffic.running():
            eventually(lambda: _under_way(traffic, seen), "play to begin")
            _strike_all(plan, fleet, traffic, seen, report)
        logs = [server.log for server in fleet.servers]
        if plan.logs:
            for process, text in enumerate(logs):
                (plan.logs / f"fleet-{plan.seed}-process-{process}.log").write_text(text)
        FinalAudit(seen, report).run(fleet.primary.url, logs)
    if (bitten := sum(verdict.bit for verdict in report.verdicts)) < plan.faults:
        report.other_problems.append(f"only {bitten} of {plan.faults} faults were struck and bit")
    return report


def _under_way(traffic: Traffic, seen: Observations) -> bool:
    traffic.check()
    return sum(attempt.mutation == "play" and attempt.outcome == ACCEPTED for attempt in seen.attempts) >= 20


def _strike_all(plan: Plan, fleet: Fleet, traffic: Traffic, seen: Observations, report: Report) -> None:
    """A fault that did not bite is tried again. The run stops early if play does not come back."""
    chance, since, bitten = Random(plan.seed), time.time(), 0
    for _ in range(2 * plan.faults + 1):
        if bitten == plan.faults:
            return
        lap, place = divmod(bitten, len(plan.kinds))
        seconds = plan.lengths[(plan.seed + lap + place) % len(plan.lengths)]
        calm = GRACE_SECONDS if chance.random() < _CALM_SHARE else 0
        time.sleep(calm + chance.uniform(0.1, 0.8))
        strike = KINDS[plan.kinds[place]](fleet, seconds, chance)
        seen.strikes.append(strike)
        aftermath = _await_recovery(strike, seen, since, traffic)
        since = aftermath.now
        fleet.in_doubt.clear()
        verdict = _judge(strike, aftermath)
        report.verdicts.append(verdict)
        bitten += verdict.bit
        began = time.strftime("%X", time.gmtime(strike.began))
        logger.info("fleet %d, %d of %d, at %s: %s", plan.seed, bitten, plan.faults, began, verdict.summary)
        if not aftermath.over:
            return


def _await_recovery(strike: Strike, seen: Observations, since: float, traffic: Traffic) -> Aftermath:
    while True:
        traffic.check()
        aftermath = Aftermath(strike, seen, since, time.time())
        if aftermath.over or aftermath.now > strike.ended + _GIVE_UP_SECONDS:
            return aftermath
        time.sleep(0.1)


def _judge(strike: Strike, aftermath: Aftermath) -> Verdict:
    return Verdict(
        strike.kind,
        strike.detail,
        strike.began,
        strike.ended - strike.began,
        aftermath.bit,
        aftermath.longest_answer,
        aftermath.time_to_resume,
        problems=list(aftermath.problems()),
    )
