"""What a normalising cache needs: one id has one state, and a feed can keep its match up to date."""

from tests.support.documents import match_log
from tests.support.matches import position, start

TABLE = position(
    {"hand": ["potions"], "deck": ["charms"] * 5}, {"hand": ["surly_hound"], "deck": ["charms"] * 5}
)
MATCH = "id version status mySeat disputes { id status } view { zones { pieces { kind } } }"


def disputed_and_upheld(server, **terms):
    alice, bob = players = server.players(2)
    match = start(players, position=TABLE, **terms)
    alice.play(match, "draw_card")
    bob.answer(match, dispute := alice.dispute(match, 4), True)
    return players, match, dispute


def test_the_log_tells_each_state_of_a_dispute_without_its_id(any_server):
    (alice, _), match, dispute = disputed_and_upheld(any_server)
    fields = "status agreed reason rewindTo"

    found = alice.match(
        match, f"log {{ disputeState {{ disputeId {fields} }} dispute {{ disputeId: id {fields} }} }}"
    )

    states = [entry["disputeState"] for entry in found["log"]]
    assert states == [entry["dispute"] for entry in found["log"]]
    assert {(state["disputeId"], state["status"]) for state in states if state} == {
        (dispute, "OPEN"),
        (dispute, "UPHELD"),
    }
    assert "id" not in [
        field["name"]
        for field in alice.query('{ __type(name: "DisputeState") { fields { name } } }')["fields"]
    ]


def test_every_entry_of_the_log_leads_to_the_match_as_it_is_now(any_server):
    (alice, _), match, _ = disputed_and_upheld(any_server)

    log = alice.match(match, f"log {{ match {{ {MATCH} }} }}")["log"]

    assert [entry["match"] for entry in log] == [alice.match(match, MATCH)] * alice.version(match)


async def test_each_subscriber_is_sent_the_match_as_they_may_see_it(any_server):
    players, match, _ = disputed_and_upheld(any_server)
    viewers, feed_of_match = [*players, any_server.client()], match_log(f"match {{ {MATCH} }}")
    after = players[0].version(match)

    async with viewers[0].socket() as one, viewers[1].socket() as two, viewers[2].socket() as three:
        feeds = [await socket.subscribe(feed_of_match, id=match, after=after) for socket in (one, two, three)]
        players[0].play(match, "draw_card")
        sent = [(await feed.next())["match"] for feed in feeds]

    assert sent == [viewer.match(match, MATCH) for viewer in viewers]
    assert ["surly_hound" in str(each) for each in sent] == [False, True, False]
