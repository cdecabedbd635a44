import pytest

from ludolog._runtime.store import open_store


@pytest.fixture
def opened(database):
    with open_store(database) as store:
        yield store
