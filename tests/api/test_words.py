"""Sentences in pieces, prompts, blocked moves, scores, figures and guides, in English and in French."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support import documents
from tests.support.client import QueryFailed
from tests.support.documents import PHRASES
from tests.support.matches import position, refused, start

HOUND = {"kind": "surly_hound", "marks": {"damage": 2}}
TABLE = position(
    {"hand": ["swatting_gust", "cave_bear"], "lessons": ["charms"] * 2, "deck": ["charms"] * 9},
    {"creatures": [HOUND], "deck": ["potions"] * 4},
)
GUST = "play_spell swatting_gust t1"


def typed(phrases):
    return [{key: value for key, value in phrase.items() if value is not None} for phrase in phrases]


def joined(phrases):
    return "".join(phrase["text"] for phrase in phrases)


@pytest.fixture
def duel(any_server):
    players = any_server.players(2)
    return start(players, position=TABLE), *players


def test_a_move_is_told_in_typed_pieces_that_name_a_creature_which_has_left_play(duel):
    match, alice, bob = duel
    version = alice.play(match, GUST)["version"]

    selection = f"log(after: {version - 1}) {{ phrases {PHRASES} facts {{ text phrases {PHRASES} }} }}"
    (entry,) = bob.match(match, selection)["log"]

    assert typed(entry["phrases"]) == [
        {"text": "Seat 0", "seat": 0},
        {"text": " casts "},
        {"text": "Swatting Gust", "kind": "swatting_gust"},
        {"text": " at "},
        {"text": "seat 1", "seat": 1},
        {"text": "'s "},
        {"text": "Surly Hound", "kind": "surly_hound", "tag": "t1"},
        {"text": "."},
    ]
    assert [joined(fact["phrases"]) for fact in entry["facts"]] == [fact["text"] for fact in entry["facts"]]
    assert entry["facts"][-1]["text"] == "Seat 1 loses Surly Hound."


def test_only_the_seat_to_act_is_prompted_and_told_why_not(duel, any_server):
    match, alice, bob = duel
    selection = "view { prompt scores blockedMoves { notation reason } }"

    mine, theirs, watched = (
        each.match(match, selection)["view"] for each in (alice, bob, any_server.client())
    )

    assert mine["prompt"] == "Play a card, draw or end your turn: you have 2 actions left."
    (blocked,) = mine["blockedMoves"]
    assert blocked["notation"] == "play_creature cave_bear"
    with refused("ILLEGAL_MOVE", blocked["reason"]):
        alice.play(match, blocked["notation"])
    assert theirs == watched == {"prompt": None, "scores": [9, 4], "blockedMoves": []}


def test_figures_come_with_pieces_in_play_in_views_and_in_changes(duel):
    match, alice, _ = duel
    selection = "view { figures zones { pieces { tag figures } } } log { changes { added { tag figures } } }"

    answer = alice.match(match, selection)

    in_view = [piece for zone in answer["view"]["zones"] for piece in zone["pieces"]]
    added = [piece for entry in answer["log"] for change in entry["changes"] for piece in change["added"]]
    figures = {"damage": 1, "health": 3, "health_left": 1}
    assert answer["view"]["figures"] == {"t1": figures}
    for pieces in (in_view, added):
        assert [piece for piece in pieces if piece["figures"]] == [{"tag": "t1", "figures": figures}]


def test_the_words_of_a_view_can_be_read_before_play_and_after_it(any_server):
    alice, bob = any_server.players(2)
    match = alice.create()
    selection = f"view {{ {documents.WORDS_OF_A_VIEW} }} log {{ {documents.WORDS_OF_AN_ENTRY} }}"
    assert alice.match(match, selection)["view"]["scores"] == [0, 0]
    alice.join(match)
    bob.join(match)
    dispute = alice.dispute(match, alice.version(match))
    assert [each.match(match, selection)["view"]["prompt"] for each in (alice, bob)] == [None, None]
    bob.answer(match, dispute, agree=False)
    bob.resign(match)

    answer = alice.match(match, f"outcome {{ scores }} {selection}")

    assert answer["view"]["scores"] == answer["outcome"]["scores"]
    assert [joined(entry["phrases"]) for entry in answer["log"]] == [
        "The match is created.",
        "Seat 0 joins the match.",
        "Seat 1 joins the match.",
        "Play starts.",
        "Seat 0 asks to go back to version 4.",
        "Seat 1 objects. The dispute is dismissed.",
        "Seat 1 resigns.",
    ]


def test_french_reaches_labels_prompts_reasons_and_refusals(duel):
    match, alice, bob = duel
    alice, bob = alice.speaking("fr"), bob.speaking("fr")

    view = alice.match(match, "view { prompt legalMoves { label } blockedMoves { reason } }")["view"]

    assert view["prompt"].endswith("il vous reste 2 actions.")
    assert view["legalMoves"][0]["label"] == "Lancer Rafale cinglante sur Chien hargneux de votre adversaire"
    assert view["blockedMoves"][0]["reason"].startswith("Ours des cavernes demande 6 leçons en jeu")
    with refused("ILLEGAL_MOVE", view["blockedMoves"][0]["reason"]):
        alice.play(match, "play_creature cave_bear")
    with refused("NOT_YOUR_TURN", "ce n'est pas votre tour"):
        bob.play(match, "end_turn")
    with refused("WRONG_STATUS", "vous ne pouvez pas accepter le résultat : la partie est en cours"):
        bob.accept(match)
    with refused("INVALID_INPUT", "cards : un deck compte exactement 40 cartes, et non 1"):
        alice.join(alice.create(), options={"cards": ["surly_hound"]})
    with pytest.raises(QueryFailed, match="il n'y a pas de version 99"):
        alice.view(match, 99)


@pytest.mark.parametrize("tag", ["fr", "FR", "fr-CA"])
def test_a_game_describes_itself_in_french(any_server, tag):
    selection = "name seatOptionsSchema catalogue { kind name } guide { name } glossary { key name topic }"

    game = any_server.client().speaking(tag).query(f'{{ game(id: "duel") {{ {selection} }} }}')

    assert game["name"] == "Duel de sorciers"
    assert game["seatOptionsSchema"]["properties"]["deck"]["description"] == "Un deck tout prêt."
    assert {"kind": "surly_hound", "name": "Chien hargneux"} in game["catalogue"]
    assert game["guide"][0] == {"name": "Comment gagner"}
    assert {"key": "resignation", "name": "Abandon", "topic": "ending"} in game["glossary"]


def test_a_browsers_accept_language_is_ignored(any_server):
    request = {"query": '{ game(id: "duel") { name } }'}

    reply = any_server.client().http.post("/graphql", json=request, headers={"Accept-Language": "fr"})

    assert reply.json() == {"data": {"game": {"name": "Wizard Duel"}}}


async def test_an_unknown_language_is_refused_by_name_on_both_transports(any_server):
    client = any_server.client().speaking("de")

    reply = client.post("{ now }")
    with pytest.raises(ConnectionClosed) as closed:
        async with client.socket():
            pass

    problem = "unknown language 'de'; choose en or fr"
    assert (reply.status_code, reply.json()["errors"][0]["message"]) == (400, problem)
    assert (closed.value.rcvd.code, closed.value.rcvd.reason) == (4400, problem)


async def test_two_subscribers_of_one_seat_each_get_their_own_language(duel):
    match, alice, _ = duel
    document = documents.match_log("version facts { text } legalMoves { label }")
    after = alice.version(match)

    async with alice.socket() as english, alice.speaking("fr").socket() as french:
        feeds = [await each.subscribe(document, id=match, after=after - 1) for each in (english, french)]
        for feed in feeds:
            await feed.next()
        alice.play(match, GUST)
        entries = [await feed.next() for feed in feeds]

    assert [(entry["facts"][-1]["text"], entry["legalMoves"][-1]["label"]) for entry in entries] == [
        ("Seat 1 loses Surly Hound.", "End your turn"),
        ("Siège 1 perd Chien hargneux.", "Finir votre tour"),
    ]


async def test_two_watchers_of_the_lobby_each_get_their_own_language(any_server):
    (alice,) = any_server.players(1)
    document = "subscription { lobby { id game { name } } }"
    first = alice.create()

    async with alice.socket() as english, alice.speaking("fr").socket() as french:
        feeds = [await each.subscribe(document) for each in (english, french)]
        for feed in feeds:
            await feed.until(lambda summary: summary["id"] == first)
        match = alice.create()
        seen = [(await feed.until(lambda summary: summary["id"] == match))[-1] for feed in feeds]

    assert [summary["game"]["name"] for summary in seen] == ["Wizard Duel", "Duel de sorciers"]


def test_a_persons_note_is_never_translated_even_if_it_reads_like_the_servers(any_server):
    (alice,) = any_server.players(1)
    match = alice.create()
    alice.close(match, "The match never filled.")

    log = alice.speaking("fr").match(match, "log { note }")["log"]

    assert [entry["note"] for entry in log if entry["note"]] == ["The match never filled."]
