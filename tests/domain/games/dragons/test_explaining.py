"""What a player is told: labels, reasons, narrations, prompts, figures and the glossary."""

import pytest

from application.matches.game_description import describe
from domain.games.dragons import GameOfDragons
from domain.games.dragons.roster import HERO_COPIES, TERRAIN_NAMES
from domain.shared.languages import Language
from domain.table.visibility import SPECTATOR, Viewer
from tests.domain.games.dragons.tables import table


@pytest.mark.parametrize(
    ("held", "move", "reason"),
    [
        (
            "2 fire",
            "raise small_fire fire fire fire",
            "to raise a small fire dragon takes 3 fire; you hold 2 fire, and lack 1 fire",
        ),
        (
            "fire magic",
            "raise small_fire fire fire fire",
            "to raise a small fire dragon takes 3 fire; you hold 1 fire + 1 magic, and lack 1 fire",
        ),
        (
            "gem 2 magic",
            "raise small_gem gem gem gem",
            "to raise a small gem dragon takes 3 gem; you hold 1 gem, and lack 2 gem",
        ),
        (
            "dark_prince magic",
            "raise_with dark_prince small_ice gem gold magic",
            "to raise a small ice dragon takes 1 gold + 1 magic + 1 gem; you hold 1 magic, and lack 1 gold + 1 gem",
        ),
        (
            "gold small_sand",
            "recruit dragon_king gold gold",
            "to recruit the Dragon King takes 2 gold + a dragon worth 3 points or more; "
            "you lack 1 gold + a dragon worth 3 points or more",
        ),
        (
            "2 small_fire",
            "raise small_fusion",
            "to raise a small fusion dragon takes 2 small dragons worth 7 points together; "
            "you hold 2 small fire dragons, which cannot make that up",
        ),
        ("", "renew gold gem", "to renew the gold heroes takes 1 gem; you hold none"),
        ("mage ice", "exchange mage fire ice", "this exchange takes 1 fire from the discard, which holds 0"),
        (
            "3 sand",
            "raise small_sand sand",
            "you cannot pay for this with 1 sand; you can raise a small sand dragon for 3 sand",
        ),
    ],
)
def test_a_blocked_move_says_what_it_would_buy_and_what_is_lacking(held, move, reason):
    game = table(held, gold_heroes="dragon_king seer")

    assert game.blocked()[move] == game.attempt(move).message == reason


@pytest.mark.parametrize(
    ("phase", "moves"), [("draw", []), ("actions", []), ("actions", ["look_with thief 1"])]
)
def test_every_card_in_hand_is_named_by_a_blocked_move_in_every_phase(phase, moves):
    game = table("thief 5 sand forest ice 5 fire silver 2 gold gem 3 magic", "6 ice small_fire", phase=phase)

    blocked = game.play(*moves).blocked()

    assert set(game.kinds("hand", 0)) <= {word for move in blocked for word in move.split()}
    assert blocked == {move: game.attempt(move).message for move in blocked}


def test_neither_what_a_joker_can_pay_for_nor_an_unrelated_dragon_is_blocked():
    assert "raise small_fire fire fire fire" not in table("2 fire magic").blocked()
    assert "raise small_ice ice ice ice" not in table("2 fire").blocked()


def test_a_used_hero_is_blocked():
    game = table("explorer 2 gold").play("draw_three")

    assert game.blocked()["draw_three gold"] == "the Explorer works once a turn, and you have used it"


def test_reasons_and_labels_have_french_plurals():
    game = table("2 fire 3 small_elemental")

    assert game.blocked(language="fr")["raise small_fire fire fire fire"] == (
        "pour élever un petit dragon de feu, il faut 3 feux ; vous avez 2 feux, et il vous manque 1 feu"
    )
    assert game.labels(language="fr")["raise large_elemental"] == (
        "Élever un grand dragon élémental pour 3 petits dragons élémentaux"
    )


def test_a_label_names_its_source_and_its_payment():
    labels = table("sand_golem wizard sand magic", "seer", terrain="lost_oasis").labels()

    assert labels["raise_with sand_golem small_sand"] == "Sand Golem: raise a small sand dragon for 1 sand"
    assert (
        labels["raise_with terrain small_sand"]
        == "Lost Oasis: raise a small sand dragon for 1 magic + 1 sand"
    )
    assert labels["swap_wizard 1 seer"] == "Wizard: swap places with seat 1's Seer for 1 magic"


