"""Every kind of fault, in the order of rotation."""

from collections.abc import Callable
from random import Random

from bench.fault_run.faults import database, failover, processes
from bench.fault_run.faults.fleet import Fleet
from bench.fault_run.observations import Strike

Fault = Callable[[Fleet, float, Random], Strike]
"""It lasts for about the given seconds, and returns once it is over."""

KINDS: dict[str, Fault] = {
    "kill": processes.kill,
    "silence": processes.silence,
    "full-disk": database.full_disk,
    "crash": database.crash,
    "read-only": database.read_only,
    "synchronous-standby": failover.synchronous,
    "share-lock": database.share_lock,
    "lagging-standby": failover.lagging,
    "vacuum": database.vacuum,
    "freeze": processes.freeze,
}
