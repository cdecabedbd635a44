"""The server's key: made once, shared, rotated and published; and what it does and does not sign."""

import json
import subprocess
from pathlib import Path

import jwt
import pytest

from tests.accounts.watching import operate
from tests.evidence.auditing import Audit, doubts, lines_of
from tests.support.backups import standby_of
from tests.support.matches import start
from tests.support.pinned import RECORDS
from tests.support.server import Server, run_ludolog
from tests.support.signing import published_keys, signed_receipt
from tests.support.stores import execute
from tests.support.waiting import eventually
from tests.support.whole_matches import download_record, seal
from tests.upgrades.restoring import NO_DEADLINES, restore_released_database


def sealed(server):
    players = server.players(2)
    players[1].resign(match := start(players))
    seal(players, match)
    return match


def signer(server, match):
    return jwt.get_unverified_header(signed_receipt(server.client(), match))["kid"]


def published(server):
    return [key["kid"] for key in published_keys(server.client())["keys"]]


def test_a_stock_library_checks_every_signature_from_the_published_keys(any_server, node):
    players = any_server.players(2)
    match = start(players)
    answer = players[1].mutate("resign", "... on Accepted { receipt signedReceipt }", matchId=match)
    seal(players, match)
    read = players[0].match(
        match, "commitment receipt signedCommitment log(after: 4, first: 1) { signedReceipt }"
    )
    record = lines_of(players[0], match)[0]["signature"]
    mixed = ".".join([*record.split(".")[:2], answer["signedReceipt"].split(".")[2]])
    signatures = [read["signedCommitment"], answer["signedReceipt"], record, mixed]

    command = [node, Path(__file__).with_name("with_jose.js"), any_server.url, *signatures]
    commitment, receipt, record, mixed = json.loads(
        subprocess.run(command, capture_output=True, check=True).stdout
    )

    assert commitment == {"match": match, "version": 0, "receipt": read["commitment"]}
    assert receipt == {"match": match, "version": 5, "receipt": answer["receipt"]}
    assert read["log"] == [{"signedReceipt": answer["signedReceipt"]}]
    assert (record["receipt"], record["outcome"]["winners"]) == (read["receipt"], [0])
    assert [record["players"][each] for each in record["seats"]] == [each.name for each in players]
    assert mixed == "ERR_JWS_SIGNATURE_VERIFICATION_FAILED"


def test_processes_share_one_key_and_a_rotated_one_stays_published(database, tmp_path):
    with Server(database) as first, Server(database) as second:
        match = sealed(first)
        (old,), record = published(first), lines_of(first.client(), match)
        kept = signed_receipt(first.client(), match)
        assert signer(second, match) == old

        assert run_ludolog("keys", "rotate", "--database", database).returncode == 0

        (_, new), audit = published(first), Audit(tmp_path, second)
        assert signer(first, match) == signer(second, match) == new != old
        assert audit.verdict(record)["signed_by"] == old
        assert audit.verdict(lines_of(first.client(), match), "--receipt", kept)["sound"]
    assert json.loads(run_ludolog("keys", "show", "--database", database).stdout) == json.loads(
        audit.keys.read_text()
    )
    assert len(execute(database, "SELECT 1 FROM signing_keys WHERE secret IS NOT NULL")) == 1


def test_a_key_that_a_restore_lost_is_published_again(tmp_path):
    with Server(str(tmp_path / "ludolog.db")) as server, standby_of(server.database) as go_back:
        run_ludolog("keys", "rotate", "--database", server.database)
        both = published(server)

        go_back()

        assert published(server) == both
        assert len(execute(server.database, "SELECT 1 FROM signing_keys")) == 2


def test_a_key_in_a_file_leaves_no_secret_in_the_database(database, tmp_path):
    with Server(database) as server:
        match = sealed(server)
    path = tmp_path / "key.pem"

    with Server(database, "--signing-key", str(path)) as server:
        _, from_the_file = published(server)
        server.restart()
        assert signer(server, match) == from_the_file

    assert path.stat().st_mode & 0o777 == 0o600
    assert not execute(database, "SELECT 1 FROM signing_keys WHERE secret IS NOT NULL")
    assert "kept in a file" in run_ludolog("keys", "rotate", "--database", database).stderr


@pytest.mark.parametrize(
    ("name", "cause"), [("notes.txt", "not an Ed25519 private key"), ("no/key.pem", "cannot be made")]
)
def test_a_key_file_at_fault_stops_the_start(tmp_path, name, cause):
    (tmp_path / "notes.txt").write_text("Not a key.")

    result = run_ludolog(
        "serve", "--port", "0", "--database", str(tmp_path / "l.db"), "--signing-key", str(tmp_path / name)
    )

    assert (result.returncode, cause in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("flag", "text", "cause"),
    [
        ("--key", "", "not a JWK Set"),
        ("--key", "[1]", "not a JWK Set"),
        ("--key", '{"keys": [{"kty": "RSA"}]}', "no Ed25519 key"),
        ("--key", '{"kty": "OKP", "crv": "Ed25519", "x": "short"}', "32 bytes"),
        ("--receipt", "\n", "holds no receipt"),
        ("--receipt", "a.b.c", "compact JWS"),
    ],
)
def test_a_file_of_keys_or_receipts_at_fault_is_wrong_usage(tmp_path, flag, text, cause):
    (path := tmp_path / "given").write_text(text)

    result = run_ludolog("verify", str(RECORDS / "duel-1.jsonl"), flag, str(path))

    assert (result.returncode, cause in result.stderr) == (2, True)


def test_an_imported_record_keeps_its_signature_or_its_lack_of_one(any_server, database, tmp_path):
    match, unsigned = sealed(any_server), RECORDS / "duel-1.jsonl"
    (path := tmp_path / "signed.jsonl").write_bytes(download_record(any_server.client(), match))
    assert run_ludolog("import", "--database", database, str(path), str(unsigned)).returncode == 0

    with Server(database) as server:
        viewer, old_match = server.client(), json.loads(unsigned.read_text().partition("\n")[0])["match"]
        assert download_record(viewer, match) == path.read_bytes()
        assert download_record(viewer, old_match) == unsigned.read_bytes()
        receipts = viewer.match(match, "signedCommitment signedReceipt log(first: 1) { signedReceipt }")
        assert receipts == {"signedCommitment": None, "signedReceipt": None, "log": [{"signedReceipt": None}]}

        operate(server, "erase", next(iter(lines_of(viewer, match)[0]["players"])))

        assert "signature" not in lines_of(viewer, match)[0]
        assert not execute(database, "SELECT 1 FROM imported_signatures")


def test_a_record_of_the_first_format_is_called_unsigned():
    verdict = json.loads(run_ludolog("verify", "--json", str(RECORDS / "duel-1.jsonl")).stdout)

    assert (verdict["sound"], verdict["signed_by"], doubts(verdict)[0]) == (True, None, "UNSIGNED_RECORD")


def test_a_match_that_was_sealed_before_the_upgrade_is_exported_signed(database, tmp_path):
    restore_released_database(database, 1)

    with Server(database, *NO_DEADLINES) as server:
        viewer, audit = server.client(), Audit(tmp_path, server)
        edges = eventually(
            lambda: viewer.matches(filter={"status": "SEALED", "origin": "LIVE"})["edges"] or None, "the list"
        )

        assert all(audit.verdict(lines_of(viewer, edge["node"]["id"]))["trusted"] for edge in edges)
