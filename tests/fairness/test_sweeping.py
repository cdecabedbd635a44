"""A server's sweeps stay short by freezing what survives, so what is frozen must be freed without a sweep."""

import gc
import weakref
from itertools import count

import pytest

from domain.match.commands import Play
from domain.match.views.perspective import SeenEntry
from domain.table.visibility import Viewer
from ludolog._runtime import collector
from tests.projections.histories import GAMES, ShortMatch


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def sweeper(monkeypatch):
    """Each call finds a minute gone, and its sweep slow."""
    monkeypatch.setattr(collector, "monotonic", count(step=60).__next__)
    monkeypatch.setattr(collector, "thread_time", count().__next__)
    yield collector.Sweeper()
    gc.unfreeze()


def test_a_frozen_cycle_stays_until_memory_has_doubled_for_the_load(sweeper, monkeypatch):
    cycle = Cycle()
    held = weakref.ref(cycle)
    sweeper.sweep_if_due(load=0)
    del cycle
    thrice = 3 * collector.sys.getallocatedblocks()
    monkeypatch.setattr(collector.sys, "getallocatedblocks", lambda: thrice)

    sweeper.sweep_if_due(load=2000)
    assert held() is not None

    sweeper.sweep_if_due(load=0)
    assert held() is None


def test_a_sweep_comes_early_once_many_objects_are_new(sweeper, monkeypatch):
    monkeypatch.setattr(collector, "monotonic", lambda: 0)
    held = weakref.ref(Cycle())

    sweeper.sweep_if_due(load=0)
    assert held() is not None

    crowd = [Cycle() for _ in range(2 * collector._MOST_NEW_OBJECTS)]
    sweeper.sweep_if_due(load=len(crowd))
    assert held() is None


@pytest.mark.parametrize("game", GAMES)
def test_a_match_that_is_dropped_leaves_no_cycles(game):
    def play_and_show():
        short = ShortMatch(game, "tidy")
        for _ in range(20):
            viewer = Viewer(short.match.to_act[0])
            seen = SeenEntry.of(short.history.applied[-1], viewer, short.match)
            assert seen.changes or seen.facts or seen.phrases
            short.send(short.players[viewer.seat], Play(short.random.choice(seen.legal_moves).notation))

    play_and_show()  # The first use of a class fills caches.
    gc.collect()
    gc.disable()
    try:
        play_and_show()
        assert gc.collect() == 0
    finally:
        gc.enable()
