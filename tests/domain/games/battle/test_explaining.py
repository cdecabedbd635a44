from domain.games.battle.abilities import Ability
from domain.games.battle.ability_effects import EFFECTS
from domain.games.battle.glossary import GLOSSARY
from tests.domain.games.battle.camp import camp, card
from tests.domain.games.battle.skirmish import A, B, X, fight, skirmish

BOAR, HOUND = card("wild_boar", A), card("grave_hound", X)


def test_fighters_are_named_with_their_owners_though_both_have_died():
    battle = fight(skirmish([BOAR], [card("restless_bones", X, strength=1)]), X, A)

    assert battle.texts()[-6:] == [
        "Seat 0 attacks seat 1's Restless Bones with Wild Boar.",
        "Seat 1's Restless Bones loses 3 life to seat 0's Wild Boar.",
        "Seat 0's Wild Boar loses 2 life to seat 1's Restless Bones.",
        "Seat 0's Wild Boar dies.",
        "Seat 1's Restless Bones dies.",
        "Seat 1's Restless Bones uses Tether: it returns to its owner's hand.",
    ]
    assert battle.texts(language="fr")[-5] == (
        "Sanglier (Siège 0) fait perdre 3 points de vie à Carcasse sans repos (Siège 1)."
    )


def test_an_attacker_that_an_instant_kills_is_named_as_it_drops_out():
    battle = fight(skirmish([BOAR], {"front": [HOUND], "hand": ["lightning_bolt"]}), X, A)

    battle.play(f"cast lightning_bolt {A}")

    assert battle.narration() == "Seat 1 casts Lightning Bolt on seat 0's Wild Boar."
    assert battle.texts()[-2] == "Seat 0's Wild Boar drops out of the combat."


def test_an_attacker_that_drops_out_a_move_after_its_death_is_told_by_its_owner_and_its_part():
    armed = {"front": [BOAR], "items": [card("short_sword", B, bearer=A)]}
    battle = fight(skirmish(armed, {"front": [HOUND], "hand": ["lightning_bolt"]}), X, A)

    battle.play(f"cast lightning_bolt {A}", f"recover {B}")

    assert battle.texts()[-2] == "Seat 0's fallen attacker drops out of the combat."


def test_each_card_in_hand_has_a_move_or_a_reason_why_not():
    table = camp({"hand": ["granite_colossus", "short_sword", "lightning_bolt"], "gold": 3})

    assert table.prompt() == "Play cards, or end the deploy phase: you have 3 gold."
    assert sorted(table.blocked().values()) == [
        "Granite Colossus costs 9 gold; you have 3",
        "Lightning Bolt is cast on an enemy unit, and there is none in play",
        "you have no unit to carry Short Sword",
    ]


def test_a_window_says_who_attacks_and_why_a_card_cannot_answer():
    battle = fight(skirmish([BOAR], {"front": [HOUND], "hand": ["pikeman"]}), X, A)

    assert battle.prompt() == (
        "Your opponent attacks your Grave Hound with Wild Boar. Cast an instant, or let the combat go on."
    )
    assert battle.blocked() == {
        "cast pikeman": "only an instant can be cast on your opponent's turn, and Pikeman is not one"
    }
    assert battle.play("pass").narration() == "Seat 1 lets the combat go on."


def test_a_unit_that_cannot_move_says_why():
    table = camp({"plain": [card("wild_boar", A, waiting=True)]}, phase="move")

    assert table.blocked()[f"move {A} front"] == "your Wild Boar has just arrived, and must wait a turn"


def test_two_units_of_one_kind_are_told_apart_in_labels():
    table = camp({"hand": ["short_sword"], "front": [BOAR, card("wild_boar", B)]})

    assert table.labels()[f"equip short_sword {A}"] == "Equip your Wild Boar #1 with Short Sword (1 gold)"
    assert table.labels(language="fr")[f"equip short_sword {B}"] == (
        "Équiper votre Sanglier n° 2 avec Épée courte (1 pièce d'or)"
    )


def test_a_units_figures_count_its_marks_its_items_and_every_aura():
    dancer = card("flame_dancer", A, damage=1, turn_strength=1, abilities=["ranged"])
    mine = {
        "front": [dancer, "war_drummer"],
        "items": [card("hunting_bow", B, bearer=A)],
        "plain": ["palisade", "smoking_crater", "forced_march", "watchtower"],
    }

    table = camp(mine, {"plain": ["sucking_mire"]})

    assert table.figures(A) == {
        "strength": 2 + 1 + 1 + 2 - 1,
        "attack_strength": (5 + 1) * 2,
        "life": 3 + 1,
        "life_left": 3,
        "range": 2,
        "abilities": ["double_attack", "ranged", "haste"],
        "gained_abilities": ["ranged", "haste"],
    }
    assert [table.figures("palisade"), table.figures(B)] == [None, None]


def test_strength_is_never_shown_below_zero():
    figures = camp({"front": [card("wild_boar", A, turn_strength=-5)]}).figures(A)

    assert (figures["strength"], figures["attack_strength"]) == (0, 0)


def test_a_generals_figures_are_its_life():
    assert camp({"life": 7}).figures("ember_warlord", 0) == {"life": 20, "life_left": 7}


def test_every_ability_is_in_the_glossary_and_has_words_for_the_log():
    assert {term.key for term in GLOSSARY if term.topic == "ability"} == set(Ability) == set(EFFECTS)
