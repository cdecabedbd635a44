"""A second type of aggregate, declared with all that the server asks of one: a tally of points up to a limit."""

from typing import NamedTuple
from uuid import UUID, uuid4

import msgspec
from sqlalchemy import Column, Integer, MetaData, Table, Text

from application.store.aggregate_type import AggregateType
from application.write.decider import Decider
from domain.shared.aggregates import Event, apply_all
from domain.shared.refusal import Code, Refusal
from projections.engine.projection import Projection, upsert


class Open(msgspec.Struct):
    limit: int


class Add(msgspec.Struct):
    points: int


class TallyEvent(Event, frozen=True, kw_only=True):
    id: str = msgspec.field(default_factory=lambda: uuid4().hex)
    kind: str
    number: int = 0
    by: str | None = None

    @property
    def topic(self):
        return f"tally.{self.kind}"

    @property
    def sender(self):
        return self.by


class Tally(NamedTuple):
    id: UUID
    version: int = 0
    limit: int = 0
    total: int = 0
    last_event: str = ""

    def apply(self, event):
        changes = {
            "opened": {"limit": event.number},
            "added": {"total": self.total + event.number},
            "filled": {},
        }
        return self._replace(version=event.originator_version, last_event=event.id, **changes[event.kind])


class TallyType(AggregateType):
    name = "tally"

    def encode(self, event):
        return msgspec.json.encode(event)

    def decode(self, aggregate_id, version, topic, state):
        return msgspec.json.decode(state, type=TallyEvent)

    def initial(self, first):
        return Tally(first.originator_id)

    def fingerprint(self, tally):
        return tally.last_event.encode()

    def encode_snapshot(self, tally):
        return msgspec.json.encode(tally)

    def decode_snapshot(self, state):
        try:
            return msgspec.json.decode(state, type=Tally)
        except msgspec.DecodeError:
            return None


class TallyDecider(Decider):
    id_namespace = UUID(int=1)

    async def create(self, tally_id, request):
        return _applied(Tally(tally_id), request, {"kind": "opened", "number": request.command.limit})

    async def decide(self, tally, request):
        room, points = tally.limit - tally.total, request.command.points
        if points > room:
            raise Refusal(f"there is room for only {room}")
        filled = [{"kind": "filled"}] if points == room else []
        return _applied(tally, request, {"kind": "added", "number": points}, *filled)

    def not_found(self, tally_id):
        return Refusal("there is no such tally", Code.NOT_FOUND)


def _applied(tally, request, first, *rest):
    first |= {"by": request.sender, "command_id": request.id, "request_digest": request.digest}
    numbered = enumerate([first, *rest], start=tally.version + 1)
    return apply_all(
        tally, (TallyEvent(originator_id=tally.id, originator_version=n, **each) for n, each in numbered)
    )


points = Table("points", MetaData(), Column("player", Text, primary_key=True), Column("total", Integer))


class PointsByPlayer(Projection):
    name = "points"
    tables = points.metadata
    topics = ("tally.added",)

    def prepare(self, batch):
        events = [logged.event() for logged in batch]
        return [{"player": event.by, "total": event.number} for event in events]

    def write(self, connection, prepared):
        for row in prepared:
            upsert(connection, points, [row], adding=("total",))
