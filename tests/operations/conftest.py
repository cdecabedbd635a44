"""Reading a server's metrics and its log."""

import json

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families


@pytest.fixture
def metric():
    def read(server, name, **labels):
        """Each reading is on a new connection, so that any worker may answer it."""
        text = httpx.get(f"{server.url}/metrics", trust_env=False).raise_for_status().text
        samples = (sample for family in text_string_to_metric_families(text) for sample in family.samples)
        return next((s.value for s in samples if (s.name, s.labels) == (name, labels)), None)

    return read


@pytest.fixture
def logged():
    def read(server, message):
        """Every whole line but the announcement must be JSON."""
        lines = (line for line in server.log.split("\n")[:-1] if not line.startswith("Ludolog is serving on"))
        return [entry for entry in map(json.loads, lines) if entry["message"] == message]

    return read
