"""What the TypeScript example adds: typed facts, disputes, and Apollo's default cache."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.examples.client_runs import TYPESCRIPT, running_in, waiting_opponent
from tests.support.server import Server
from tests.support.waiting import PATIENCE

pytestmark = pytest.mark.usefixtures("typescript_client")

ALTERED_FEED = """
import {{ FeedDocument }} from "{package}/dist/generated/graphql.js";
import {{ parse, print }} from "{package}/node_modules/graphql/index.js";

Object.assign(FeedDocument, parse(print(FeedDocument).replace("{part}", "$& @skip(if: true)")));
"""


def comparisons(run):
    """For each entry after which the cache equalled a fresh query, what it held."""
    found = re.findall(r"(\d+)  Cache equals a fresh query at version \d+: (.*)\.\n", run.text("stdout"))
    return {int(entry): held for entry, held in found}


def at_rest(opponent, match, run):
    """The match, once the client has checked its last entry and can only wait for the opponent."""

    def ready():
        found = opponent.match(
            match,
            "status version seats { accepted } view { legalMoves { notation } } disputes { id raisedBy }",
        )
        is_ours = (
            found["view"]["legalMoves"]
            or found["seats"][1]["accepted"]
            or (found["status"] == "DISPUTED" and found["disputes"][-1]["raisedBy"] == 1)
        )
        return is_ours and found["version"] in comparisons(run) and found

    return run.wait_for(ready, "the client to wait for its opponent")


def play_on(opponent, match, run):
    """Makes the opponent's moves until something else is asked of it."""
    while moves := (found := at_rest(opponent, match, run))["view"]["legalMoves"]:
        opponent.play(match, moves[0]["notation"])
    return found


def test_the_cache_equals_a_fresh_query_after_every_entry_through_disputes_and_a_restart(
    node, typescript_client, tmp_path
):
    with Server(str(tmp_path / "ludolog.db")) as server:
        opponent, match = waiting_opponent(server)
        flags = ["--match", match, "--dispute", "--check-cache"]
        with running_in(tmp_path, node, typescript_client, server.url, *flags) as run:
            (dispute,) = play_on(opponent, match, run)["disputes"]

            server.kill()
            run.wait_for(lambda: "Retrying" in run.text("stderr"), "the client to miss the server")
            server.start()
            opponent.answer(match, dispute["id"], agree=True)

            turn = at_rest(opponent, match, run)
            opponent.dispute(match, to=turn["version"] - 1)
            assert play_on(opponent, match, run)["status"] == "FINISHED"
            opponent.accept(match)
            run.assert_proves_its_match()

    compared = comparisons(run)
    assert list(compared) == run.kept_versions()
    assert [held for held in dict.fromkeys(compared.values()) if not held.endswith("none")] == [
        "DISPUTED, disputes OPEN",
        "PLAYING, disputes UPHELD",
        "DISPUTED, disputes UPHELD OPEN",
        "PLAYING, disputes UPHELD UPHELD",
        "FINISHED, disputes UPHELD UPHELD",
        "SEALED, disputes UPHELD UPHELD",
    ]
    assert re.search(r"You drew \d+: (?!hidden)\w+", run.text("stdout"))
    assert re.search(r"Seat 0 drew \d+: hidden", run.text("stdout"))


def test_a_dispute_against_a_bot_is_upheld_at_once(node, typescript_client, tmp_path, any_server):
    with running_in(tmp_path, node, typescript_client, any_server.url, "--dispute", "--check-cache") as run:
        run.assert_proves_its_match()

    assert comparisons(run)[run.kept_versions()[-1]] == "SEALED, disputes UPHELD"


@pytest.mark.parametrize(
    ("part", "error"),
    [
        ("...MatchState", r"The cache is behind entry \d+"),
        ("seats", "The cache differs from a fresh query in: seats"),
    ],
    ids=["match", "seats"],
)
def test_the_cache_check_fails_if_the_feed_leaves_something_out(
    node, typescript_client, tmp_path, any_server, part, error
):
    altered = tmp_path / "altered_feed.mjs"
    altered.write_text(ALTERED_FEED.format(package=TYPESCRIPT.as_uri(), part=part))
    opponent, match = waiting_opponent(any_server)
    command = [
        node,
        "--import",
        altered,
        typescript_client,
        any_server.url,
        "--match",
        match,
        "--check-cache",
    ]
    with running_in(tmp_path, *command) as run:
        run.wait_for(run.kept_versions, "the client to cache the match")
        opponent.resign(match)

        assert re.fullmatch(rf"Error: {error}\.\n", run.error())


def test_reading_a_field_that_a_fact_lacks_fails_to_compile(node, tmp_path):
    """`amount` is a field of another fact in the same selection."""
    shutil.copytree(TYPESCRIPT / "src", tmp_path / "src")
    shutil.copy(TYPESCRIPT / "package.json", tmp_path)
    (tmp_path / "node_modules").symlink_to(TYPESCRIPT / "node_modules")
    facts = tmp_path / "src/facts.ts"
    facts.write_text(facts.read_text().replace("details.count", "details.amount"))
    settings = json.loads((TYPESCRIPT / "tsconfig.json").read_text()) | {"include": ["src/facts.ts"]}
    (tmp_path / "tsconfig.json").write_text(json.dumps(settings))

    command = [node, TYPESCRIPT / "node_modules/typescript/bin/tsc", "--noEmit"]
    compiled = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=PATIENCE)

    assert compiled.returncode != 0
    (error,) = compiled.stdout.splitlines()
    assert """TS2339: Property 'amount' does not exist on type '{ __typename: "DuelCardsDrawn";""" in error


@pytest.mark.parametrize("method", ["POST", "GET"])
def test_the_persisted_query_link_of_apollo_sends_a_query_once_and_then_its_hash(node, any_server, method):
    script = Path(__file__).with_name("persisted_queries.js").read_bytes()
    command = [node, "--input-type=module", "-", f"{any_server.url}/graphql", method]

    steps = json.loads(subprocess.check_output(command, input=script, cwd=TYPESCRIPT, timeout=PATIENCE))

    assert steps == [f"{method} hash", "POST query", "duel", f"{method} hash", "dragons"]