def test_a_paid_move_is_narrated_to_a_reader_who_cannot_see_the_hand():
    game = table("pirate 3 ice magic", "small_ice").play("steal_with pirate 1 small_ice")

    assert game.narration(SPECTATOR) == "Seat 0 turns to the Pirate to steal a small ice dragon from seat 1."
    assert game.texts(SPECTATOR)[-1] == (
        "Seat 0 steals a small ice dragon (3 points) from seat 1, paying 3 ice + 1 magic."
    )


def test_only_the_taker_and_the_victim_read_which_card_was_picked():
    game = table("thief", "5 sand gem", "").play("look_with thief 1")
    assert game.prompt() == "You see seat 1's hand. Choose the card that you take."

    game.play("pick gem")

    assert game.narration(Viewer(1)) == "Seat 0 picks 1 gem from seat 1's hand."
    assert game.narration(Viewer(2)) == "Seat 0 picks a card from seat 1's hand."


def test_points_are_told_by_their_sum():
    game = table("guardian 3 small_fire small_sand small_ice", turn=300).play("raise large_fire")
    assert game.texts()[-1] == (
        "Seat 0 raises a large fire dragon (20 points), paying 3 small fire dragons (4 + 4 + 4 = 12 points)."
    )

    game.play("end_turn")

    assert game.narration(SPECTATOR) == (
        "Seat 0 ends their turn with 20 in large dragons + 4 in small dragons + 4 from the Guardian = 28 points."
    )
    assert game.texts()[-1] == "Seat 0's Guardian scores for 2 small dragons: 2 + 2 = 4 points."


@pytest.mark.parametrize(
    ("terrain", "stored", "french"),
    [
        ("ice_barrier", "larger_refill", "Rechargement accru du terrain Barrière de Glace"),
        ("forgotten_temple", "wider_exploration", "Exploration étendue du terrain Temple Oublié"),
    ],
)
def test_a_terrains_effect_is_stored_as_a_key(terrain, stored, french):
    game = table(terrain=terrain).play("end_turn")

    assert game.facts("terrain_used") == [{"seat": 0, "terrain": terrain, "effect": stored}]
    assert f"Siège 0 utilise l'effet {french}." in game.texts(language="fr")


def test_the_prompt_and_the_label_warn_of_the_end():
    game = table("3 gem large_gold large_elemental large_gem large_fusion 2 small_gem")
    assert game.prompt().endswith("1 more empty pile in the lair will end the game.")
    assert game.labels()["end_turn"] == "End your turn"

    game.play("raise small_gem")

    assert game.prompt().endswith("As things stand, the game ends with this turn.")
    assert game.labels()["end_turn"] == "End your turn, and the game"


def test_the_prompt_offers_only_the_draws_that_are_open():
    game = table("dragon_king", phase="draw", draft="ice")
    assert game.prompt().startswith("Draw from the deck, or take a whole pile of the draft.")
    assert game.play("draw_more dragon_king").prompt().startswith("Draw from the deck.")
    assert table(phase="draw", draft="ice", bare=True).prompt().startswith("Take a whole pile of the draft")


def test_figures_follow_uses_and_bonuses():
    game = table("icelander seer guardian knight 3 ice", terrain="ice_barrier")
    assert game.figures("ice_barrier") == {"effects_left": ["discount"], "refill": 4, "explore": 1}

    game.play("raise_with icelander small_ice", "raise_with terrain small_ice")

    assert game.figures("icelander") == {"uses_left": 0, "helped_by_terrain": True}
    assert game.figures("seer") == {"uses_left": 1, "helped_by_terrain": False}
    assert (game.figures("guardian"), game.figures("knight")) == ({"bonus_points": 4}, None)
    assert game.figures("ice_barrier")["effects_left"] == []


def test_the_glossary_has_every_hero_and_terrain():
    english, french = (
        {term.key: term.text for term in describe(GameOfDragons(), language).glossary}
        for language in (Language.ENGLISH, Language.FRENCH)
    )

    assert {*HERO_COPIES, *TERRAIN_NAMES} <= english.keys()
    assert english["mage"] == (
        "A gold hero, recruited for 2 gold. Exchange 1 ice for 1 fire. Or: Exchange 1 fire for 1 ice."
    )
    assert french["witch"] == "Héros d'argent, recruté pour 1 or. Échangez 1 gemme contre 1 magie."
