"""A sealed match's review, playing on from a step of it, and the statistics of decks and dice."""

import pytest
from playwright.sync_api import expect

from tests.console.inspecting import accessibility_faults, layout_faults
from tests.console.visitor import SIZES, address
from tests.reviews.lost import WINNING_MOVE, thrown_away
from tests.support.server import Server, run_ludolog


@pytest.fixture(scope="module")
def lost(shared_server):
    server = shared_server("sqlite")
    players = server.players(2)
    return server, players, *thrown_away(players)


@pytest.mark.parametrize("size", SIZES)
def test_the_loser_finds_the_move_that_lost_it_and_wins_from_there(visit, lost, size):
    server, players, match, blunder = lost
    visitor = visit(server, address(match), players[0], **SIZES[size])
    page = visitor.page

    visitor.press("Where was it won?")
    point = page.locator(".turning-points .entry")
    expect(point).to_contain_text(f"{players[0].name} goes from 100% to 0%")
    expect(point).to_contain_text("Better, on what they knew: Cast Stinging Spark")
    expect(page.locator(".review")).to_contain_text("a bot's estimate")
    assert layout_faults(visitor) + accessibility_faults(visitor) == []
    visitor.touch(point)
    visitor.awaits(shown=blunder)
    page.locator(".acting .curve").click(position={"x": 2, "y": 10})
    visitor.awaits(shown=blunder - 1)
    assert layout_faults(visitor) == []

    visitor.press("Play on from here")
    assert layout_faults(visitor) + accessibility_faults(visitor) == []
    visitor.press("Play on against bots")
    visitor.move(WINNING_MOVE)
    expect(page.locator(".result li").first).to_contain_text(players[0].name)
    visitor.open_tab("match")
    visitor.touch(page.get_by_role("link", name=f"It plays on from step {blunder - 1}"))
    expect(page).to_have_url(f"{server.url}{address(match)}?v={blunder - 1}")


def test_a_fork_that_is_opened_for_people_asks_for_no_deck(visit, lost):
    server, players, match, blunder = lost
    visitor = visit(server, f"{address(match)}?v={blunder}", players[1])

    visitor.press("Play on from here", "Open it for people", "Take a seat")

    expect(visitor.page.locator(".seats")).to_contain_text(players[1].name)
    expect(visitor.page.get_by_label("Deck")).to_have_count(0)


def test_the_statistics_set_decks_against_each_other_and_judge_the_dice(visit, tmp_path):
    database = str(tmp_path / "ludolog.db")
    decks = '[{"deck": "menagerie"}, {"deck": "cauldron"}]'
    for arguments in (["duel", "--matches", "3", "--seat-options", decks], ["dede", "--matches", "1"]):
        assert run_ludolog("simulate", *arguments, "--jobs", "1", "--database", database).returncode == 0

    with Server(database) as server:
        stats = '{{ stats(game: "{}", origin: SIMULATED) {{ matchups {{ won }} dice {{ pValue }} }} }}'
        duel, dede = (server.client().query(stats.format(game)) for game in ("duel", "dede"))
        visitor = visit(server, "/#/statistics/duel", **SIZES["phone"])
        expect(visitor.page.locator(".matchups td small")).to_have_text(
            [f"{each['won']} of 3" for each in duel["matchups"]]
        )
        assert layout_faults(visitor) + accessibility_faults(visitor) == []
        visitor.page.goto(f"{server.url}/#/statistics/dede")
        p_value = next(die["pValue"] for die in dede["dice"] if die["pValue"] is not None)
        expect(visitor.page.locator(".statistics")).to_contain_text(f"this uneven {p_value:.1%} of the time")
        visitor.page.close()
