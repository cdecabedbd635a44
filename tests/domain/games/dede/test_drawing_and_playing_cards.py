"""The chance deck: what each card does, when it may be played, and what stays secret."""

from collections import Counter

import pytest

from domain.games.dede import DedeLeDragon
from domain.table.testing.scenarios import dealt
from domain.table.visibility import SPECTATOR, Viewer
from tests.domain.games.dede.errands import gold, idler, landing, pawn, spot, table, unit, where

CHANCE, TREASURE, DOOR = spot("chance"), spot("treasure"), spot("door")
REVEALED = {
    "purse": 4,
    "hoard": 2,
    "tax": 2,
    "robbed": 1,
    "tribute": 1,
    "breeze": 3,
    "gale": 2,
    "lost": 2,
    "arrested": 1,
    "ambush": 1,
    "vertigo": 1,
    "nap": 2,
    "hatching": 2,
}
SECRET = {
    "pickpocket": 1,
    "banish": 1,
    "pardon": 2,
    "web": 1,
    "fury": 3,
    "dragonfire": 1,
    "wings": 3,
    "skeleton_key": 2,
    "resurrection": 2,
}
WALKER = pawn("t1", "crossroads")


def drawing(card, *units, **position):
    return landing(CHANCE, *units, deck=[card], **position)


def test_the_deck_holds_forty_cards():
    assert Counter(dealt(DedeLeDragon).kinds("deck")) == REVEALED | SECRET


@pytest.mark.parametrize("card", REVEALED)
def test_a_revealed_card_is_shown_and_goes_under_the_deck(card):
    game = drawing(card)

    assert game.facts("card_revealed", SPECTATOR) == [{"seat": 0, "card": card}]
    assert (game.kinds("deck")[-1], len(game.kinds("deck"))) == (card, 40)


@pytest.mark.parametrize(
    ("card", "before", "after"),
    [("purse", 4, 5), ("hoard", 4, 7), ("tax", 4, 3), ("robbed", 4, 1), ("robbed", 2, 0)],
)
def test_gold_is_won_and_lost(card, before, after):
    assert gold(drawing(card, gold=before)) == after


def test_tribute_takes_one_from_each_opponent_who_has_it():
    game = drawing("tribute", rivals=[idler(gold=3), {"gold": 0}, {"gold": 1}])

    assert [gold(game, seat) for seat in range(4)] == [4, 2, 0, 0]


@pytest.mark.parametrize(("card", "steps"), [("breeze", 3), ("gale", 6)])
def test_a_wind_is_an_optional_move_with_no_modifier(card, steps):
    game = drawing(card, mover="chief", commands=["command_20"])

    assert game.pending["steps"] == steps
    assert where(game.play("pass"), "t1") == CHANCE


@pytest.mark.parametrize(
    ("card", "square"),
    [
        ("lost", "crossroads"),
        ("arrested", spot("prison")),
        ("ambush", None),
        ("vertigo", spot("teleport", value=4)),
    ],
)
def test_the_drawer_is_sent_away(card, square):
    assert where(drawing(card, dice=[4]), "t1") == square


def test_a_nap_costs_the_drawer_its_next_turn_only():
    game = drawing("nap", unit("chief", "t2", spot("prison"))).play("end_turn")

    assert game.moves("roll") == []
    assert game.play("end_turn", "end_turn").moves("roll") == ["roll t1 d3"]


def test_hatching_offers_a_birth_with_no_egg_unless_the_chief_is_eliminated():
    game = drawing("hatching", dice=[1])

    assert "pass" in game.moves()
    assert game.play("birth pawn tail_1 d3", "stop tail_1_1").kinds("board", 0) == ["pawn", "pawn"]
    assert drawing("hatching", eliminated=["chief"]).to_act == [1]


def test_a_megachance_resolves_in_order_and_spares_a_drawer_that_has_left():
    game = landing(spot("mega_chance"), deck=["lost", "ambush", "hoard", "purse"])

    assert (where(game, "t1"), gold(game)) == ("crossroads", 5)
    assert game.kinds("deck")[-3:] == ["lost", "ambush", "hoard"]


def test_pickpocket_takes_two_from_one_opponent_and_goes_under_the_deck():
    game = table(WALKER, hand=["pickpocket"], rivals=[idler(), {"gold": 5}]).play("play_card pickpocket 2")

    assert [gold(game, seat) for seat in range(3)] == [4, 2, 3]
    assert (game.kinds("hand", 0), game.kinds("deck")[-1]) == ([], "pickpocket")


