"""Each cheat that docs/evidence.md says is caught, committed for real. The operator uses the server's own key."""

import sqlite3
from contextlib import closing

import pytest

from tests.accounts.watching import operate
from tests.evidence.auditing import Audit, doubts, forged, lines_of
from tests.support.matches import position, refused
from tests.support.server import Server
from tests.support.signing import SeatKey, countersign, key_of, signature, signed_receipt, start_with_keys
from tests.support.whole_matches import seal


def won_by_resignation(server):
    """The winner, the loser and a finished match, in which a card was drawn at version 5."""
    winner, loser = players = server.players(2)
    match = start_with_keys(players)
    players[winner.view(match)["toAct"][0]].play(match, "draw_card")
    loser.resign(match, signature=signature(loser, match, "resign"))
    return winner, loser, match


def sealed(server):
    *players, match = won_by_resignation(server)
    countersign(players, match)
    return lines_of(players[0], match)


def copy_of(server, folder):
    with closing(sqlite3.connect(server.database)) as live:
        live.execute("VACUUM INTO ?", [str(folder / "copy.db")])
    return Server(str(folder / "copy.db"))


def test_an_honest_record_has_no_warning(any_server, audit):
    winner, loser, match = won_by_resignation(any_server)
    kept = signed_receipt(winner, match)
    countersign([winner, loser], match)

    verdict = audit.verdict(lines := lines_of(winner, match), "--receipt", kept)

    assert (verdict["sound"], verdict["trusted"], verdict["warnings"]) == (True, True, [])
    assert [(seat["name"], seat["countersigned"]) for seat in verdict["seats"]] == [
        (winner.name, True),
        (loser.name, True),
    ]
    assert verdict["outcome"]["winners"] == [0]
    assert audit.by_the_stand_alone_checker() == 0
    assert f"Result: '{winner.name}' in seat 0 won (" in audit.run(lines).stdout
    assert f"'{loser.name}' au siège 1 a contresigné" in audit.run(lines, "--lang", "fr").stdout


def test_a_player_swaps_the_names(any_server, audit):
    header, *entries = sealed(any_server)
    header["players"] = dict(zip(header["players"], reversed(header["players"].values()), strict=True))

    assert "changed after it was signed: in 'players'" in audit.run([header, *entries]).stderr
    assert audit.by_the_stand_alone_checker() == 1

    del header["signature"]
    assert "Warning: the record is unsigned" in audit.run([header, *entries]).stdout
    assert audit.verdict([header, *entries])["fault"] == "UNTRUSTED"
    assert audit.by_the_stand_alone_checker() == 1


def test_a_player_makes_up_a_match_on_a_server_of_their_own(audit, tmp_path):
    with Server(str(tmp_path / "own.db")) as own:
        lines = sealed(own)

    assert audit.verdict(lines)["fault"] == "UNTRUSTED"
    assert audit.by_the_stand_alone_checker() == 1


def test_a_player_passes_off_another_servers_receipt_as_a_second_story(any_server, audit):
    lines, key = sealed(any_server), SeatKey("a forger")
    claims = {"match": lines[0]["match"], "version": 5, "receipt": "00" * 32}

    verdict = audit.verdict(lines, "--receipt", key.as_a_server("ludolog-receipt", claims))

    assert verdict["fault"] == "NOT_IN_CHAIN"


def test_a_player_denies_having_resigned(any_server, audit):
    lines = sealed(any_server)

    assert ["signature" in entry for entry in lines[6:9]] == [True] * 3
    assert "UNSIGNED_CONCESSION" not in doubts(audit.verdict(lines))


def test_a_player_begins_from_a_table_of_their_own_choosing(any_server, audit):
    players = any_server.players(2)
    match = start_with_keys(players, position=position({"deck": ["potions"] * 5}, {"deck": ["potions"]}))
    players[1].resign(match, signature=signature(players[1], match, "resign"))
    countersign(players, match)

    assert doubts(audit.verdict(lines_of(players[0], match))) == ["NOT_DEALT"]


def test_the_operator_forks_a_won_match_and_resigns_in_the_winners_name(any_server, audit, tmp_path):
    winner, loser, match = won_by_resignation(any_server)
    at_the_win = signed_receipt(winner, match)
    with copy_of(any_server, tmp_path) as fork:
        impostor, accomplice = (
            fork.client(operate(fork, "reset-token", winner.id).strip()),
            fork.client(loser.token),
        )
        accomplice.answer(match, impostor.dispute(match, 5), True)
        impostor.resign(match)
        seal([impostor, accomplice], match)
        lines = lines_of(impostor, match)
    countersign([winner, loser], match)

    verdict = audit.verdict(lines, "--receipt", at_the_win)

    assert verdict["outcome"]["winners"] == [1]
    assert not verdict["seats"][0]["countersigned"]
    unsigned = [each["command"] for each in verdict["warnings"] if each["seat"] == 0]
    assert unsigned == ["raise_dispute", "resign", "accept_result"]
    told = audit.run(lines, "--receipt", at_the_win).stdout
    assert f"after your receipt of version 6. Until then, '{winner.name}' in seat 0 won" in told
    assert (
        f"the resignation at version 10 is in the name of '{winner.name}' in seat 0, whose key did not"
        in told
    )
    assert audit.verdict(lines, "--receipt", signed_receipt(winner, match))["fault"] == "TWO_STORIES"


