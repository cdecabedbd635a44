import pytest

from domain.games.dede import DedeLeDragon
from domain.games.dede.board import SQUARE_TEXTS, SQUARES
from domain.games.dede.content.cards import SECRET_CARDS
from domain.shared.languages import Language
from domain.table import SquareName
from domain.table.explaining.lexicon import lexicon_of
from domain.table.explaining.scene import Scene
from ludolog.testing import SPECTATOR
from tests.domain.games.dede.lair import (
    ARENA,
    START,
    chief,
    fought,
    go,
    lair,
    pawn,
    roll,
    square,
    tag_on,
    unit,
)
from tests.domain.games.dede.visits import approaching, side, visiting

LEXICON = lexicon_of(DedeLeDragon())


def named(key, language="en"):
    return Scene(LEXICON, Language(language)).text(SquareName(key))


def outlook(key, *friends, **position):
    """What the label of a stop on the square says that it will do."""
    return (
        approaching(key, *friends, **position).labels()[f"stop {key}"].removeprefix(f"Stop on {named(key)}")
    )


@pytest.mark.parametrize(
    ("key", "english", "french"),
    [
        ("tail_1_5", "Multicoloured egg (tail 1, square 5)", "Œuf multicolore (queue 1, case 5)"),
        ("back_1", "green D4 (back, square 1)", "D4 vert (dos, case 1)"),
        ("back_7", "Red egg (back, square 7)", "Œuf Rouge (dos, case 7)"),
        (
            "hind_leg_1_3",
            "Unicorn control (hind leg 1, square 3)",
            "Contrôle Licorne (patte arrière 1, case 3)",
        ),
        ("head_7", "Combat bonus +1 (head, square 7)", "Bonus Combat +1 (tête, case 7)"),
        ("crossroads", "the Crossroads", "la Croisée"),
    ],
)
def test_a_square_is_told_by_its_kind_and_its_place(key, english, french):
    assert (named(key), named(key, "fr")) == (english, french)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_no_two_squares_read_the_same(language):
    assert len({named(key, language) for key in SQUARES}) == len(SQUARES)


def test_the_glossary_has_every_kind_of_square_and_every_command():
    def keys(topic):
        return [term.key for term in LEXICON.glossary if term.topic == topic]

    assert keys("square") == list(SQUARE_TEXTS)
    assert keys("command") == [f"command_{face}" for face in range(1, 31)]


@pytest.mark.parametrize(
    ("key", "told"),
    [
        ("back_16", ": gain 1 gold"),
        ("belly_11", ": die"),
        ("back_4", ": take its die"),
        ("back_3", ": let your pawns be born"),
        ("back_7", ""),
        ("curved_leg_17", ": draw 3 cards"),
        ("nests_2", ": be eliminated for good"),
        ("hind_leg_1_3", ": summon your Unicorn"),
    ],
)
def test_a_stop_says_what_it_will_do(key, told):
    assert outlook(key) == told


def test_a_stop_reckons_with_the_creators_commands():
    assert outlook("back_16", own={"commands": ["command_25"]}) == ": gain 5 gold"
    assert outlook("belly_11", own={"commands": ["command_29"]}) == ": come to no harm"


def test_death_control_does_not_promise_safety_to_the_unit_that_leaves_it():
    control, death = "front_leg_10", "front_leg_6"
    game = roll(lair([chief(control)], dice=[1]), control)

    assert game.labels()[f"stop {death}"].endswith(": die")
    assert game.play(f"stop {death}").facts("unit_died")
    assert outlook(death, pawn(control)) == ": come to no harm"


def test_a_stop_warns_of_an_enemys_storm_trap_and_death_control():
    storm = side(pawn(square("storm"), storm="lightning", storm_square="back_16"))
    trapper = side(traps=[unit("armed_trap", "back_13")])
    past_death = roll(
        lair([pawn("belly_10")], [pawn(square("death_control", value=4))], dice=[3]), "belly_10"
    )

    assert outlook("back_16", rivals=[storm]) == ": be killed by lightning"
    assert outlook("back_13", rivals=[trapper]) == ": be caught in it"
    assert past_death.labels()["stop belly_12"].endswith("(Death may stop you on the way)")


def test_a_fight_is_foretold_as_two_sums_which_then_come_true():
    ours, theirs = [chief(START)], [pawn("tail_1_10"), pawn(square("mushroom_control", value=2))]
    game = roll(lair(ours, theirs, rival={"gold": 2}, dice=[1, 3, 1]))
    sums = "D3 + 5 (Chief) - 2 (mushrooms) against D3 + 2 (gold)"

    assert game.labels()["stop tail_1_10"] == (
        f"Stop on Treasure (tail 1, square 10): attack your opponent's Pawn #1, {sums}; if you win, gain 1 gold"
    )

    game.play("stop tail_1_10")

    assert game.narration(SPECTATOR) == (
        f"Seat 0's Chief heads for Treasure (tail 1, square 10) to attack seat 1's Pawn, {sums}."
    )
    assert (
        "Seat 0's Chief attacks seat 1's Pawn and wins, 6 (3 rolled + 3) against 3 (1 rolled + 2)."
        in game.texts()
    )
    assert "Pion (Siège 1) meurt au combat." in game.texts(language="fr")


