import pytest

from tests.evidence.auditing import Audit


@pytest.fixture
def audit(tmp_path, any_server):
    return Audit(tmp_path, any_server)
