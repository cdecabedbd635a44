"""Which matches are rated, what they count for, and reading anyone's rating."""

import pytest

from projections.ratings.model import REPEATS_WINDOW_MS, Meetings, Skill, skills_after
from tests.support.client import QueryFailed
from tests.support.matches import start
from tests.support.server import Server, run_ludolog
from tests.support.tournaments import play_turns
from tests.support.waiting import eventually

RATING = "game place rating matches wins history { number matchId rating change weight }"


def beats(winner, loser, turns=4, game="duel", **terms):
    """The match's id, and the position of its seal."""
    match = winner.create(game, players=[winner.id, loser.id], **terms)
    for player in (winner, loser):
        player.join(match)
    play_turns([winner, loser], match, turns)
    loser.resign(match)
    loser.accept(match)
    return match, winner.accept(match)["position"]


def rating(player, as_of, game="duel"):
    document = f"""query ($id: ID!, $game: ID!, $asOf: String) {{
        playerById(id: $id) {{ rating(game: $game, asOf: $asOf) {{ {RATING} }} }}
    }}"""
    return player.query(document, id=player.id, game=game, asOf=as_of)["rating"]


def board(reader, **arguments):
    document = """query ($first: Int, $after: ID, $asOf: String) {
        leaderboard(game: "duel", first: $first, after: $after, asOf: $asOf) { place player { id } }
    }"""
    return [(row["place"], row["player"]["id"]) for row in reader.query(document, **arguments)]


@pytest.mark.parametrize("game", ["duel", "battle"])
@pytest.mark.parametrize(("turns", "is_rated"), [(0, False), (2, False), (4, True)])
def test_a_match_is_rated_only_if_every_seat_has_played_two_turns(any_server, game, turns, is_rated):
    ann, bo = any_server.players(2)

    match, position = beats(ann, bo, turns, game)

    why = None if is_rated else "Not every player has played two turns."
    assert ann.match(match, "rated whyUnrated") == {"rated": is_rated, "whyUnrated": why}
    assert (rating(ann, position, game) is not None) == is_rated


def test_turns_that_were_rewound_and_a_clock_that_nobody_started_do_not_count(punctual):
    ann, bo = seats = punctual.players(2)
    unplayed, rewound = start(seats, secondsPerMove=1), start(seats)
    play_turns(seats, rewound, 4)
    bo.answer(rewound, ann.dispute(rewound, to=4), agree=True)
    bo.resign(rewound)
    eventually(lambda: ann.status(unplayed) == "FINISHED", "the clock to run out")

    assert [ann.match(match, "rated")["rated"] for match in (unplayed, rewound)] == [False, False]


def test_a_pairs_repeats_count_for_less_and_the_history_hides_private_matches(server):
    ann, bo, cy = server.players(3)

    matches = [beats(ann, bo), beats(ann, bo, private=True), beats(bo, ann), beats(ann, cy)]

    own = rating(ann, matches[-1][1])
    history = own["history"][::-1]
    assert [each["weight"] for each in history] == pytest.approx([1, 1 / 2, 1 / 3, 1])
    assert [each["matchId"] for each in history] == [matches[0][0], None, matches[2][0], matches[3][0]]
    assert (own["matches"], own["wins"], own["rating"]) == (
        4,
        3,
        pytest.approx(sum(each["change"] for each in history)),
    )


def test_thirty_wins_in_a_row_over_one_player_are_worth_about_four_and_a_day_later_one_counts_whole():
    def after(weights):
        skills = [Skill(), Skill()]
        for weight in weights:
            skills = skills_after(skills, (1, 2), (weight, weight), conceded=(1,))
        return skills[0].rating

    assert after([1] * 3) < after([1 / n for n in range(1, 31)]) < after([1] * 5)
    assert Meetings(0, 30).with_one_at(REPEATS_WINDOW_MS - 1).matches == 31
    assert Meetings(0, 30).with_one_at(REPEATS_WINDOW_MS).matches == 1


def test_nobody_gains_when_one_seat_resigns_and_the_other_is_made_to_forfeit(database):
    with Server(database, env={"LUDOLOG_OPERATOR_TOKEN": "o" * 32}) as server:
        ann, bo = seats = server.players(2)
        match = start(seats)
        play_turns(seats, match, 4)
        ann.resign(match)
        server.client("o" * 32).close(match, forfeitSeat=1)
        bo.accept(match)

        assert board(ann, asOf=ann.accept(match)["position"]) == []
        assert ann.match(match, "rated whyUnrated") == {"rated": False, "whyUnrated": "Nobody won it."}


def test_a_seat_that_concedes_does_not_gain_by_sharing_the_last_rank_with_a_better_player():
    before = [Skill(), Skill(10, 8), Skill(45, 8)]

    assert skills_after(before, (1, 2, 2), (1, 1, 1), conceded=())[1].rating > before[1].rating
    assert skills_after(before, (1, 2, 2), (1, 1, 1), conceded=(1, 2))[1] == before[1]


def test_an_agreed_draw_is_rated_but_is_no_win(any_server):
    ann, bo = seats = any_server.players(2)
    match = start(seats)
    play_turns(seats, match, 4)
    ann.offer_draw(match)
    bo.answer_draw(match, True)
    bo.accept(match)

    own = rating(ann, ann.accept(match)["position"])

    assert (own["matches"], own["wins"]) == (1, 0)


def test_ties_share_a_place_across_pages_and_the_banned_and_erased_are_left_out(own_server):
    players = own_server.players(6)
    winners, losers = (sorted(half, key=lambda player: player.id) for half in (players[:3], players[3:]))
    position = [beats(*pair) for pair in zip(winners, losers, strict=True)][-1][1]
    reader, whole = losers[0], [(1, each.id) for each in winners] + [(4, each.id) for each in losers]

    pages = [board(reader, first=2, asOf=position)]
    while pages[-1]:
        pages.append(board(reader, first=2, after=pages[-1][-1][1]))

    assert [row for page in pages for row in page] == whole
    assert rating(losers[2], position)["place"] == 4
    with pytest.raises(QueryFailed, match="after"):
        board(reader, after="nobody")

    for command, player in ((["ban"], winners[0]), (["erase"], winners[1])):
        assert (
            run_ludolog("players", *command, player.name, "--database", own_server.database).returncode == 0
        )
    assert board(reader) == [(1, winners[2].id), *((2, each.id) for each in losers)]
    assert rating(losers[2], position)["place"] == 2
    assert reader.query(f'{{ playerById(id: "{winners[0].id}") {{ ratings {{ place }} }} }}') == {
        "ratings": []
    }
