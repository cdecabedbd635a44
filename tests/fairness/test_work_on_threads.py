"""Work that a request leaves to a thread takes short turns, and a read model's is charged to the request."""

import sys
from time import thread_time
from types import SimpleNamespace
from uuid import uuid4

from application.computing import Meter, meter
from application.store.cache import AggregateCache
from projections.engine.positions import Progress
from projections.engine.running import RunningFollower


async def test_an_aggregate_is_loaded_in_short_turns():
    usual, turns = sys.getswitchinterval(), []
    cache = AggregateCache(SimpleNamespace(get=lambda _: turns.append(sys.getswitchinterval())))

    assert await cache.get(uuid4()) is None
    assert turns[0] < usual == sys.getswitchinterval()


async def test_a_query_of_a_read_model_is_metered():
    def query():
        began = thread_time()
        while (spent := thread_time() - began) == 0:
            pass
        return spent

    built = Progress("ratings", 1, 0, 0, None)
    read_model = RunningFollower(SimpleNamespace(projection=built, progress=lambda: built))
    meter.set(charged := Meter())

    spent = await read_model.read(query)

    assert charged.seconds >= spent > 0
