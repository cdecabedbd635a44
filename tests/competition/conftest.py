import pytest

from tests.support.server import Server


@pytest.fixture
def punctual(database):
    """A server that fires deadlines from its first moment."""
    with Server(database, "--restart-grace", "0") as server:
        yield server
