"""/metrics behind a token, and on a port of its own."""

import re

import httpx
import pytest

from tests.support.server import Server

TOKEN = "the-metrics-token"


def test_a_metrics_token_is_required_and_gives_no_other_right(tmp_path):
    with Server(
        str(tmp_path / "ludolog.db"), "--log-level", "debug", env={"LUDOLOG_METRICS_TOKEN": TOKEN}
    ) as server:

        def scrape(authorization):
            return server.http.get("/metrics", headers={"Authorization": authorization})

        assert "ludolog_database_up 1" in scrape(f"Bearer {TOKEN}").text
        assert server.http.get("/metrics").headers["www-authenticate"] == "Bearer"
        for wrong in (TOKEN, f"Bearer {TOKEN}s", f"Basic {TOKEN}", b"Bearer \xff"):
            assert scrape(wrong).status_code == 401
        assert server.client(TOKEN).post("{ me { id } }").status_code == 401
        assert server.http.get("/readyz").is_success
        server.http.get(f"/{TOKEN}")
        assert server.terminate() == 0
        assert "/[hidden]" in server.log
        assert TOKEN not in server.log


@pytest.mark.parametrize("workers", ["1", "2"])
def test_a_metrics_port_serves_the_metrics_and_nothing_else(tmp_path, workers):
    with Server(str(tmp_path / "ludolog.db"), "--metrics-port", "0", "--workers", workers) as server:
        (address,) = re.findall(r"^Metrics are at http://(\S+)/metrics$", server.log, re.MULTILINE)
        server.register().create()

        def get(path):
            return httpx.get(f"http://{address}{path}", trust_env=False)

        assert re.search(
            r'ludolog_commands_total{command="createMatch",result="accepted"} 1', get("/metrics").text
        )
        assert [get(path).status_code for path in ("/", "/graphql")] == [404, 404]
        for path in ("/metrics", "/%6detrics", "/metrics/", "/metrics%0a"):
            assert server.http.get(path, follow_redirects=True).status_code == 404
        assert server.http.get("/metrics", headers={"Host": address}).status_code == 404
        assert server.terminate() == 0
