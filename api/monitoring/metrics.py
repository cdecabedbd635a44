"""What Prometheus is shown. Workers pool their figures in the folder that PROMETHEUS_MULTIPROC_DIR names."""

import os
from collections.abc import Callable, Iterator
from functools import cache
from time import perf_counter

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, Metric, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from api.monitoring.health import HealthReport

MEDIA_TYPE = "text/plain; version=0.0.4; charset=utf-8"

_OF_THIS_PROCESS = CollectorRegistry()
_COMMANDS = Counter(
    "ludolog_commands_total",
    "Commands by result: accepted, a refusal's code, error, or cancelled if the client left first.",
    ("command", "result"),
    registry=_OF_THIS_PROCESS,
)
_SECONDS = Histogram(
    "ludolog_command_seconds",
    "Time to decide and store a command.",
    ("command",),
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10),
    registry=_OF_THIS_PROCESS,
)
SUBSCRIBERS = Gauge(
    "ludolog_subscribers", "Open subscriptions.", multiprocess_mode="livesum", registry=_OF_THIS_PROCESS
)
CONNECTIONS = Gauge(
    "ludolog_connections",
    "Open websockets and event streams.",
    multiprocess_mode="livesum",
    registry=_OF_THIS_PROCESS,
)


def count_command(command: str, result: str, began: float) -> None:
    """`began` is a reading of `perf_counter`."""
    count, observe = _series(command, result)
    count()
    observe(perf_counter() - began)


@cache
def _series(command: str, result: str) -> tuple[Callable[[], None], Callable[[float], None]]:
    """Finding a series by its labels costs more than adding to it."""
    return _COMMANDS.labels(command, result).inc, _SECONDS.labels(command).observe


def exposition(report: HealthReport | None) -> bytes:
    """The figures of all workers, as text. `report` is None while the database is down."""
    return generate_latest(_Scrape(report))


class _Scrape(Collector):
    def __init__(self, report: HealthReport | None) -> None:
        self._report = report

    def collect(self) -> Iterator[Metric]:
        if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
            yield from MultiProcessCollector(None).collect()  # type: ignore[no-untyped-call]
        else:
            yield from _OF_THIS_PROCESS.collect()
        report = self._report
        yield GaugeMetricFamily("ludolog_database_up", "1 if the database answers.", report is not None)
        can_write = report is not None and report.can_write
        yield GaugeMetricFamily("ludolog_database_writable", "1 if the database takes writes.", can_write)
        if report is None:
            return
        yield GaugeMetricFamily(
            "ludolog_damaged_matches", "Matches set aside as damaged.", report.damaged_matches
        )
        lag = GaugeMetricFamily(
            "ludolog_projection_lag",
            "Log positions that a read model has yet to read.",
            labels=["projection"],
        )
        stopped = GaugeMetricFamily(
            "ludolog_projection_stopped", "1 if a read model has stopped on an error.", labels=["projection"]
        )
        for model in (*report.read_models, *report.plugin_read_models):
            lag.add_metric([model.name], report.end_of_log - model.position)
            stopped.add_metric([model.name], model.error is not None)
        yield from (lag, stopped)
