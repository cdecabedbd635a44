from sqlalchemy import text

from application.matches.simulation import Experiment
from application.store import aggregate_type
from domain.match.commands import Create
from ludolog._runtime.store import open_store
from tests.support.stores import execute


def test_every_version_is_the_same_from_a_snapshot_as_from_the_events(database, monkeypatch):
    monkeypatch.setattr(aggregate_type, "SNAPSHOT_EVERY", 10)
    with open_store(database) as store:
        games = store.games
        applied = Experiment.checked(games, Create("duel", 2, simulated=True), None, 1).play(games, 0)
        store.matches.save(applied)
        assert execute(database, "SELECT count(*) FROM snapshots") == [(len(applied) // 10,)]

        for damage in (
            "SELECT 1",
            "UPDATE snapshots SET state = substr(state, 1, 50)",
            "DELETE FROM snapshots",
        ):
            with store.database.transaction() as connection:
                connection.execute(text(damage))
            for each in applied:
                loaded = store.matches.known(each.after.id, each.after.version)
                assert (loaded.setup, loaded.state) == (each.after.setup, each.after.state)
                assert loaded.table == each.after.table
