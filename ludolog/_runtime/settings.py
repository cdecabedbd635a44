"""What `ludolog serve` is told."""

from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Settings:
    database: str = field(repr=False)
    host: str
    port: int
    dispute_window: int
    abandon_after: int
    restart_grace: float
    operator_token: str | None = field(repr=False)
    metrics_token: str | None = field(repr=False)
    signing_key: Path | None
    oidc_issuer: str | None
    oidc_audience: tuple[str, ...]
    registration: str
    metrics_port: int | None
    no_rate_limit: bool
    workers: int
    allow_origin: tuple[str, ...]
    trusted_proxies: tuple[str, ...]
    log_level: str
