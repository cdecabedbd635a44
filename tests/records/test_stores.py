"""Records going into and out of the stores, and verifying a store in place."""

import re
from uuid import UUID

from msgspec.structs import replace

from application.records.verifying import verify_stored
from ludolog._runtime.records import verified
from ludolog._runtime.store import open_store
from tests.conftest import SQLITE
from tests.records.samples import DRAW, DUEL, SEALED, ludolog, parsed, rechained, written
from tests.support import stores
from tests.support.matches import start


def sealed_duel(server, **settings):
    first, second = players = server.players(2)
    match = first.create(**settings)
    invite = first.match(match, "invite")["invite"]
    for player in players:
        player.join(match, invite=invite)
    for _ in range(4):
        mover = players[first.view(match)["toAct"][0]]
        mover.play(match, "draw_card")
    second.resign(match)
    for player in players:
        player.accept(match)
    return first, match, invite


def test_importing_twice_stores_once(database):
    assert "Imported duel" in ludolog("import", DUEL, DUEL, "--database", database).stdout

    again = ludolog("import", DUEL, "--database", database)

    assert (again.exit_code, again.stdout) == (0, "Already stored: 1 match.\n")
    assert stores.count_events(database) == SEALED
    assert "1 of 1 match sound" in ludolog("verify", "--database", database).stdout


def test_a_failed_import_stores_nothing(database):
    ludolog("migrate", "--database", database)
    rival = parsed()
    rival[DRAW]["at"] += 1
    rival[DRAW]["due"] += 1
    bad = {"NOT SOUND": written(rival), "unreadable": b"{", "a different match": written(rechained(rival))}

    for cause, data in bad.items():
        result = ludolog("import", DUEL, "-", "--database", database, stdin=data)
        assert result.exit_code != 0
        assert cause in result.stderr

    assert stores.count_events(database) == 0


def test_a_tampered_store_fails_at_the_changed_version(database):
    events = [each.event for each in verified(DUEL).applied]
    better = events[DRAW - 1].text.replace(b"transfiguration", b"crag_griffin")
    events[DRAW - 1] = replace(events[DRAW - 1], text=better)
    with open_store(database) as store:
        store.log.append(events)

    result = ludolog("verify", "--database", database)

    assert result.exit_code == 1
    assert f"match {parsed()[0]['match']}: NOT SOUND at version {DRAW}" in result.stderr


def test_verifying_a_store_that_does_not_exist_creates_none(tmp_path):
    assert ludolog("verify", "--database", tmp_path / "absent.db").exit_code == 2
    assert not list(tmp_path.iterdir())


def test_a_match_in_play_has_no_record_but_verifies_in_its_store(server):
    match = start(server.players(2))

    assert server.client().match(match, "record")["record"] is None
    assert server.http.get(f"/matches/{match}/record.jsonl").is_client_error
    with open_store(server.database) as store:
        assert len(verify_stored(store.log, UUID(match), store.games)) == server.client().version(match)


def test_a_match_from_sqlite_replays_the_same_in_postgresql(postgres, shared_server):
    source, target = shared_server(SQLITE), shared_server(postgres)
    _, match, _ = sealed_duel(source)
    record = source.http.get(f"/matches/{match}/record.jsonl").content

    assert ludolog("import", "-", "--database", target.database, stdin=record).exit_code == 0

    assert target.client().match(match, "origin record") == {"origin": "IMPORTED", "record": record.decode()}
    for viewer in ({}, {"seat": 0}, {"seat": 1}, {"open": True}):
        assert target.client().log(match, **viewer) == source.client().log(match, **viewer)


def test_a_private_record_needs_the_invite_and_is_imported_with_a_new_one(any_server, tmp_path):
    player, match, invite = sealed_duel(any_server, private=True)
    record, url = player.match(match, "record")["record"], f"/matches/{match}/record.jsonl"

    assert any_server.http.get(url).status_code == 404
    assert any_server.http.get(url, params={"invite": invite}).text == record
    assert invite not in record
    imported = ludolog("import", "-", "--database", tmp_path / "other.db", stdin=record)
    assert re.search(r"invite code is (\S+)\.", imported.stdout)[1] != invite
