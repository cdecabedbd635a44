"""Both stores and real servers, as fixtures. A test that takes `database` or `server` runs on each store."""

import gc
import os
import shutil
from contextlib import closing, nullcontext

import pytest

from ludolog._runtime.worker_pool import usable_cores
from tests.support.postgres import GIVEN_DATABASE, find_binaries, fresh_database, running_postgres
from tests.support.server import REPOSITORY, Server
from tests.support.shared_servers import SharedServers

SQLITE = "sqlite"
HAS_POSTGRES = bool(os.environ.get(GIVEN_DATABASE) or find_binaries())
NO_POSTGRES = f"PostgreSQL is not installed and {GIVEN_DATABASE} is not set"
NO_CHROMIUM = "Chromium is not on the PATH"
IN_CI = os.environ.get("CI", "").lower() in ("true", "1")


def pytest_configure():
    gc.set_threshold(50_000, 20, 100)  # As the server has it. Each collection walks every collected test.
    if IN_CI and not HAS_POSTGRES:
        raise pytest.UsageError(f"CI must test both stores, but {NO_POSTGRES}")


def pytest_xdist_auto_num_workers():
    """A third of a worker's time goes to waiting for clocks and faults."""
    return usable_cores() + 1


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", [])
    if left_out := sum(NO_POSTGRES in str(report.longrepr) for report in skipped):
        message = f"Only SQLite was tested. {left_out} PostgreSQL tests were left out: {NO_POSTGRES}."
        terminalreporter.write_line(message, yellow=True, bold=True)
    if left_out := sum(NO_CHROMIUM in str(report.longrepr) for report in skipped):
        message = f"The console was not tested. {left_out} tests were left out: {NO_CHROMIUM}."
        terminalreporter.write_line(message, yellow=True, bold=True)


@pytest.fixture(scope="session")
def postgres(shared_servers):
    """The URL of a running PostgreSQL. It is shared: a test that stops one makes its own `Cluster`."""
    if not HAS_POSTGRES:
        pytest.skip(NO_POSTGRES)
    with running_postgres() as url:
        yield url
        shared_servers.close()


@pytest.fixture(scope="session")
def node():
    """The Node.js program, with the repository's packages installed."""
    program = shutil.which("node")
    if program is None or not (REPOSITORY / "node_modules/graphql-ws").exists():
        (pytest.fail if IN_CI else pytest.skip)("this needs Node.js, and then `npm ci`")
    return program


@pytest.fixture(params=[SQLITE, "postgresql"])
def store(request):
    """`SQLITE`, or the URL of PostgreSQL."""
    return SQLITE if request.param == SQLITE else request.getfixturevalue("postgres")


@pytest.fixture(scope="session")
def fresh_store(tmp_path_factory):
    def fresh(store):
        if store == SQLITE:
            return nullcontext(str(tmp_path_factory.mktemp("store") / "ludolog.db"))
        return fresh_database(store)

    return fresh


@pytest.fixture
def database(store, fresh_store):
    """The `--database` of an empty store."""
    with fresh_store(store) as database:
        yield database


@pytest.fixture(scope="session")
def shared_servers(fresh_store):
    with closing(SharedServers(fresh_store)) as servers:
        yield servers


@pytest.fixture(scope="module", autouse=True)
def _stop_forgotten_servers(shared_servers):
    yield
    shared_servers.stop_the_forgotten()


@pytest.fixture(scope="module")
def shared_server(shared_servers):
    """Gives the server on a store. It lasts at least as long as the module."""
    return shared_servers.on


@pytest.fixture
def server(store, shared_server):
    """A server that other tests use too. One that kills it or counts its matches takes `own_server`."""
    return shared_server(store)


@pytest.fixture
def any_server(shared_server):
    """A shared server, for behaviour that no store has a part in."""
    return shared_server(SQLITE)


@pytest.fixture
def own_server(database):
    with Server(database) as server:
        yield server
