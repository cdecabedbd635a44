"""Every operation of the schema, tried by everyone around a match. The host is its creator, and seat 0 in play."""

from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed

from ludolog._runtime.store import open_store
from tests.support.matches import position
from tests.support.schema import executable_schema
from tests.support.server import Server
from tests.support.tournaments import Event
from tests.support.waiting import eventually

ROLES = ("stranger", "other_seat", "leaver", "arbiter")
OK, NO, LOST, NOT_NOW = "OK", "FORBIDDEN", "NOT_FOUND", "WRONG_STATUS"
STAGES = ("open", "playing", "finished", "disputed", "referred")
TABLE = position({"hand": ["potions"], "deck": ["potions"] * 5}, {"deck": ["potions"] * 5})
ANYONE = (OK, OK, OK, OK)

MUTATIONS = {
    # Stage, arguments, and the answer to each role in a public match.
    "register": ("open", '(name: "$fresh")', ANYONE),
    "rotateToken": ("open", "", ANYONE),
    "createDeviceCode": ("open", "", ANYONE),
    "createRecoveryCode": ("open", "", ANYONE),
    "linkDevice": ("open", '(code: "guess", name: "Phone")', (LOST,) * 4),
    "removeDevice": ("open", '(id: "$device")', (LOST,) * 4),
    "createMatch": ("open", '(input: {game: "duel", seats: 2})', ANYONE),
    "joinMatch": ("open", "($match)", (OK, NO, OK, NO)),
    "addBot": ("open", "($match)", (NO, OK, NO, NO)),
    "leaveMatch": ("open", "($match)", (NO, OK, NO, NO)),
    "play": ("playing", '($match, move: "draw_card")', (NO, "NOT_YOUR_TURN", NO, NO)),
    "undo": ("playing", "($match)", (NO, "NEEDS_CONSENT", NO, NO)),
    "correctEntry": ("playing", '($match, version: $started, move: "draw_card")', (NO, NO, NO, NO)),
    "resign": ("playing", "($match)", (NO, OK, NO, NO)),
    "declineInvitation": ("open", "($match)", (NO, NO, NO, NO)),
    "offerDraw": ("playing", "($match)", (NO, OK, NO, NO)),
    "answerDraw": ("playing", "($match, agree: true)", (NO, NOT_NOW, NO, NO)),
    "callTime": ("playing", "($match)", (NO, NO, NO, OK)),
    "rematch": ("finished", "($match)", (NO, OK, NO, NO)),
    "seekMatch": ("open", '(game: "dede", seats: 8)', ANYONE),
    "cancelSeek": ("open", "", ANYONE),
    "createTournament": ("open", '(input: {name: "Cup", game: "duel", format: SWISS})', ANYONE),
    "joinTournament": ("open", "($tournament)", (OK, NOT_NOW, OK, OK)),
    "leaveTournament": ("open", "($tournament)", (NO, OK, NO, NO)),
    "removeFromTournament": ("open", '($tournament, playerId: "$entrant")', (NO, NO, NO, NO)),
    "startTournament": ("open", "($tournament)", (NO, NO, NO, NO)),
    "cancelTournament": ("open", "($tournament)", (NO, NO, NO, NO)),
    "callRound": ("open", "($tournament)", (NO, NO, NO, NOT_NOW)),
    "replayTable": ("open", '($tournament, matchId: "$id")', (NO, NO, NO, NOT_NOW)),
    "skipTable": ("open", '($tournament, matchId: "$id")', (NO, NO, NO, NOT_NOW)),
    "closeMatch": ("playing", '($match, note: "Off.")', (NO, NO, NO, OK)),
    "acceptResult": ("finished", "($match)", (NO, OK, NO, NO)),
    "raiseDispute": ("finished", '($match, rewindTo: $started, reason: "A slip.")', (NO, OK, NO, OK)),
    "answerDispute": ("disputed", "($match, $dispute, agree: true)", (NO, OK, NO, NO)),
    "withdrawDispute": ("disputed", "($match, $dispute)", (NO, NO, NO, NO)),
    "ruleOnDispute": (
        "referred",
        '($match, $dispute, ruling: {verdict: DISMISS, note: "No."})',
        (NO, NO, NO, OK),
    ),
}
ALL, ITS_PEOPLE, NOBODY = set(ROLES), {"other_seat", "arbiter"}, set()
QUERIES = {
    # The selection, and who is told the match's id when it is public, and when it is private.
    "me": ("{ id }", NOBODY, NOBODY),
    "player": ('(name: "nobody") { id }', NOBODY, NOBODY),
    "playerById": ('(id: "$entrant") { ratings { history { matchId } } }', NOBODY, NOBODY),
    "mySeek": ("{ matchId }", NOBODY, NOBODY),
    "tournament": ('(id: "$id") { id }', NOBODY, NOBODY),
    "tournaments": ("{ id rounds { tables { matchId } } }", NOBODY, NOBODY),
    "now": ("", NOBODY, NOBODY),
    "registrationOpen": ("", NOBODY, NOBODY),
    "myDevices": ("{ id name }", NOBODY, NOBODY),
    "games": ("{ id }", NOBODY, NOBODY),
    "game": ('(id: "duel") { id }', NOBODY, NOBODY),
    "leaderboard": ('(game: "duel") { rating }', NOBODY, NOBODY),
    "stats": ('(game: "duel") { matches }', NOBODY, NOBODY),
    "events": ('(filter: {label: "$label"}) { events { matchId } }', ALL, NOBODY),
    "match": ('(id: "$id") { id }', ALL, ITS_PEOPLE),
    "matches": ('(filter: {label: "$label"}, asOf: "$position") { edges { node { id } } }', ALL, ITS_PEOPLE),
}
SUBSCRIPTIONS = {
    # Who hears of an open match when it is public, and when it is private.
    "matchLog": (ALL, ITS_PEOPLE),
    "eventFeed": (ALL, NOBODY),
    "lobby": (ALL, NOBODY),
    "myMatches": (ITS_PEOPLE, ITS_PEOPLE),
    "tournamentUpdates": (NOBODY, NOBODY),
}

