"""The read models over GraphQL."""

import pytest

from application.store.errors import NotReady
from projections.engine import running
from projections.engine.follower import Stopped
from projections.engine.running import RunningFollower
from tests.projections.recount import ludolog
from tests.support.client import QueryFailed
from tests.support.matches import start
from tests.support.stores import execute
from tests.support.tournaments import play_turns

STATS = """query ($asOf: String) { stats(game: "duel", asOf: $asOf) {
    matches moves turns undos rewinds dimensions lengths { moves matches } endings { name count }
    disputes { name count } dice { faces counts } winRates(by: "turn_order") { key played won low high }
} }"""
LEADERBOARD = """query ($asOf: String) {
    leaderboard(game: "duel", asOf: $asOf) { player { name } rating matches wins }
}"""


def failure(client, document, **variables):
    """The code and the message of a query's error."""
    with pytest.raises(QueryFailed) as failed:
        client.query(document, **variables)
    return failed.value.code, failed.value.args[0][0]["message"]


def win(winner, loser):
    """Play a private duel to its seal, and give the position of that."""
    match = start([winner, loser], private=True, players=[winner.id, loser.id])
    play_turns([winner, loser], match, 4)
    loser.resign(match)
    loser.accept(match)
    return winner.accept(match)["position"]


def test_play_goes_on_during_a_rebuild_and_only_the_model_in_question_refuses(own_server, database):
    alice, bob = own_server.players(2)
    as_of = win(alice, bob)
    stats, (best, worst) = alice.query(STATS, asOf=as_of), alice.query(LEADERBOARD, asOf=as_of)
    (played,) = alice.matches(filter={"player": alice.id}, asOf=as_of)["edges"]
    assert (stats["matches"], stats["lengths"]) == (1, [{"moves": played["node"]["moves"], "matches": 1}])
    assert [(rate["key"], rate["played"]) for rate in stats["winRates"]] == [("1", 1), ("2", 1)]
    assert (best["player"]["name"], best["wins"], worst["wins"]) == (alice.name, 1, 0)

    # A rebuild whose end lies far ahead stays under way for as long as the test needs.
    execute(database, "UPDATE projection_positions SET complete_at = 1000000 WHERE name = 'statistics'")
    as_of = win(alice, bob)

    for code, message in (failure(alice, STATS), failure(alice, STATS, asOf=as_of)):
        assert code == "NOT_READY"
        assert "statistics read model is being rebuilt" in message
    assert alice.query(LEADERBOARD, asOf=as_of)[0]["wins"] == 2

    assert ludolog(database, "projections", "rebuild").exit_code == 0
    assert alice.query(STATS, asOf=as_of)["matches"] == 2
    assert alice.query(LEADERBOARD, asOf=as_of)[0]["wins"] == 2


async def test_a_model_that_is_part_built_stopped_or_behind_gives_no_answer(filled, monkeypatch):
    monkeypatch.setattr(running, "LONGEST_WAIT_SECONDS", 0.01)
    follower = filled.followers["statistics"]
    model = RunningFollower(follower)

    async def refuses(reason, as_of=None, query=dict):
        with pytest.raises(NotReady, match=reason):
            await model.read(query, as_of)

    await refuses("is behind: it is at position 0 of 5", as_of=5)
    follower.projection.batch_size = 4
    follower.step()
    await refuses("being rebuilt", query=follower.reset)
    follower.step()
    await refuses(r"being rebuilt \([1-9]\d?% done\)")
    monkeypatch.setattr(follower.projection, "prepare", lambda batch: 1 / 0)
    with pytest.raises(Stopped):
        follower.step()
    await refuses("has stopped")


async def test_tables_that_a_fail_over_took_back_are_not_taken_to_include_a_position(filled, monkeypatch):
    monkeypatch.setattr(running, "LONGEST_WAIT_SECONDS", 0.01)
    model = RunningFollower(filled.followers["matches"])
    model.position = filled.log.last_position()

    with pytest.raises(NotReady, match="is behind: it is at position 0 of 5"):
        await model.read(dict, as_of=5)


@pytest.mark.parametrize(
    ("field", "named"),
    [
        ('stats(game: "duel") { winRates(by: "hero") { key } }', ["turn_order", "deck", "card"]),
        ('stats(game: "chess") { matches }', ["duel", "dragons", "battle", "dede"]),
        ('stats(game: "duel", rulesVersion: 99) { matches }', ["rules version", "1"]),
        ('stats(game: "duel", seats: 9) { matches }', ["2"]),
        ('stats(game: "duel", asOf: "soon") { matches }', ["asOf", "position"]),
        ('stats(game: "duel", asOf: "999999999") { matches }', ["asOf", "the log ends at"]),
        ('leaderboard(game: "chess") { wins }', ["duel", "dragons"]),
        ('leaderboard(game: "duel", first: 1001) { wins }', ["0 to 1000"]),
        ('leaderboard(game: "duel", asOf: "-1") { wins }', ["asOf", "position"]),
        ('matches(filter: {game: "chess"}) { totalCount }', ["duel", "dragons"]),
        ('matches(after: "nonsense") { totalCount }', ["endCursor"]),
    ],
)
def test_bad_input_is_told_the_valid_choices(any_server, field, named):
    code, message = failure(any_server.client(), f"{{ {field} }}")

    assert code in ("INVALID_INPUT", "NOT_FOUND")
    assert [word for word in named if word not in message] == []


def test_matches_are_found_by_arbiter_and_private_ones_only_by_their_people(server):
    alice, judge, stranger = server.players(3)
    judged = alice.create(label=alice.name, arbiter=judge.id)
    private = alice.create(label=alice.name, private=True)
    as_of = alice.join(private)["position"]

    def found(caller, **wanted):
        page = caller.matches(filter={"label": alice.name, **wanted}, asOf=as_of)
        assert page["totalCount"] == len(page["edges"])
        return [edge["node"]["id"] for edge in page["edges"]]

    assert found(alice) == [private, judged]
    assert found(alice, arbiter=judge.id) == found(stranger) == found(server.client()) == [judged]
    assert found(alice, arbiter=alice.id) == found(stranger, player=alice.id) == []
