import asyncio

from application.background import BackgroundTasks
from tests.support.waiting import PATIENCE


async def test_a_task_that_fails_is_logged_and_started_again(caplog):
    attempts, succeeded = [], asyncio.Event()

    async def fail_twice():
        attempts.append(len(attempts))
        if len(attempts) <= 2:
            raise ValueError("a bad row")
        succeeded.set()

    async with BackgroundTasks() as tasks, asyncio.timeout(PATIENCE):
        tasks.keep_running("counting", fail_twice)
        await succeeded.wait()

    assert attempts == [0, 1, 2]
    assert caplog.text.count("the task 'counting' failed") == caplog.text.count("ValueError: a bad row") == 2


async def test_leaving_the_block_ends_every_task_and_starts_no_more():
    started, ended = asyncio.Event(), []

    async def wait_for_ever():
        try:
            started.set()
            await asyncio.Event().wait()
        finally:
            ended.append(True)

    async with BackgroundTasks() as tasks:
        tasks.keep_running("waiting", wait_for_ever)
        await started.wait()
    tasks.run_once("too late", wait_for_ever)

    assert ended == [True]
    assert asyncio.all_tasks() == {asyncio.current_task()}
