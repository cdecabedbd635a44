"""The requests in the guide to disputes work as they are written."""

from tests.support.manual import needs_curl_and_jq, paste
from tests.support.server import REPOSITORY


@needs_curl_and_jq
def test_the_guide_can_be_pasted_into_a_shell(any_server):
    guide = (REPOSITORY / "docs/disputes.md").read_text()

    done = paste(guide, any_server)

    assert (done.returncode, done.stderr) == (0, "")
    assert '"errors"' not in done.stdout
    assert "NEEDS_CONSENT" in done.stdout
    assert '"kind":"MOVED","undone":true' in done.stdout
    assert '"kind":"REWOUND","undone":false,"rewoundTo":4' in done.stdout
