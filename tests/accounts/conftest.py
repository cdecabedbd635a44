import pytest

from tests.support.server import Server


@pytest.fixture(scope="package")
def second_servers():
    started = {}
    yield started
    for each in started.values():
        each.__exit__()


@pytest.fixture
def both(server, second_servers):
    """Two processes on one store."""
    if server.database not in second_servers:
        second_servers[server.database] = Server(server.database).__enter__()
    return server, second_servers[server.database]
