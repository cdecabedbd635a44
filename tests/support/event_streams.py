"""Reading server-sent events."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from tests.support.client import Client


class Event(NamedTuple):
    name: str
    data: Any
    id: str | None = None


@contextmanager
def stream(
    client: Client, document: str, /, last_event_id: str | None = None, **variables: Any
) -> Iterator[Iterator[Event]]:
    headers = {"Accept": "text/event-stream", "Authorization": f"Bearer {client.token}"}
    headers |= {} if last_event_id is None else {"Last-Event-ID": last_event_id}
    request = {"query": document, "variables": variables}
    with client.http.stream("POST", "/graphql", json=request, headers=headers) as reply:
        assert (reply.status_code, reply.headers["content-type"]) == (200, "text/event-stream; charset=utf-8")
        yield events_in(reply.iter_lines())


def events_in(lines: Iterator[str]) -> Iterator[Event]:
    fields: dict[str, str] = {}
    for line in lines:
        if line:
            name, _, value = line.partition(":")
            fields[name] = value.strip()
        elif "event" in fields:
            yield Event(fields["event"], json.loads(fields["data"] or "null"), fields.get("id"))
            fields = {}
