"""The garbage collector runs others' finalizers inside a game's call. Its time is not the game's."""

import gc
import time

import pytest

from domain.match import watchdog
from domain.match.watchdog import Overrun, within


def collect_with_a_finalizer(finalize):
    class Garbage:
        def __del__(self):
            finalize()

    garbage = Garbage()
    garbage.itself = garbage
    del garbage
    gc.collect(0)


def work_for(seconds):
    end = time.thread_time() + seconds
    while time.thread_time() < end:
        pass


def test_a_collection_is_neither_interrupted_nor_charged_to_the_call():
    finished = []

    def finalize():
        work_for(0.3)
        finished.append(True)

    def call():
        work_for(0.02)
        collect_with_a_finalizer(finalize)
        work_for(0.02)
        return "done"

    assert within(0.1, call) == "done"
    assert finished


def test_a_call_that_keeps_collecting_is_still_stopped():
    def call():
        while True:
            collect_with_a_finalizer(lambda: None)
            work_for(0.002)

    with pytest.raises(Overrun):
        within(0.02, call)


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
def test_a_finalizer_that_never_ends_is_stopped(monkeypatch):
    monkeypatch.setattr(watchdog, "_LONGEST_COLLECTION_SECONDS", 0.05)

    with pytest.raises(Overrun):
        within(0.02, collect_with_a_finalizer, lambda: work_for(60))
