"""Logging a failure that may strike a thousand matches, and again at every try."""

import logging
from collections import Counter

from application import clock

_MS_BETWEEN_REPORTS = 60_000


class ThrottledLog:
    """Writes one line a minute for each cause. Its field `repeats` counts those left out since the last."""

    def __init__(self, logger: logging.Logger) -> None:
        self._logger = logger
        self._quiet_until: dict[str, int] = {}
        self._repeats: Counter[str] = Counter()

    def write(self, cause: str, level: int, message: str, error: Exception | None = None) -> None:
        now = clock.now()
        if now < self._quiet_until.get(cause, 0):
            self._repeats[cause] += 1
            return
        self._quiet_until[cause] = now + _MS_BETWEEN_REPORTS
        fields = {"repeats": self._repeats.pop(cause, 0)}
        self._logger.log(level, "%s", message, exc_info=error, extra={"fields": fields})
