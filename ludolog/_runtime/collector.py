"""Settings of the garbage collector, for a process that works through many events."""

import gc


def collect_garbage_less_often() -> None:
    """An event leaves almost no cycles, yet by default its allocations trigger pauses that walk every cached match."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)
