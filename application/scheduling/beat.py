"""What one server process tells the others of itself."""

from typing import NamedTuple


class Beat(NamedTuple):
    """One process's latest heartbeat, in milliseconds since 1970."""

    at: int
    steady_since: int
    """When its last outage or stall ended."""
