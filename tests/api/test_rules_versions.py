"""Choosing a version of a game's rules, and what a client is sent under each."""

import json

import pytest

from ludolog import bots
from tests.domain.games.dede.visits import before, pawn, square
from tests.records.samples import ludolog
from tests.support.client import Refused
from tests.support.matches import start

each_version = pytest.mark.parametrize("version", [1, 2])


def test_a_match_has_the_latest_rules_unless_it_asks_for_earlier_ones(server):
    players = server.players(2)

    def rules_of(match):
        seen = players[0].match(match, "rulesVersion game { rulesVersion catalogue { kind traits } }")
        costs = {each["kind"]: each["traits"].get("cost") for each in seen["game"]["catalogue"]}
        return seen["rulesVersion"], seen["game"]["rulesVersion"], costs["cinder_fox"]

    assert rules_of(start(players)) == (2, 2, 5)
    assert rules_of(start(players, rulesVersion=1)) == (1, 1, 3)


@pytest.mark.parametrize("version", [0, 3])
def test_a_version_that_is_not_installed_is_refused_by_name(any_server, version):
    ann = any_server.register()

    with pytest.raises(Refused, match=f"unknown rules version {version} of duel; the newest installed is 2"):
        ann.create(rulesVersion=version)
    assert ann.query(f'{{ game(id: "duel", rulesVersion: {version}) {{ id }} }}') is None


def test_a_retry_must_ask_for_the_same_version(any_server):
    ann = any_server.register()

    def create(**terms):
        return ann.command("createMatch", input={"game": "duel", "seats": 2, **terms}, commandId="once")

    assert create(rulesVersion=1) == create(rulesVersion=1)
    with pytest.raises(Refused):
        create()


@each_version
def test_only_rules_with_a_war_chest_show_or_explain_one(any_server, version):
    players = any_server.players(2)
    match = start(players, "battle", rulesVersion=version)

    seen = players[0].match(match, "view { counters { name } } game { glossary { key } }")

    assert ({"name": "war_chest"} in seen["view"]["counters"]) == (version == 2)
    assert ({"key": "war_chest"} in seen["game"]["glossary"]) == (version == 2)


@each_version
def test_a_question_reaches_clients_in_the_same_english(any_server, version):
    players, magic = any_server.players(2), square("magic")
    board = {"name": "board", "seat": 0, "pieces": [{**pawn(before(magic)), "tag": "t1"}]}
    match = start(players, "dede", rulesVersion=version, position={"phase": "dragons", "zones": [board]})
    for move in ("roll t1 d3", f"stop {magic}"):
        players[0].play(match, move)

    seen = players[0].match(match, "view { pending } log { pending }")

    english = "choose what the square is while you stay: chance, treasure or happiness"
    assert seen["view"]["pending"] == seen["log"][-1]["pending"] == {"question": english}


@each_version
def test_a_terrains_effect_reaches_clients_in_the_same_english(any_server, version):
    players = any_server.players(2)
    match = start(players, "dragons", rulesVersion=version, options={"terrain": "forgotten_temple"})
    for _ in range(2):
        (player,) = (each for each in players if each.view(match)["legalMoves"])
        moves = [move["notation"] for move in player.view(match)["legalMoves"]]
        player.play(match, "end_turn" if "end_turn" in moves else moves[0])

    selection = "log { facts { name data details { ... on DragonsTerrainUsed { effect } } } }"
    facts = [fact for entry in players[0].match(match, selection)["log"] for fact in entry["facts"]]

    used = [
        (fact["data"]["effect"], fact["details"]["effect"])
        for fact in facts
        if fact["name"] == "terrain_used"
    ]
    assert used == [("wider exploration",) * 2]


@each_version
def test_the_command_line_and_the_bots_take_a_version(version, tmp_path):
    rules, database = ("--rules-version", version), ("--database", tmp_path / "ludolog.db")

    arena = ludolog("arena", "duel", "--matches", 1, "--json", *rules)
    ludolog("simulate", "duel", "--matches", 1, *database, *rules)
    exported = ludolog("export", "matches", "--origin", "simulated", *database)

    assert (
        json.loads(arena.stdout)["rules_version"] == json.loads(exported.stdout)["rules_version"] == version
    )
    assert ("head start" in ludolog("guide", "duel", *rules).stdout) == (version == 2)
    assert (("war_chest", 0) in bots.new_game("battle", rules_version=version).view().counters) == (
        version == 2
    )
