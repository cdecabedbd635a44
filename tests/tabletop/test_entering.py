"""What a scribe is asked, what is refused, and what others see."""

import pytest

from tests.support.matches import kinds, refused, start, zone
from tests.support.tabletop import TO_THE_FIRST_ATTACK, asked, choices, duel, enter, open_table
from tests.support.waiting import eventually


@pytest.fixture
def scribe(any_server):
    return any_server.register()


def test_a_table_starts_at_once_and_the_deal_asks_what_chance_decided(server):
    scribe = server.register()
    match = open_table(scribe)

    assert scribe.match(match, "status origin rated scribe { id } seats { name player { id } }") == {
        "status": "PLAYING",
        "origin": "TABLETOP",
        "rated": False,
        "scribe": {"id": scribe.id},
        "seats": [{"name": "Ann", "player": None}, {"name": "Bo", "player": None}],
    }
    assert asked(scribe, match)["prompt"] == "Which deck does seat 0 play?"
    enter(scribe, match, "enter menagerie", "enter own_list")
    assert (asked(scribe, match)["question"], choices(scribe, match)) == ("CHOICE", ["enter 0", "enter 1"])
    enter(scribe, match, "enter 1")
    assert asked(scribe, match)["question"] == "CARD"
    enter(scribe, match, *["enter charms"] * 3)
    view = scribe.view(match)
    assert (view["toAct"], zone(view, "hand", 1)["size"], kinds(view, "hand", 1)) == ([1], 8, [])
    assert {f"play_lesson {kind}" for kind in ("potions", "transfiguration")} <= set(choices(scribe, match))


def test_cards_are_asked_for_as_they_come_face_up_the_likeliest_first(scribe):
    match = duel(scribe, *TO_THE_FIRST_ATTACK)

    question = asked(scribe, match)
    assert question["question"] == "CARD"
    assert question["prompt"].endswith("Which card goes from seat 1's deck to seat 1's discard? (1/2)")
    assert question["legalMoves"][0]["notation"] == "enter care_of_magical_creatures"
    assert "Quelle carte passe" in asked(scribe.speaking("fr"), match)["prompt"]
    with refused("INVALID_INPUT", "enter VALUE"):
        scribe.play(match, "draw_card")
    with refused("ILLEGAL_MOVE", "no Potions among their cards"):
        scribe.play(match, "enter potions")
    enter(scribe, match, "enter surly_hound", " ENTER  Charms ")

    assert kinds(scribe.view(match), "discard", 1) == ["charms", "surly_hound"]
    assert scribe.match(match, "view { scores }")["view"]["scores"] == [30, 29]


def test_an_illegal_move_is_refused_with_the_rule(scribe):
    with refused("ILLEGAL_MOVE", "Surly Hound needs 3 lessons"):
        scribe.play(duel(scribe), "play_creature surly_hound")


def test_one_copy_too_many_is_refused_with_where_the_others_were_entered(scribe):
    match = duel(scribe, *TO_THE_FIRST_ATTACK)
    deck = next(
        each
        for each in scribe.query('{ game(id: "duel") { decks { name cards } } }')["decks"]
        if each["name"] == "menagerie"
    )
    versions = []
    while len(versions) < deck["cards"].count("surly_hound"):
        is_asked = asked(scribe, match)["question"]
        version = enter(scribe, match, "enter surly_hound" if is_asked else "end_turn")
        versions += [version] if is_asked else []
    where = f"They were entered at versions {', '.join(map(str, versions[:-1]))} and {versions[-1]}"
    while not asked(scribe, match)["question"]:
        enter(scribe, match, "end_turn")

    with refused("ILLEGAL_MOVE", where):
        scribe.play(match, "enter surly_hound")
    lesson = "care_of_magical_creatures"
    while asked(scribe, match)["question"]:
        enter(scribe, match, f"enter {lesson}")
    enter(scribe, match, "end_turn", *[f"play_lesson {lesson}"] * 2, *[f"enter {lesson}"] * 2, "end_turn")
    enter(scribe, match, f"play_lesson {lesson}")
    with refused("ILLEGAL_MOVE", where):
        scribe.play(match, "play_creature surly_hound")


