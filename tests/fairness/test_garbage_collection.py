"""The garbage collector runs others' finalizers inside a game's call. Its time is not the game's."""

import gc
import subprocess
import sys
import time

import pytest

from domain.match import watchdog
from domain.match.watchdog import Overrun, within
from tests.support.server import environment
from tests.support.waiting import PATIENCE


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


def test_a_finalizer_that_never_ends_is_stopped(monkeypatch):
    # pytest's own hook is slow enough to be interrupted in its turn.
    monkeypatch.setattr(sys, "unraisablehook", id)
    monkeypatch.setattr(watchdog, "_LONGEST_COLLECTION_SECONDS", 0.05)

    with pytest.raises(Overrun):
        within(0.02, collect_with_a_finalizer, lambda: work_for(60))


CTRL_C_AS_A_COLLECTION_BEGINS = """
import _thread, gc, operator, signal
from domain.match.watchdog import watched

signal.signal(signal.SIGINT, signal.default_int_handler)
watched(int)
try:
    list(map(operator.call, [_thread.interrupt_main, gc.collect]))  # No Python runs between the two.
    while True:
        pass
except KeyboardInterrupt:
    print("stopped")
"""


def test_ctrl_c_is_not_lost_in_a_collection():
    command = [sys.executable, "-c", CTRL_C_AS_A_COLLECTION_BEGINS]

    done = subprocess.run(command, env=environment(), capture_output=True, text=True, timeout=PATIENCE)

    assert (done.stdout, done.stderr) == ("stopped\n", "")