def test_the_bonus_of_the_square_that_an_attacker_leaves_is_not_in_its_sum():
    game = roll(lair([pawn("belly_22")], [pawn("belly_21")], dice=[1, 2, 3]), "belly_22")
    assert "D3 against D3;" in game.labels()["stop belly_21"]
    assert fought(game.play("stop belly_21")) == (2, 3)


def test_each_side_of_a_combat_is_told_both_sums():
    position = lair(
        [pawn(START)], [pawn(ARENA)], own={"hand": ["fury"]}, rival={"hand": ["web"], "gold": 1}, dice=[2]
    )
    game = go(position, START, ARENA).play("play_card fury")

    assert game.prompt() == (
        "Your opponent's Pawn attacks your Pawn with D3 + 5 (card). You win a tie. Get ready, then fight."
    )
    assert game.labels()["fight"] == "Fight with D3 + 1 (gold)"


def test_the_trial_of_cerberus_is_told_as_a_sum():
    board = [pawn(square("door")), pawn("back_19"), pawn("head_7")]
    game = lair(board, own={"hand": ["fury", "web"]}, phase="start", dice=[2]).play("play_card fury")

    assert game.labels()["attempt"] == "Face the trial with D10 + D3 + 1 (bonuses) + 5 (card), to beat 25"
    assert game.prompt(language="fr").startswith("Votre épreuve à la Porte est « Cerbère »")


def test_a_question_is_worded_apart_from_the_key_that_is_stored():
    game = visiting(square("alliance"), rivals=[side(), side()])

    assert game.pending == {"question": "alliance"}
    assert game.prompt() == "Choose an ally. Neither of you can attack the other while you hold the Alliance."
    assert game.attempt("choose 0").message == f"that is not on offer. {game.prompt()}"

    game.play("choose 2")

    assert "Seat 0 and seat 2 are allies." in game.texts()
    assert "Siège 0 et Siège 2 font alliance." in game.texts(language="fr")


def test_each_card_in_hand_has_a_move_or_a_reason_why_not():
    game = lair([pawn(START)], own={"hand": list(SECRET_CARDS)})

    playable = {move.split()[1] for move in game.moves("play_card")}
    blocked = {move.split()[1]: why for move, why in game.blocked().items() if move.startswith("play_card")}

    assert playable == {"pickpocket", "wings"}
    assert blocked.keys() == SECRET_CARDS.keys() - playable
    assert blocked["skeleton_key"] == (
        "Skeleton key cannot be played now: it is played at the door, once your trial is known"
    )


def test_a_birth_with_no_egg_and_a_stop_on_a_friend_are_blocked_with_their_reasons():
    game = lair([chief(START), pawn("tail_1_10")], dice=[3])
    assert game.blocked()["birth pawn tail_1 d3"].startswith("a pawn is born only while you hold an egg")

    assert roll(game).blocked()["stop tail_1_10"] == (
        "your Chief cannot stop on Treasure (tail 1, square 10): two units of one colour never share a square"
    )


def test_a_units_figures_count_every_bonus_and_penalty():
    ours = [chief("head_7"), pawn("back_19"), pawn("back_20")]
    theirs = [pawn(square("spider_control", value=3)), pawn(square("mushroom_control", value=2))]
    game = lair(ours, theirs, own={"gold": 4})

    assert game.figures("chief", 0) == {
        "dice": ["d10", "d3"],
        "dice_in_combat": 1,
        "move_bonus": 5 + 1,
        "longest_move": 10 + 6 - 3,
        "attack": 5 - 2,
        "defence": 5 + 1 + 4 - 2,
        "immobile": False,
    }


def test_a_creatures_figures_are_its_own():
    figures = lair([pawn(square("call"))]).figures("chimera", 0)

    assert (figures["dice"], figures["longest_move"], figures["attack"]) == ([], 15, 30)


def test_wings_lengthen_only_the_moves_of_the_seat_that_played_them():
    game = lair([pawn(START)], [pawn(ARENA)], own={"hand": ["wings"]}).play("play_card wings")

    assert game.figures(tag_on(game, START))["longest_move"] == 3 + 5
    assert game.figures(tag_on(game, ARENA, seat=1))["longest_move"] == 3
