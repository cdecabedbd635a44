"""Killing the primary, and promoting a streaming standby in its place.

In both kinds the link to the standby falls silent first. A lagging standby then misses commits that are
acknowledged. A synchronous one makes them wait, so it is put to the same test and must miss none.
"""

import time
from random import Random

import psycopg

from bench.fault_run.faults.fleet import Fleet
from bench.fault_run.observations import PROCESSES, Loss, Strike
from tests.support.network import Relay
from tests.support.postgres import Cluster
from tests.support.waiting import eventually

_LONGEST_LAG_SECONDS = 3


def synchronous(fleet: Fleet, seconds: float, chance: Random) -> Strike:
    with Relay(fleet.primary.url) as link:
        standby = fleet.start_cluster(standby_of=link.url)
        fleet.configure("synchronous_standby_names", "*")
        _await_standby(fleet, "sync")
        with link.silent(for_good=True):
            began = time.time()
            time.sleep(seconds)
            fleet.primary.stop("immediate")
        standby.promote()
    ended = time.time()
    fleet.switch_to(standby)
    return Strike("synchronous-standby", began, ended, cut_off=PROCESSES)


def lagging(fleet: Fleet, seconds: float, chance: Random) -> Strike:
    lag = min(seconds, _LONGEST_LAG_SECONDS) * chance.uniform(0.3, 1)
    fleet.in_doubt.set()
    with Relay(fleet.primary.url) as link:
        standby = fleet.start_cluster(standby_of=link.url)
        complete_at = _await_standby(fleet, "async")
        with link.silent(for_good=True):
            time.sleep(lag)
            began = time.time()
            fleet.primary.stop("immediate")
        time.sleep(chance.uniform(0, seconds / 2))
        standby.promote()
    versions = _last_versions(standby)
    ended = time.time()
    fleet.switch_to(standby)
    loss = Loss(complete_at, ended, versions)
    return Strike("lagging-standby", began, ended, f"{lag:.1f} s behind", cut_off=PROCESSES, loss=loss)


def _await_standby(fleet: Fleet, state: str) -> float:
    """Wait until it streams in this state. It then has all that was committed before the time returned."""
    streaming = "SELECT 1 FROM pg_stat_replication WHERE sync_state = %s AND flush_lsn >= %s::pg_lsn"
    with fleet.connect() as connection:
        eventually(lambda: connection.execute(streaming, [state, "0/0"]).fetchone(), "the standby to stream")
        now = time.time()
        ((position,),) = connection.execute("SELECT pg_current_wal_flush_lsn()::text")
        eventually(
            lambda: connection.execute(streaming, [state, position]).fetchone(), "the standby to catch up"
        )
    return now


def _last_versions(cluster: Cluster) -> dict[str, int]:
    query = "SELECT originator_id::text, max(originator_version) FROM ludolog_events GROUP BY 1"
    with psycopg.connect(cluster.url) as connection:
        return dict(connection.execute(query).fetchall())
