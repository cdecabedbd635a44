import asyncio
import threading

import pytest

from application import threads
from application.store.errors import Unavailable


async def test_a_call_that_hangs_fails_its_caller_and_those_queued_too_long_never_run(monkeypatch):
    monkeypatch.setattr(threads, "LONGEST_QUEUE_SECONDS", 0.05)
    pool, released, ran = threads.Threads("testing", 1, longest_wait=0.1), threading.Event(), []

    hanging = asyncio.ensure_future(pool.run(released.wait))
    await asyncio.sleep(0)
    pool._longest_wait = None
    queued = asyncio.ensure_future(pool.run(ran.append, "queued"))
    try:
        with pytest.raises(Unavailable, match="took over"):
            await hanging
    finally:
        released.set()

    with pytest.raises(Unavailable, match="no thread for testing came free"):
        await queued
    assert ran == []
