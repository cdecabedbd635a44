import pytest

from ludolog._runtime.store import open_store
from tests.projections.histories import fill


@pytest.fixture
def empty(database):
    with open_store(database) as store:
        yield store


@pytest.fixture
def filled(empty):
    """A store of mixed matches that no read model has seen."""
    fill(empty)
    return empty


@pytest.fixture(scope="session")
def settled(fresh_store):
    """The path of an SQLite store of mixed matches, with its read models up to date. Only read it."""
    with fresh_store("sqlite") as database, open_store(database) as store:
        fill(store)
        store.catch_up()
    return database
