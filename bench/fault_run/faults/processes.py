"""Faults of a server process, or of its network."""

import os
import signal
import time
from contextlib import ExitStack
from random import Random

from bench.fault_run.faults.fleet import Fleet, name_of
from bench.fault_run.observations import PROCESSES, Strike

_AIMS = 500
_WRITING = """SELECT 1 FROM pg_stat_activity
    WHERE application_name = %s AND state = 'idle in transaction' AND backend_xid IS NOT NULL"""


def kill(fleet: Fleet, seconds: float, chance: Random) -> Strike:
    process = chance.choice(PROCESSES)
    fleet.commanded[process].clear()
    fleet.commanded[process].wait(timeout=5)
    time.sleep(chance.uniform(0.001, 0.01))  # About as long as a command takes.
    began = time.time()
    fleet.down.add(process)
    fleet.servers[process].kill()
    time.sleep(seconds / 4)  # Starting takes the rest.
    try:
        fleet.servers[process].start()
    except RuntimeError:  # As a supervisor would. The audit still finds the traceback in its log.
        fleet.servers[process].start()
    fleet.down.remove(process)
    return Strike("kill", began, time.time(), f"process {process}", killed=process)


def freeze(fleet: Fleet, seconds: float, chance: Random) -> Strike:
    process = chance.choice(PROCESSES)
    pid = fleet.servers[process].pid
    try:
        caught = chance.random() < 2 / 3 and _stop_in_a_transaction(fleet, process)
        os.kill(pid, signal.SIGSTOP)
        began = time.time()
        time.sleep(seconds)
    finally:
        os.kill(pid, signal.SIGCONT)
    detail = f"process {process}" + ", in a transaction that has written" * caught
    return Strike("freeze", began, time.time(), detail, frozen=process)


def silence(fleet: Fleet, seconds: float, chance: Random) -> Strike:
    processes = chance.choice([(0,), (1,), PROCESSES, PROCESSES])
    for_good = chance.random() < 0.5
    with ExitStack() as stack:
        for process in processes:
            stack.enter_context(fleet.relays[process].silent(for_good=for_good))
        began = time.time()
        time.sleep(seconds)
        ended = time.time()
    detail = f"process {' and '.join(map(str, processes))}" + ", old connections lost" * for_good
    return Strike("silence", began, ended, detail, cut_off=processes)


def _stop_in_a_transaction(fleet: Fleet, process: int) -> bool:
    """Stop and continue the process until it is caught holding locks. If it never is, it is left running."""
    pid = fleet.servers[process].pid
    with fleet.connect() as connection:
        for _ in range(_AIMS):
            os.kill(pid, signal.SIGSTOP)
            time.sleep(0.003)  # What it has already sent may yet end the transaction.
            if connection.execute(_WRITING, [name_of(process)]).fetchone():
                time.sleep(0.05)
                if connection.execute(_WRITING, [name_of(process)]).fetchone():
                    return True
            os.kill(pid, signal.SIGCONT)
            time.sleep(0.002)
    return False
