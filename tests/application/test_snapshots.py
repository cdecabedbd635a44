from sqlalchemy import text

from application import archive
from application.simulation import Experiment
from domain.match.commands import Create
from ludolog._store import open_store


def test_every_version_is_the_same_from_a_snapshot_as_from_the_events(database, monkeypatch):
    monkeypatch.setattr(archive, "SNAPSHOT_EVERY", 10)
    with open_store(database) as store:
        shelf = store.archive.shelf
        moments = Experiment.checked(shelf, Create("duel", 2, simulated=True), None, 1).play(shelf, 0)
        store.archive.store([moment.event for moment in moments], archive.snapshots_among(moments))
        assert store.log.snapshot(moments[0].match.id, None)

        for damage in (
            "SELECT 1",
            "UPDATE snapshots SET state = substr(state, 1, 50)",
            "DELETE FROM snapshots",
        ):
            with store.database.transaction() as connection:
                connection.execute(text(damage))
            for moment in moments:
                loaded = store.archive.known(moment.match.id, moment.match.version)
                assert (loaded.setup, loaded.state) == (moment.match.setup, moment.match.state)
                assert loaded.table == moment.match.table
