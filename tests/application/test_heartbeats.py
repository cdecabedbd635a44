from application.scheduling.beat import Beat
from infrastructure.heartbeats import SqlBeats
from tests.support.stores import execute, is_postgres

HOUR = 3_600_000


def test_processes_hear_each_other_until_one_leaves_or_is_long_gone(opened):
    beats = SqlBeats(opened.database)
    for process in ("leaving", "killed"):
        beats.exchange(process, Beat(1000, 0))

    assert beats.exchange("staying", Beat(1500, 0)) == [Beat(1000, 0)] * 2
    beats.remove("leaving")
    assert beats.exchange("staying", Beat(2000, 0)) == [Beat(1000, 0)]
    assert beats.exchange("killed", Beat(2500, 0)) == [Beat(2000, 0)]
    beats.exchange("staying", Beat(2 * HOUR, 0))
    assert beats.exchange("staying", Beat(2 * HOUR + 500, 0)) == []


def test_alone_on_sqlite_a_process_writes_only_after_trouble(opened, database):
    beats, stored = SqlBeats(opened.database), []
    for beat in (Beat(1000, 0), Beat(1500, 0), Beat(2000, 1800)):
        beats.exchange("alone", beat)
        stored += execute(database, "SELECT beat_at FROM processes")

    assert stored == [(1000,), (1500 if is_postgres(database) else 1000,), (2000,)]
