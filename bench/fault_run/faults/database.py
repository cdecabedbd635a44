"""Faults of the one PostgreSQL. The servers run on through all of them."""

import time
from contextlib import suppress
from random import Random

import psycopg

from bench.fault_run.faults.fleet import Fleet
from bench.fault_run.observations import PROCESSES, Strike
from tests.support.waiting import eventually


def full_disk(fleet: Fleet, seconds: float, chance: Random) -> Strike:
    """A row that fits in a page which is already there can still be written."""
    postmaster = fleet.primary.pid
    assert postmaster is not None
    with fleet.disk.full(postmaster):
        began = time.time()
        refusal = _refusal_of_a_write(fleet)
        time.sleep(seconds)
    eventually(lambda: _revived(fleet), "PostgreSQL to take writes")
    detail = f"{'a full tmpfs' if fleet.disk.mounted else 'a limit on the size of files'}: {refusal}"
    return Strike("full-disk", began, time.time(), detail, bool(refusal), PROCESSES, patchy=True)


def read_only(fleet: Fleet, seconds: float, chance: Random) -> Strike:
    with fleet.connect() as connection:  # Kept open, since the servers may leave no room for another.
        fleet.configure("default_transaction_read_only", "on")
        began = time.time()
        time.sleep(seconds / 4)
        refusal = _refusal_of_a_write(fleet)
        time.sleep(3 * seconds / 4)
        ended = time.time()
        connection.execute("ALTER SYSTEM RESET default_transaction_read_only")
        connection.execute("SELECT pg_reload_conf()")
    return Strike("read-only", began, ended, refusal, bool(refusal), PROCESSES)


def share_lock(fleet: Fleet, seconds: float, chance: Random) -> Strike:
    """The lock that `CREATE INDEX` takes."""
    with fleet.connect() as connection, connection.transaction():
        connection.execute("SET LOCAL lock_timeout = '30s'")
        connection.execute("LOCK TABLE ludolog_events IN SHARE MODE")
        began = time.time()
        time.sleep(seconds)
        return Strike("share-lock", began, time.time(), cut_off=PROCESSES)


def vacuum(fleet: Fleet, seconds: float, chance: Random) -> Strike:
    """Slowed to a few pages a second, so that it holds its lock as it would on a large table."""
    with fleet.connect() as connection:
        connection.execute("SET vacuum_cost_delay = 100; SET vacuum_cost_limit = 1")
        connection.execute(f"SET statement_timeout = {round(1000 * min(seconds, 5))}")
        began = time.time()
        with suppress(psycopg.errors.QueryCanceled):
            connection.execute("VACUUM (DISABLE_PAGE_SKIPPING) ludolog_events")
        return Strike("vacuum", began, time.time())


def crash(fleet: Fleet, seconds: float, chance: Random) -> Strike:
    mode = chance.choice(["immediate", "immediate", "fast"])
    began = time.time()
    fleet.primary.stop(mode)
    time.sleep(seconds)
    ended = time.time()
    fleet.primary.start()
    return Strike("crash", began, ended, f"{mode} shutdown", cut_off=PROCESSES)


def _refusal_of_a_write(fleet: Fleet) -> str:
    """The name of the error that a write of our own meets, or nothing. It is never committed."""
    try:
        with fleet.connect() as connection, connection.transaction(force_rollback=True):
            connection.execute("CREATE TABLE canary AS SELECT generate_series(1, 5000)")
    except psycopg.Error as error:
        return type(error).__name__
    return ""


def _revived(fleet: Fleet) -> bool:
    """PostgreSQL exits if it has no room for its write-ahead log. Start it again, as its operator would."""
    if fleet.primary.pid is None:
        fleet.primary.start()
    return not _refusal_of_a_write(fleet)
