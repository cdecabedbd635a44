"""Imported once, by the process that `forking.py` forks from."""

import gc
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

_MODULES = (
    "ludolog.cli",
    "ludolog._runtime.server_process",
    "infrastructure.postgres.database",
    "infrastructure.sqlite",
    "pydantic.v1",
    "uvicorn.loops.uvloop",
    "uvicorn.protocols.http.httptools_impl",
    *(f"domain.games.{game}" for game in ("battle", "dede", "dragons", "duel")),
)

# On a thread of its own, so that a fork's main thread inherits no thread-local, such as the watchdog's clock.
with ThreadPoolExecutor(1) as _thread:
    list(_thread.map(import_module, _MODULES))
gc.freeze()
