import pytest

from tests.conftest import IN_CI
from tests.examples.client_runs import TYPESCRIPT


@pytest.fixture(scope="session")
def typescript_client():
    """The compiled example's main file."""
    main = TYPESCRIPT / "dist/main.js"
    if not main.exists():
        (pytest.fail if IN_CI else pytest.skip)("the TypeScript client needs Node.js, and then `make check`")
    return main
