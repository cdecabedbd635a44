"""The server's log: one JSON object a line on standard error, with no secret in it."""

import json
import logging
import os
import re
from collections.abc import Iterable
from datetime import UTC, datetime
from urllib.parse import unquote

from ludolog._runtime.settings import Settings

_OUR_PACKAGES = ("api", "application", "domain", "infrastructure", "ludolog", "projections")
_QUERY_STRING = re.compile(r"\?[\w%.-]+=\S*")
_PASSWORD_IN_A_URL = re.compile(r"://[^:/@]*:([^@/]+)@|[?&]password=([^&]+)")
_HIDDEN = "[hidden]"


class JsonLines(logging.Formatter):
    """Lines are ASCII, so that no user's text can begin a line or steer a terminal."""

    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__()
        self._secrets = sorted(secrets, key=len, reverse=True)

    def format(self, record: logging.LogRecord) -> str:
        details = {"message": record.getMessage(), **getattr(record, "fields", {})}
        if record.exc_info:
            details["exception"] = self.formatException(record.exc_info)
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": record.process,
        }
        return json.dumps(
            line | {name: self._scrubbed(value) for name, value in details.items()}, default=str
        )

    def _scrubbed(self, value: object) -> object:
        if not isinstance(value, str):
            return value
        for secret in self._secrets:
            value = value.replace(secret, _HIDDEN)
        return _QUERY_STRING.sub(f"?{_HIDDEN}", value)


def start_logging(settings: Settings) -> None:
    level = logging.getLevelNamesMapping()[settings.log_level.upper()]
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines(_secrets(settings)))
    # Below a warning, libraries log whole URLs, headers and websocket frames.
    libraries = max(level, logging.WARNING)
    logging.basicConfig(level=libraries, handlers=[handler], force=True)
    logging.getLogger("uvicorn.error").setLevel(libraries)
    logging.captureWarnings(True)
    for package in _OUR_PACKAGES:
        logging.getLogger(package).setLevel(level)


def _secrets(settings: Settings) -> set[str]:
    passwords = ["".join(groups) for groups in _PASSWORD_IN_A_URL.findall(settings.database)]
    known = (
        settings.operator_token,
        settings.metrics_token,
        os.environ.get("PGPASSWORD"),
        *passwords,
        *map(unquote, passwords),
    )
    return {secret for secret in known if secret}
