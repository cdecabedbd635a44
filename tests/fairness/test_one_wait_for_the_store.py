"""An operation waits for a store that is down once, however many of its fields need it."""

from tests.support.server import Server

FAILING_READS = """
import sys
from application.matches.repository import MatchRepository
from application.store.errors import Unavailable

def get(*_):
    print("asked the store", file=sys.stderr, flush=True)
    raise Unavailable("no answer")

MatchRepository.get = get
"""


def test_after_one_field_finds_the_store_down_the_others_do_not_ask_it(patched, tmp_path):
    fields = " ".join(f'a{n}: match(id: "{n:032}") {{ version }}' for n in range(5))
    with Server(str(tmp_path / "ludolog.db"), env=patched(FAILING_READS)) as server:
        reply = server.client().post(f"{{ {fields} now }}").json()

        assert server.log.count("asked the store") == 1
    assert [error["extensions"]["code"] for error in reply["errors"]] == ["UNAVAILABLE"] * 5
    assert reply["data"]["now"]
