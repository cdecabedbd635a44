"""Battle of the Generals through a real server: a window, a rewind into a combat, and a verified record."""

from tests.support import whole_matches
from tests.support.matches import kinds, position, refused, start
from tests.support.rewinds import table

PREFERRED = ("add_attacker", "fight", "attack", "pass")


def attack_with_everything(moves):
    return next(move for action in PREFERRED for move in moves if move.startswith(action))


def play_a_combat_twice_and_then_to_the_end(players):
    attacker, defender = players
    raiders = {"front": [{"kind": "wild_boar", "tag": "t1"}, {"kind": "granite_colossus", "tag": "t2"}]}
    guards = {"front": [{"kind": "old_legionary", "tag": "t3"}], "hand": ["lightning_bolt"], "reserve": []}
    match = start(players, "battle", position=position(raiders, guards, phase="attack"))
    for move in ("attack t3", "add_attacker t1", "add_attacker t2", "fight"):
        attacker.play(match, move)
    in_the_window, before = attacker.version(match), [table(player, match) for player in players]
    assert kinds(attacker.view(match), "hand", 1) == []
    with refused("NOT_YOUR_TURN"):
        attacker.play(match, "pass")

    defender.play(match, "pass")
    defender.play(match, "strike t2")
    assert kinds(attacker.view(match), "graveyard", 0) == []

    whole_matches.rewind_by_consent(players, match, in_the_window)
    assert [table(player, match) for player in players] == before
    defender.play(match, "cast lightning_bolt t1")
    assert kinds(attacker.view(match), "graveyard", 0) == ["wild_boar"]
    assert "attacker_dropped_out" in [fact["name"] for fact in attacker.log(match)[-1]["facts"]]

    whole_matches.play_to_the_end(players, match, attack_with_everything)
    whole_matches.seal(players, match)
    return match


def test_a_match_with_an_instant_and_a_rewind_into_a_combat_leaves_a_record_that_verifies(any_server):
    players = any_server.players(2)

    match = play_a_combat_twice_and_then_to_the_end(players)

    outcome = players[0].match(match)["outcome"]
    assert (outcome["reason"], outcome["winners"], outcome["scores"]) == ("general_fell", [0], [20, 0])
    assert whole_matches.verified_record(any_server.client(), match).game == "battle"
