"""How long a subscription rests between entries that are too large for the fast path. The clock is a fake."""

import asyncio
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from api.execution import effort
from api.gateway import feeds

SECONDS_AN_ENTRY = 0.02


@pytest.mark.parametrize(("wait", "rest"), [(0, SECONDS_AN_ENTRY), (1, 0)], ids=["catching up", "live"])
def test_only_a_feed_that_is_catching_up_rests_as_long_as_it_worked(monkeypatch, wait, rest):
    clock, rests, charges = SimpleNamespace(now=0), [], []

    async def walk(*_):
        clock.now += SECONDS_AN_ENTRY
        return b"{}"

    async def sleep(seconds):
        rests.append(seconds)
        clock.now += seconds

    monkeypatch.setattr(feeds, "monotonic", lambda: clock.now)
    monkeypatch.setattr(feeds, "response_to", walk)
    monkeypatch.setattr(feeds.pricing, "charge_for_work", lambda _, seconds, size: charges.append(seconds))
    monkeypatch.setattr(effort, "asyncio", SimpleNamespace(sleep=sleep))
    operation = Mock()
    operation.plan.root.fields = [Mock(output=Mock(serialize=None))]
    renderer = feeds._Renderer(operation, Mock(), None, Mock())

    async def follow():
        for _ in range(3):
            clock.now += wait
            await renderer.text_for(object())
            await renderer.pause()

    asyncio.run(follow())

    assert rests == pytest.approx([rest] * 3)
    assert charges == pytest.approx([effort.TIME_SLICE_SECONDS] * 3), "the walk itself pays for the rest"
