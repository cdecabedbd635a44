"""Play matches over two servers through every kind of fault, and audit what the clients were told.

Run `python -m bench.faults`. It needs Linux and PostgreSQL's `initdb`, and exits with 1 if the audit finds anything.
"""

import logging
import signal
import sys
import time
import traceback
from multiprocessing import Pool
from pathlib import Path

import click

from bench.fault_run import campaign
from bench.fault_run.campaign import LENGTHS, Plan
from bench.fault_run.faults.kinds import KINDS
from bench.fault_run.report import Report

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
_FOLDER = click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)


def _kinds(context: click.Context, option: click.Parameter, given: str) -> list[str]:
    return [click.Choice(list(KINDS)).convert(kind, option, context) for kind in given.split(",")]


def _stop(number: int, frame: object) -> None:
    """Unwind, which takes down the servers and the disks. A second signal must not cut that short."""
    for each in _STOP_SIGNALS:
        signal.signal(each, lambda *_: None)
    sys.exit(128 + number)


def _prepare_process() -> None:
    for each in _STOP_SIGNALS:
        signal.signal(each, _stop)
    logging.basicConfig(format="%(message)s")
    campaign.logger.setLevel(logging.INFO)


def _job(plan: Plan) -> Report:
    """One fleet's failure leaves the others' findings standing."""
    try:
        return campaign.run(plan)
    except Exception:
        return Report(other_problems=[f"fleet {plan.seed} broke down: {traceback.format_exc()}"])


@click.command(context_settings={"show_default": True})
@click.option("--faults", default=20, type=click.IntRange(1, 2000), help="How many must bite, in all.")
@click.option("--jobs", default=1, type=click.IntRange(1, 8), help="Independent fleets that share them.")
@click.option("--kinds", default=",".join(KINDS), callback=_kinds, help="Separated by commas.")
@click.option("--length", type=click.FloatRange(0.5, 20), help="Seconds for every fault, in place of a mix.")
@click.option("--seed", default=0)
@click.option("--checkout", type=_FOLDER, help="Run the servers from another checkout of Ludolog.")
@click.option("--logs", type=_FOLDER, help="Keep the servers' logs in this folder.")
def main(
    faults: int,
    jobs: int,
    kinds: list[str],
    length: float | None,
    seed: int,
    checkout: Path | None,
    logs: Path | None,
) -> None:
    """Play through faults, and check that nothing is lost, nobody loses on time, and play soon resumes."""
    began, report = time.monotonic(), Report()
    lengths = (length,) if length else LENGTHS
    env = {"PYTHONPATH": str(checkout)} if checkout else None
    shares = [len(range(job, faults, jobs)) for job in range(min(jobs, faults))]
    plans = [Plan(share, kinds, seed * jobs + job, lengths, env, logs) for job, share in enumerate(shares)]
    _prepare_process()
    with Pool(len(plans), _prepare_process) as pool:
        for part in pool.map(_job, plans, chunksize=1):
            report.add(part)
    report.figures["seconds"] = round(time.monotonic() - began)
    click.echo("\n".join(report.lines()))
    sys.exit(bool(report.problems))


if __name__ == "__main__":
    main()
