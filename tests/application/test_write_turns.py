"""On SQLite, an append waits for one background write and not for all."""

from threading import Thread

from infrastructure import write_turns
from infrastructure.write_turns import WriteTurns


def test_background_writes_queue_apart_from_an_urgent_one(monkeypatch):
    monkeypatch.setattr(write_turns, "_LONGEST_WAIT_SECONDS", 60)
    turns, order = WriteTurns(), []

    def write(turn):
        with turn():
            order.append(turn.__name__)

    threads = [Thread(target=write, args=(turn,)) for turn in [turns.background] * 3 + [turns.urgent]]
    with turns._next_in_the_background:
        for thread in threads:
            thread.start()
        threads[-1].join()
    for thread in threads:
        thread.join()

    assert order == ["urgent", "background", "background", "background"]


def test_a_write_that_never_ends_holds_up_no_other_for_good(monkeypatch):
    monkeypatch.setattr(write_turns, "_LONGEST_WAIT_SECONDS", 0.01)
    turns, order = WriteTurns(), []

    with turns.background():
        for turn in (turns.urgent, turns.background):
            with turn():
                order.append(turn.__name__)

    assert order == ["urgent", "background"]