def test_the_operator_plays_another_match_from_the_same_seed_with_keys_of_their_own(
    any_server, audit, tmp_path
):
    players = any_server.players(2)
    match = players[0].create()
    with copy_of(any_server, tmp_path) as fork:
        impostors = [fork.client(player.token) for player in players]
        for impostor in impostors:
            impostor.join(match, entropy="chosen", publicKey=key_of(impostor).jwk)
        impostors[0].resign(match, signature=signature(impostors[0], match, "resign"))
        countersign(impostors, match)
        lines = lines_of(impostors[0], match)
    players[0].join(match, entropy="mine", publicKey=key_of(players[0]).jwk)
    (kept := tmp_path / "receipts.txt").write_text(f"{signed_receipt(players[0], match)}\r\n", "utf-16")

    assert audit.verdict(lines)["warnings"] == []
    result = audit.run(lines, "--receipt", kept)
    assert result.exit_code == 1
    assert "the server told two stories" in result.stderr


def test_the_operator_signs_a_resignation_with_another_key(any_server, audit):
    lines = sealed(any_server)
    seen = {"match": lines[0]["match"], "version": 5, "receipt": lines[5]["receipt"]}
    lines[6]["signature"] = SeatKey("the operator's").sign(seen | {"command": {"name": "resign"}})

    verdict = audit.verdict(forged(any_server, lines))

    assert (verdict["version"], "did not make this signature" in verdict["message"]) == (6, True)
    assert audit.by_the_stand_alone_checker() == 1


def test_the_operator_uses_a_signed_resignation_again_after_it_was_taken_back(any_server, audit):
    winner, loser, match = won_by_resignation(any_server)
    winner.answer(match, loser.dispute(match, 5), True)
    used = loser.match(match, "log(after: 5, first: 1) { signature }")["log"][0]["signature"]
    with refused("STALE_VERSION", "version 5, which you signed"):
        loser.resign(match, signature=used)
    again = loser.resign(match)["version"]
    seal([winner, loser], match)
    lines = lines_of(winner, match)
    lines[again]["signature"] = used

    verdict = audit.verdict(forged(any_server, lines))

    assert (verdict["version"], "no longer as it was" in verdict["message"]) == (again, True)
    assert audit.by_the_stand_alone_checker() == 1


def test_the_operator_changes_what_came_before_a_seats_signature(any_server, audit):
    lines = sealed(any_server)
    lines[1]["command"]["label"] = "The final"

    verdict = audit.verdict(forged(any_server, lines))

    assert (verdict["version"], "not that of version 5" in verdict["message"]) == (6, True)
    assert audit.by_the_stand_alone_checker() == 1


@pytest.mark.parametrize("cheat", ["a draw", "an illegal move", "the outcome"])
def test_the_operator_signs_a_record_that_breaks_the_rules(any_server, audit, cheat):
    lines, claims = sealed(any_server), {}
    if cheat == "a draw":
        bound, drawn = lines[4]["draws"][0]
        lines[4]["draws"][0] = [bound, (drawn + 1) % bound]
    elif cheat == "an illegal move":
        lines[5]["command"]["move"] = "play_creature crag_griffin"
    else:
        claims = {"outcome": {"winners": [1], "ranks": [2, 1], "scores": [0, 0], "reason": "resignation"}}

    verdict = audit.verdict(forged(any_server, lines, **claims))

    assert (verdict["fault"], verdict["version"]) == (
        "UNSOUND",
        {"a draw": 4, "an illegal move": 5}.get(cheat, 1),
    )


def test_the_operator_makes_the_winner_forfeit(tmp_path):
    with Server(str(tmp_path / "ludolog.db"), "--operator-token", "the operator") as server:
        winner, loser, match = won_by_resignation(server)
        server.client("the operator").close(match, forfeitSeat=0)
        seal([loser, winner], match)

        verdict = Audit(tmp_path, server).verdict(lines_of(winner, match))

    assert verdict["outcome"]["reason"] == "forfeit"
    assert "RESULT_CHANGED" in doubts(verdict)


@pytest.mark.parametrize(("entropy", "seats"), [(["", ""], [None]), (["dé", ""], [1]), (["a", "b"], [])])
def test_the_operator_could_choose_the_deal_of_seats_that_give_no_entropy(any_server, audit, entropy, seats):
    players = any_server.players(2)
    match = players[0].create()
    for player, text in zip(players, entropy, strict=True):
        player.join(match, entropy=text)
    players[0].resign(match)
    seal(players, match)

    warnings = audit.verdict(lines_of(players[0], match))["warnings"]

    assert [(each["code"], each["seat"]) for each in warnings] == [("NO_ENTROPY", seat) for seat in seats]