public_and_private = pytest.mark.parametrize("private", [False, True], ids=["public", "private"])


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    database = str(tmp_path_factory.mktemp("store") / "ludolog.db")
    with Server(database) as server, open_store(database, create=False) as store:
        people = {role: server.register() for role in ("host", *ROLES)}
        yield SimpleNamespace(accounts=store.accounts, people=people, **people)


@contextmanager
def banned_host(club):
    with club.accounts.changing() as changes:
        changes.set_banned(club.host.id, True)
    try:
        eventually(lambda: club.host.post("{ now }").status_code == 403, "the ban to be noticed")
        yield club.host
    finally:
        with club.accounts.changing() as changes:
            changes.set_banned(club.host.id, False)


def staged(club, stage, private):
    """A new match at this stage, as the values of the tables' placeholders."""
    host, reached = club.host, STAGES[: STAGES.index(stage) + 1]
    label = host.query("{ now }")
    match = host.create(arbiter=club.arbiter.id, private=private, position=TABLE, label=label)
    invite = host.match(match, "invite")["invite"]
    club.leaver.join(match, invite=invite)
    club.leaver.leave(match)
    if "playing" in reached:
        host.join(match)
    joined, dispute = club.other_seat.join(match, invite=invite), None
    if "playing" in reached:
        host.play(match, "play_lesson potions")
    if "finished" in reached:
        host.resign(match)
    if "disputed" in reached:
        dispute = host.dispute(match, joined["version"])
    if "referred" in reached:
        club.other_seat.answer(match, dispute, False)
    return {
        "$entrant": club.other_seat.id,
        "$id": match,
        "$match": f'matchId: "{match}"',
        "$dispute": f'disputeId: "{dispute}"',
        "$started": str(joined["version"]),
        "$position": joined["position"],
        "$label": label,
        "$fresh": match,
        "$device": host.query("{ myDevices { id } }")[0]["id"],
    }


def filled(document, scene, club=None):
    if "$tournament" in document:
        event = Event.opened(club.host, [club.other_seat], arbiter=club.arbiter.id)
        document = document.replace("$tournament", f'tournamentId: "{event.id}"')
    for placeholder, value in scene.items():
        document = document.replace(placeholder, value)
    return document


def test_the_tables_hold_every_operation():
    assert set(QUERIES) == set(executable_schema.query_type.fields)
    assert set(MUTATIONS) == set(executable_schema.mutation_type.fields)
    assert set(SUBSCRIPTIONS) == set(executable_schema.subscription_type.fields)


@public_and_private
@pytest.mark.parametrize("name", MUTATIONS)
def test_who_may_send_each_mutation(club, name, private):
    stage, arguments, answers = MUTATIONS[name]
    expected = dict(zip(ROLES, answers, strict=True))
    if private and "$match" in arguments:
        expected |= {"stranger": LOST, "leaver": LOST}
    document = f"mutation {{ {name}{arguments} {{ ... on Refused {{ code }} }} }}"
    scene, answered = staged(club, stage, private), {}

    of_the_host = filled(document, scene, club)
    with banned_host(club) as banned:
        assert banned.post(of_the_host).status_code == 403
    for role in ROLES:
        scene = scene or staged(club, stage, private)
        answered[role] = club.people[role].query(filled(document, scene, club)).get("code", OK)
        if answered[role] == OK:
            scene = None

    assert answered == expected


@public_and_private
@pytest.mark.parametrize("name", QUERIES)
def test_who_learns_of_a_match_from_each_query(club, name, private):
    selection, *audiences = QUERIES[name]
    scene = staged(club, "open", private)
    document = filled(f"{{ {name} {selection} }}", scene)

    assert {role for role in ROLES if scene["$id"] in str(club.people[role].query(document))} == audiences[
        private
    ]
    with banned_host(club) as banned:
        assert banned.post(document).status_code == 403


async def hears_of(player, name, match):
    async with player.socket() as socket:
        if name == "matchLog":
            feed = await socket.subscribe(f'subscription {{ matchLog(matchId: "{match}") {{ version }} }}')
            frame = str(await feed.frame())
            assert "'version': 1" in frame or LOST in frame
            return LOST not in frame
        if name == "tournamentUpdates":
            feed = await socket.subscribe(f'subscription {{ {name}(id: "{match}") {{ id }} }}')
            return LOST not in str(await feed.frame())
        field = "id: matchId" if name == "eventFeed" else "id"
        feed, heard = await socket.subscribe(f"subscription {{ {name} {{ {field} }} }}"), []
        # The first marker may be in the standing list. The second can only come after all of it.
        for _ in range(2):
            marker = {"id": player.create()}
            heard += await feed.until(marker.__eq__)
        return {"id": match} in heard


@public_and_private
@pytest.mark.parametrize("name", SUBSCRIPTIONS)
async def test_who_hears_of_a_match_from_each_subscription(club, name, private):
    match = staged(club, "open", private)["$id"]

    hearers = {role for role in ROLES if await hears_of(club.people[role], name, match)}

    assert hearers == SUBSCRIPTIONS[name][private]
    with banned_host(club) as banned, pytest.raises(ConnectionClosed, match="4403"):
        await hears_of(banned, name, match)