@pytest.mark.parametrize(("card", "targets"), [("banish", {"t7"}), ("web", {"t7", "t8", "t90"})])
def test_banish_and_web_spare_the_door_and_banish_the_tail(card, targets):
    rival = idler(pawn("t7", TREASURE), pawn("t8", spot("nature")), pawn("t9", DOOR))
    game = table(WALKER, hand=[card], rivals=[rival])

    assert set(game.moves("play_card")) == {f"play_card {card} {tag}" for tag in targets}


def test_banish_and_pardon_send_to_the_crossroads():
    held = pawn("t2", spot("prison")), pawn("t3", spot("trap"), captive=True)
    rival = idler(pawn("t7", TREASURE), traps=[{"kind": "armed_trap", "marks": {"square": spot("trap")}}])
    game = table(pawn("t1", CHANCE), *held, hand=["banish", "pardon", "pardon"], rivals=[rival])
    assert "on that" in game.attempt("play_card pardon t1").message

    game.play("play_card banish t7", "play_card pardon t2", "play_card pardon t3")

    assert {where(game, tag) for tag in ("t2", "t3", "t7")} == {"crossroads"}


def test_a_web_holds_for_two_turns():
    game = table(
        unit("chief", "t1", "crossroads", frozen=9), hand=["web"], rivals=[idler(pawn("t7", TREASURE))]
    )
    game.play("play_card web t7", "end_turn")

    assert game.moves("roll") == []
    assert game.play("end_turn", "end_turn").moves("roll") == []
    assert game.play("end_turn", "end_turn").moves("roll") == ["roll t7 d3"]


def test_each_side_of_a_combat_may_play_one_boost_before_the_roll():
    rival = idler(pawn("t9", TREASURE), hand=["dragonfire"], gold=0)
    game = landing(TREASURE, hand=["fury", "fury"], rivals=[rival], dice=[2, 1]).play("play_card fury")
    assert game.to_act == [1]

    (combat,) = game.play("play_card dragonfire").facts("combat_fought")

    assert (combat["attack"], combat["defence"]) == (7, 16)


def test_wings_add_five_to_one_move():
    game = table(WALKER, hand=["wings", "wings"], dice=[2]).play("play_card wings")

    assert game.moves("play_card") == []
    assert game.play("roll t1 d3").pending["steps"] == 7
    assert (game.moves("play_card"), game.counter("wings")) == ([], 0)


@pytest.mark.parametrize(("kind", "move"), [("replay", "replay d3"), ("chance", "birth pawn tail_1 d3")])
def test_wings_may_precede_a_granted_roll(kind, move):
    game = landing(spot(kind), hand=["wings"], deck=["hatching"], dice=[2])

    assert game.play("play_card wings", move).pending["steps"] == 7


def test_resurrection_returns_a_dragon_to_the_reserve():
    game = table(WALKER, hand=["resurrection"], eliminated=["chief"]).play("play_card resurrection chief")

    assert "chief" in game.kinds("reserve", 0)


def test_resurrection_may_be_played_at_the_moment_of_going_out():
    saved, lost = (landing(spot("death"), hand=["resurrection"], eliminated=["chief"]) for _ in range(2))

    assert saved.play("play_card resurrection chief").outcome is None
    assert lost.play("pass").outcome.winners == (1,)


@pytest.mark.parametrize("card", ["fury", "dragonfire", "skeleton_key", "pardon", "resurrection"])
def test_a_card_is_refused_out_of_its_moment_or_without_a_target(card):
    assert "cannot be played now" in table(WALKER, hand=[card]).attempt(f"play_card {card}").message


WINDOWS = {
    "dragons": lambda card: drawing(card),
    "door": lambda card: table(pawn("t1", DOOR), hand=[card], dice=[2]),
    "combat": lambda card: landing(TREASURE, hand=[card], rivals=[idler(pawn("t9", TREASURE))]),
    "last_chance": lambda card: landing(spot("death"), hand=[card], eliminated=["chief"]),
}


@pytest.mark.parametrize("phase", WINDOWS)
@pytest.mark.parametrize("viewer", [Viewer(1), SPECTATOR])
def test_a_window_looks_the_same_to_others_whatever_card_is_held(phase, viewer):
    games = [WINDOWS[phase](card) for card in SECRET]

    for game in games:
        assert (game.phase, game.to_act, game.pending) == (phase, [0], games[0].pending)
        assert game.texts(viewer) == games[0].texts(viewer)
        assert game.visible(viewer, "hand", 0) == game.visible(viewer, "deck") == []


def test_the_holder_sees_a_secret_card():
    game = drawing("web")

    assert game.visible(Viewer(0), "hand", 0) == ["web"]
    assert game.facts("secret_drawn", Viewer(0))[0]["card"] == "web"
