"""What `ludolog serve` is told."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    database: str
    host: str
    port: int
    dispute_window: int
    abandon_after: int
    restart_grace: float
    operator_token: str | None
    no_rate_limit: bool
