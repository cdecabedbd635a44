"""The README's first match works as it is written."""

from tests.support.manual import needs_curl_and_jq, paste
from tests.support.server import REPOSITORY, Server


@needs_curl_and_jq
def test_the_first_match_can_be_pasted_into_a_shell(tmp_path):
    section = (REPOSITORY / "README.md").read_text().split("\n## A first match\n")[1].split("\n## ")[0]

    with Server(str(tmp_path / "ludolog.db")) as server:
        done = paste(section, server)
        assert (done.returncode, done.stderr) == (0, "")
        (edge,) = server.client().matches()["edges"]
        match = server.client().match(edge["node"]["id"])

    assert match["status"] == "SEALED"
    assert match["seed"] in done.stdout
    assert "begins turn 1" in done.stdout
    assert '"errors"' not in done.stdout
