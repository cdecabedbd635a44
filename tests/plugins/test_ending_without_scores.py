"""A match can be ended whatever its game's `scores` does, and the ending verifies but cannot be abused."""

import json

from domain.match import chain
from domain.match.commands.scoring import UNSCORED
from domain.shared.canonical import canonical
from tests.plugins.installation import OPERATOR_TOKEN
from tests.support.matches import start
from tests.support.waiting import eventually
from tests.support.whole_matches import download_record, seal


def ending(player, match):
    """The winners, the scores and the note of the entry that ended it."""
    entry = next(entry for entry in player.log(match) if entry["outcome"])
    return entry["outcome"]["winners"], entry["outcome"]["scores"], entry["note"]


def forged(record, scores, note):
    """With another ending, and a chain that is sound."""
    header, *entries = map(json.loads, record.splitlines())
    receipt = bytes.fromhex(header["commitment"])
    for entry in entries:
        del entry["receipt"]
        if entry["kind"] == "RESIGNED":
            entry["changes"][-1]["flow"]["outcome"]["scores"] = scores
            entry.update({"note": note} if note else {})
        receipt = chain.receipt(bytes.fromhex(header["seed"]), receipt, entry["version"], canonical(entry))
        entry["receipt"] = receipt.hex()
    return b"\n".join(map(canonical, [header, *entries]))


def test_every_ending_works_without_scores_and_verifies_before_and_after_the_game_is_mended(plugin, serving):
    with serving() as server:
        ann, bo = players = server.players(2)
        operator = server.client(OPERATOR_TOKEN)
        for fault in ("RuntimeError", "SystemExit", [1], [0.5, 1], [2**60, 0], None):
            plugin.install({"scores": fault})
            resigned, voided, forfeited, ruled_on = (start(players, "brittle") for _ in range(4))

            bo.resign(resigned)
            operator.close(voided, "Broken.")
            operator.close(forfeited, "Broken.", forfeitSeat=0)
            ann.play(ruled_on, "pass")
            operator.rule(ruled_on, ann.dispute(ruled_on, 4), "FORFEIT", "Broken.", seat=1)

            assert ending(ann, resigned) == ([0], [0, 0], UNSCORED)
            for match, winners in ((voided, []), (forfeited, [1]), (ruled_on, [0])):
                assert ending(ann, match) == (winners, [0, 0], f"Broken. {UNSCORED}")
        late = start(players, "brittle", secondsPerMove=1)
        eventually(lambda: ann.status(late) == "FINISHED", "the clock")

        for faults in ({"scores": "SystemExit"}, {}):
            plugin.install(faults)
            assert "25 of 25 matches sound" in plugin.run("verify", "--database", server.database).stdout


def test_a_forger_cannot_pick_scores_and_a_failing_game_is_not_taken_for_forgery(plugin, serving, tmp_path):
    with serving() as server:
        players = server.players(2)
        match = start(players, "brittle")
        players[1].resign(match)
        seal(players, match)
        assert ending(players[0], match) == ([0], [7, 7], None)
        record = download_record(players[0], match)
    endings = {
        "true": ([7, 7], None),
        "zeros": ([0, 0], None),
        "chosen": ([9, 0], UNSCORED),
        "noted": ([7, 7], UNSCORED),
    }
    for name, (scores, note) in endings.items():
        (tmp_path / name).write_bytes(forged(record, scores, note))

    verified = plugin.run("verify", *(str(tmp_path / name) for name in endings))

    assert f"{tmp_path / 'true'}: sound" in verified.stdout
    assert verified.stderr.count("NOT SOUND at version 5") == 3

    plugin.install({"scores": "SystemExit"})
    verified = plugin.run("verify", str(tmp_path / "true"))
    assert verified.returncode == 2
    assert "unreadable: the game brittle fails at version 5" in verified.stderr


def test_a_match_can_be_resigned_though_its_games_scores_never_return(plugin, serving):
    with serving() as server:
        ann, bo = players = server.players(2)
        match = start(players, "brittle")
        plugin.install({"scores": "loop"})

        bo.resign(match)

        assert ending(ann, match) == ([0], [0, 0], UNSCORED)
        assert "1 of 1 match sound" in plugin.run("verify", "--database", server.database).stdout
