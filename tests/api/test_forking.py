"""Playing on from a version of a sealed match."""

import gzip
import json

import pytest

from domain.match.commands import Create, Fork
from domain.match.commands.terms import checked_terms
from domain.shared.refusal import Refusal
from ludolog._runtime.games import installed_games
from tests.support import whole_matches
from tests.support.matches import kinds, refused, start
from tests.support.pinned import RECORDS, SCRIPTED
from tests.support.server import run_ludolog


def sealed(players, game="duel", moves=6, **settings):
    """A match, and the version just before a seat resigned."""
    match = start(players, game, **settings)
    for _ in range(moves):
        whole_matches.play_one(players, match, lambda legal: legal[len(legal) // 2])
    version = players[0].resign(match)["version"] - 1
    whole_matches.seal(players, match)
    return match, version


def without_order(view):
    zones = [zone | {"pieces": sorted(map(repr, zone["pieces"]))} for zone in view["zones"]]
    return view | {"zones": zones, "version": None, "legalMoves": None}


@pytest.mark.parametrize("game", ["duel", "dragons", "battle", "dede"])
def test_it_starts_from_that_table_and_its_record_verifies_alone(any_server, game):
    source, version = sealed(any_server.players(2), game, rulesVersion=1)
    others = any_server.players(2)

    fork = start(others, game, fork={"match": source, "version": version})

    for seat, player in enumerate(others):
        assert player.view(fork) | {"version": version} == player.view(source, version, seat)
    assert others[0].match(fork, "origin rated rulesVersion fork { matchId version receipt }") == {
        "origin": "SETUP",
        "rated": False,
        "rulesVersion": 1,
        "fork": {
            "matchId": source,
            "version": version,
            "receipt": others[0].log(source)[version - 1]["receipt"],
        },
    }
    for _ in range(5):
        whole_matches.play_one(others, fork, min)
    others[0].resign(fork)
    whole_matches.seal(others, fork)
    assert without_order(others[0].view(fork, 4, open=True)) == without_order(
        others[0].view(source, version, open=True)
    )
    assert whole_matches.verified_record(others[0], fork).moves == 5


def test_each_fork_has_chance_of_its_own_and_can_be_forked_in_turn(server):
    alice, _ = players = server.players(2)
    source, version = sealed(players)

    first, _ = sealed(players, moves=0, fork={"match": source, "version": version})
    second, _ = sealed(players, moves=0, fork={"match": first, "version": 4})

    decks = [kinds(alice.view(each, open=True), "deck", 0) for each in (source, first, second)]
    assert len(set(map(tuple, decks))) == 3
    assert len({tuple(sorted(deck)) for deck in decks}) == 1


def test_a_line_that_was_undone_can_be_tried_against_the_strong_bot(any_server):
    alice, _ = players = any_server.players(2)
    source = start(players)
    argued = whole_matches.play_one(players, source, lambda _: "draw_card")["version"]
    whole_matches.rewind_by_consent(players, source, argued - 1)
    alice.resign(source)
    whole_matches.seal(players, source)

    fork = alice.create(fork={"match": source, "version": argued})
    alice.join(fork)
    alice.add_bot(fork, level="STRONG")

    assert kinds(alice.view(fork, 4), "hand", 0) == kinds(alice.view(source, argued), "hand", 0)
    for _ in range(3):
        whole_matches.play_one([alice], fork, lambda _: "end_turn")
    assert any(entry["seat"] == 1 and entry["move"] for entry in alice.log(fork))
    assert "the search failed" not in any_server.log


def test_a_private_source_needs_its_code_and_keeps_the_fork_private(any_server):
    alice, _ = players = any_server.players(2)
    stranger, source = any_server.register(), alice.create(private=True)
    code = alice.match(source)["invite"]
    for player in players:
        player.join(source, invite=code)
    alice.resign(source)
    whole_matches.seal(players, source)

    with refused("NOT_FOUND"):
        stranger.create(fork={"match": source, "version": 4})
    fork = stranger.create(fork={"match": source, "version": 4, "invite": code})

    assert stranger.match(fork)["private"]
    assert any_server.client().match(fork, invite=code) is None


def test_what_cannot_be_played_on_from_is_refused_with_the_cause(any_server):
    alice, _ = players = any_server.players(2)
    source, version = sealed(players)
    fork, unsealed = {"match": source, "version": version}, start(players)
    alice.resign(unsealed)
    alice.close(at_a_table := alice.create(tabletop=[{"name": "Ann"}, {"name": "Bo"}]))

    for code, naming, terms in [
        ("WRONG_STATUS", "sealed", {"fork": {"match": unsealed, "version": 4}}),
        ("NOT_FOUND", "no match", {"fork": fork | {"match": "nonsense"}}),
        ("INVALID_INPUT", "physical table", {"fork": {"match": at_a_table, "version": 2}}),
        ("INVALID_INPUT", "had not started", {"fork": fork | {"version": 3}}),
        ("INVALID_INPUT", "was over", {"fork": fork | {"version": version + 1}}),
        ("INVALID_INPUT", "no version", {"fork": fork | {"version": 0}}),
        ("INVALID_INPUT", "no version", {"fork": fork | {"version": 999}}),
        ("INVALID_INPUT", "of duel", {"fork": fork, "game": "battle"}),
        ("INVALID_INPUT", "rules version", {"fork": fork, "rulesVersion": 1}),
        ("INVALID_INPUT", "position", {"fork": fork, "position": {"toAct": 0}}),
    ]:
        with refused(code, naming):
            alice.create(**terms)
    with refused("INVALID_INPUT", "no options"):
        alice.join(alice.create(fork=fork), options={"deck": "cauldron"})


def test_a_repeat_gets_the_same_fork(any_server):
    alice, _ = players = any_server.players(2)
    source, version = sealed(players)

    def create(version):
        terms = {"game": "duel", "seats": 2, "fork": {"match": source, "version": version}}
        return alice.command("createMatch", input=terms, commandId="once")

    assert create(version) == create(version)
    with refused("COMMAND_ID_REUSED"):
        create(version - 1)


def test_the_verdict_says_where_the_first_table_is_said_to_come_from():
    path = RECORDS / SCRIPTED / "fork-of-a-duel.jsonl.gz"
    fork = json.loads(gzip.decompress(path.read_bytes()).splitlines()[1])["command"]["fork"]

    done = run_ludolog("verify", str(path))

    assert done.returncode == 0
    assert f"version 25 of the match {fork['match']}, whose receipt is {fork['receipt']}" in done.stdout


@pytest.mark.parametrize(
    "table",
    [
        [],
        [{"zone": "hand"}],
        [{"flow": {"to_act": "all"}}],
        [{"counter": "luck", "seat": 0, "value": 1}, {"flow": {"to_act": [0]}}],
    ],
)
def test_a_record_cannot_bring_a_table_that_is_not_the_games(table):
    fork = Fork("0" * 36, 4, "0" * 64, tuple(table))

    with pytest.raises(Refusal, match="not one of this game in play"):
        checked_terms(Create("duel", 2, fork=fork), installed_games())


@pytest.mark.parametrize("moves", [0, 2])
def test_whoever_is_to_act_in_a_fork_goes_first_in_its_statistics(any_server, moves):
    alice, _ = players = any_server.players(2)
    source, version = sealed(players, moves=moves)
    fork = start(players, fork={"match": source, "version": version}, label=source)
    (first,) = alice.view(fork)["toAct"]
    while alice.view(fork)["toAct"] == [first]:
        whole_matches.play_one(players, fork, min)
    players[1 - first].resign(fork)
    position = [player.accept(fork) for player in players][-1]["position"]

    counted = f'stats(game: "duel", origin: SETUP, label: "{source}", asOf: "{position}")'
    rates = alice.query(f'{{ {counted} {{ winRates(by: "turn_order") {{ key won }} }} }}')["winRates"]

    assert rates == [{"key": "1", "won": 1}, {"key": "2", "won": 0}]
