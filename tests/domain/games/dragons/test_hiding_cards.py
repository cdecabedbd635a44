"""Who sees what."""

import pytest

from domain.games.dragons import GameOfDragons
from domain.table.testing import dealt
from domain.table.visibility import SPECTATOR, Viewer
from tests.domain.games.dragons.tables import table

ONLOOKERS = [Viewer(2), SPECTATOR]
EVERYONE = [Viewer(0), Viewer(1), *ONLOOKERS]


@pytest.mark.parametrize("viewer", EVERYONE)
def test_nobody_sees_into_the_deck_or_a_hero_pile(viewer):
    game = dealt(GameOfDragons, seats=3)

    assert [game.visible(viewer, zone) for zone in ("deck", "gold_pile", "silver_pile")] == [[], [], []]


def test_the_table_and_every_payment_are_public():
    game = table("seer 2 fire magic", terrain="lost_oasis", draft="ice", removed_heroes="mage")
    game.play("raise small_fire")

    for zone in ("lair", "draft", "discard", "terrain", "gold_heroes", "silver_heroes", "removed_heroes"):
        assert game.visible(SPECTATOR, zone) == game.kinds(zone) != []
    assert [game.visible(SPECTATOR, zone, 0) for zone in ("dragons", "heroes")] == [["small_fire"], ["seer"]]
    assert "paying 2 fire + 1 magic" in game.texts(SPECTATOR)[-1]


@pytest.mark.parametrize("onlooker", ONLOOKERS)
def test_only_its_owner_sees_a_hand_a_draw_or_the_seers_card(onlooker):
    game = table("seer", "", "", phase="draw", deck="gem").play("peek")
    assert game.facts("deck_peeked", Viewer(0)) == [{"seat": 0, "element": "gem"}]
    assert game.facts("deck_peeked", onlooker) == [{"seat": 0}]
    assert game.visible(onlooker, "deck") == []

    game.play("draw_deck")
    assert (game.visible(Viewer(0), "hand", 0), game.visible(onlooker, "hand", 0)) == (["gem"], [])
    assert game.facts("cards_drawn", onlooker) == [{"seat": 0, "count": 1}]


def test_the_legal_moves_say_nothing_of_a_hand_before_the_look():
    assert table("thief", "6 gem").moves() == table("thief", "3 sand 3 ice").moves()
    assert (
        table("thief", "6 gem").attempt("pick gem").message
        == table("thief", "6 ice").attempt("pick gem").message
    )


def test_a_hand_is_shown_to_the_taker_alone_from_the_look_until_the_pick():
    game = table("thief", "5 sand gem", "")
    assert game.visible(Viewer(0), "hand", 1) == []

    game.play("look_with thief 1")
    assert [len(game.visible(viewer, "hand", 1)) for viewer in EVERYONE] == [6, 6, 0, 0]

    game.play("pick gem")
    assert game.visible(Viewer(0), "hand", 1) == []
    assert ["gem" in game.last_move(viewer) for viewer in EVERYONE] == [True, True, False, False]
    assert ["gem" in game.texts(viewer)[-1] for viewer in EVERYONE] == [True, True, False, False]


def test_after_a_storm_each_seat_sees_only_its_own_hand():
    game = table("storm_rider 5 sand", "3 gem", "3 ice").play("ride_storm")

    for viewer in EVERYONE:
        sizes = [len(game.visible(viewer, "hand", seat)) for seat in range(3)]
        assert sizes == [2 * (seat == viewer.seat) for seat in range(3)]
        assert not any("gem" in text for text in game.texts(viewer))
    assert not any(card.tag for ruler in game.game.sides for card in ruler.hand)
