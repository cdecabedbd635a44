import asyncio

import pytest

from application.write.time_limit import TimeLimit


async def hang(limit):
    with limit:
        await asyncio.Event().wait()


async def test_each_block_that_outlasts_it_times_out_and_one_that_ended_is_left_alone():
    limit = TimeLimit(0.02)
    with limit:
        pass

    for _ in range(2):
        outcomes = await asyncio.gather(hang(limit), hang(limit), return_exceptions=True)
        assert [type(each) for each in outcomes] == [TimeoutError] * 2


async def test_another_cancellation_stays_a_cancellation():
    hanging = asyncio.ensure_future(hang(TimeLimit(60)))
    await asyncio.sleep(0)
    hanging.cancel()

    with pytest.raises(asyncio.CancelledError):
        await hanging
