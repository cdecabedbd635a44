"""Waiting for a condition that another process brings about."""

import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

PATIENCE = 60.0
"""Seconds. Long, because only a failing test waits it out."""

_POLL_INTERVAL = 0.02


def eventually(condition: Callable[[], T | None], what: str) -> T:
    """The first true value that `condition` gives. `what` names it if none comes."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {PATIENCE:.0f} s for {what}")
        time.sleep(_POLL_INTERVAL)
    return value