def test_a_die_is_asked_for_with_its_purpose(scribe):
    match = open_table(scribe, "dede")
    enter(scribe, match, "enter 0")
    enter(scribe, match, choices(scribe, match)[0])

    question = asked(scribe, match)
    assert (question["question"], question["prompt"]) == ("DIE", "Seat 0 rolls a D3 to move. What comes up?")
    with refused("INVALID_INPUT", "choose 1, 2 or 3"):
        scribe.play(match, "enter 4")
    enter(scribe, match, "enter 3")

    assert "up to 8 steps" in asked(scribe, match)["prompt"].lower()


def test_a_card_that_changes_hands_in_secret_is_never_entered(scribe):
    match = open_table(scribe, "dragons", options={"terrain": "dark_alley"})
    while not (look := next((each for each in choices(scribe, match) if "look" in each), None)):
        moves = choices(scribe, match)
        enter(scribe, match, next((each for each in ("draw_deck", "end_turn") if each in moves), moves[0]))
    enter(scribe, match, look)

    assert choices(scribe, match) == ["pick"]
    with refused("INVALID_INPUT", "enter only 'pick'"):
        scribe.play(match, "pick gold")
    picked = enter(scribe, match, "pick")

    (entry,) = scribe.match(match, f"log(after: {picked - 1}, open: true) {{ facts {{ data }} }}")["log"]
    assert entry["facts"][0]["data"].get("element") is None


def test_others_watch_by_the_link_and_can_do_nothing(any_server, scribe):
    match, stranger = duel(scribe, private=True), any_server.register()
    shown = scribe.match(match, "invite link qrCode")

    assert shown["link"] == f"{any_server.url}/#/match/{match}?invite={shown['invite']}"
    assert shown["qrCode"].startswith("data:image/svg+xml")
    watched = stranger.match(
        match,
        "link view(seat: 0, open: true) { legalMoves { notation } zones { pieces { kind } } }",
        shown["invite"],
    )
    assert (watched["view"]["legalMoves"], "?" in str(watched)) == ([], False)
    match = duel(scribe, "draw_card")
    for act in (
        stranger.undo,
        stranger.resign,
        stranger.close,
        lambda m: stranger.play(m, "end_turn"),
        lambda m: stranger.correct(m, 6, "end_turn"),
    ):
        with refused("FORBIDDEN"):
            act(match)
    for act in (stranger.join, scribe.add_bot):
        with refused("MATCH_FULL"):
            act(match)


def test_only_a_scribe_acts_for_another_seat(any_server):
    players = any_server.players(2)
    match = start(players)

    with refused("FORBIDDEN", "scribe"):
        players[0].resign(match, seat=1)
    assert players[0].match(match, "rewindPreview(to: 4) { steps }") == {"rewindPreview": {"steps": []}}


def test_a_seat_that_resigns_among_three_is_played_out_by_hand_and_ranks_last(scribe):
    match = open_table(scribe, "dede", ("Ann", "Bo", "Cy"))
    enter(scribe, match, "enter 0")
    with refused("INVALID_INPUT", "seat"):
        scribe.resign(match)

    scribe.resign(match, seat=0)
    enter(scribe, match, choices(scribe, match)[0])
    scribe.resign(match, seat=2)

    assert scribe.match(match, "outcome { winners }")["outcome"] == {"winners": [1]}
    assert not any(entry["kind"] == "MOVED" and entry["actor"] is None for entry in scribe.log(match))


def test_a_table_is_among_its_scribes_matches(scribe):
    match = duel(scribe)

    edges = eventually(
        lambda: scribe.matches(filter={"player": scribe.id, "waitingFor": scribe.id})["edges"] or None,
        "the list",
    )

    assert [edge["node"]["id"] for edge in edges] == [match]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"tabletop": []}, "names 0 seats"),
        ({"tabletop": [{"name": "Ann"}, {"name": " ann "}]}, "two seats are called"),
        ({"tabletop": [{"name": "Ann"}, {"name": " "}]}, "may not be empty"),
        ({"tabletop": [{"name": "Ann"}, {"name": "B\x00"}]}, "control character"),
        ({"tabletop": [{"name": "Ann"}, {"name": "Bo", "options": {"deck": "none"}}]}, "deck"),
        ({"tabletop": [{"name": "Ann"}, {"name": "Bo"}], "secondsPerMove": 60}, "clock"),
    ],
)
def test_bad_terms_are_refused_with_the_cause(scribe, settings, cause):
    with refused("INVALID_INPUT", cause):
        scribe.create(**settings)
