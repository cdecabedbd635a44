"""The Creator's 30 commands."""

import pytest

from domain.games.dede.board import OF_KIND
from tests.domain.games.dede.errands import die, gold, idler, landing, pawn, rolls, spot, table, unit, where

CREATOR = spot("creator")
TREASURE = spot("treasure")
LASTING = [5, 6, 7, 8, *range(11, 24), *range(25, 30)]


def commanded(face, *units, **position):
    return landing(CREATOR, pawn("t2", die(30)), *units, dice=[face], **position)


def under(*faces):
    return {"commands": [f"command_{face}" for face in faces]}


def steps(*units, mover="pawn", using="d3", **position):
    """The allowance from a roll of 3."""
    game = table(unit(mover, "t1", "crossroads"), *units, dice=[3], **position)
    return game.play(f"roll t1 {using}").pending["steps"]


def strengths(game):
    """Of the attacker and the defender, once each has fought with its best die."""
    while game.phase == "combat":
        game.play("fight")
    (combat,) = game.facts("combat_fought")
    return combat["attack"], combat["defence"]


def test_the_largest_die_held_is_rolled_unmodified():
    held = pawn("t2", die(12)), pawn("t3", die(4)), pawn("t4", spot("precision"))
    game = landing(CREATOR, *held, dice=[5], **under(20, 22))

    assert (rolls(game), game.facts("command_given")[0]["command"]) == ([3, 12], 5)
    assert rolls(landing(CREATOR, dice=[2])) == [3, 3]


@pytest.mark.parametrize("face", LASTING)
def test_a_lasting_command_is_kept_once(face):
    assert commanded(face).kinds("commands", 0) == [f"command_{face}"]
    assert commanded(face, **under(face)).kinds("commands", 0) == [f"command_{face}"]


@pytest.mark.parametrize(("face", "winner"), [(1, 1), (30, 0)])
def test_the_game_is_lost_on_1_and_won_on_30(face, winner):
    assert commanded(face).outcome.winners == (winner,)


def test_2_sends_the_chief_to_the_reserve():
    game = commanded(2, unit("chief", "t3", "crossroads"))

    assert (where(game, "t3"), where(game, "t1")) == (None, CREATOR)
    assert "chief" in game.kinds("reserve", 0)


@pytest.mark.parametrize(("choice", "kind"), [("t2", "pawn"), ("chief", "chief")])
def test_3_eliminates_one_of_your_own_dragons_even_if_indestructible(choice, kind):
    game = commanded(3, **under(29))

    assert set(game.moves()) == {"choose t1", "choose t2", "choose chief", "choose pawn"}
    assert game.play(f"choose {choice}").kinds("eliminated", 0) == [kind]


@pytest.mark.parametrize(("purse", "left", "square"), [(6, 1, CREATOR), (5, 0, CREATOR), (4, 0, None)])
def test_4_takes_five_gold_or_everything_and_the_unit(purse, left, square):
    game = commanded(4, gold=purse)

    assert (gold(game), where(game, "t1")) == (left, square)


def test_9_is_a_handshake_and_10_one_gold():
    assert any("hand" in text for text in commanded(9).texts())
    assert [gold(commanded(face)) for face in (9, 10)] == [2, 3]


@pytest.mark.parametrize(("faces", "defence"), [((), 8), ((5,), 1)])
def test_5_takes_gold_out_of_the_defence(faces, defence):
    rival = idler(pawn("t9", TREASURE), gold=7, **under(*faces))

    assert strengths(landing(TREASURE, rivals=[rival], dice=[2, 1])) == (2, defence)


@pytest.mark.parametrize(
    ("faces", "mover", "expected"),
    [((), "chief", 8), ((6,), "chief", 3), ((20,), "chief", 11), ((22,), "pawn", 3), ((14,), "pawn", 3)],
)
def test_commands_on_movement(faces, mover, expected):
    assert steps(mover=mover, **under(*faces)) == expected


@pytest.mark.parametrize(("faces", "expected"), [((), 8), ((6,), 3), ((22,), 11), ((20,), 8)])
def test_commands_on_a_chiefs_strength(faces, expected):
    game = landing(
        TREASURE, mover="chief", rivals=[idler(pawn("t9", TREASURE))], dice=[3, 1], **under(*faces)
    )

    assert strengths(game)[0] == expected


def test_14_doubles_green_dice_and_multiplies_with_20_and_22():
    green = pawn("t2", die(6, "green"))
    fight = landing(TREASURE, green, rivals=[idler(pawn("t9", TREASURE))], dice=[5, 1], **under(14, 22))

    assert [steps(green, using="d6_green", **under(*faces)) for faces in ((), (14,), (14, 20))] == [3, 6, 12]
    assert strengths(fight)[0] == 20


@pytest.mark.parametrize(("faces", "births"), [((), True), ((7,), False)])
def test_7_ends_births_by_a_multicoloured_egg(faces, births):
    assert ("birth pawn tail_1 d3" in table(pawn("t1", spot("egg_multi")), **under(*faces)).moves()) is births


@pytest.mark.parametrize(
    ("kind", "faces", "cards"),
    [
        ("chance", (), 1),
        ("mega_chance", (), 3),
        ("mega_chance", (8,), 1),
        ("chance", (18,), 3),
        ("mega_chance", (8, 18), 3),
    ],
)
def test_8_and_18_change_the_cards_drawn(kind, faces, cards):
    assert gold(landing(spot(kind), deck=["purse"] * 4, gold=0, **under(*faces))) == cards


@pytest.mark.parametrize(("faces", "attack"), [((), 2), ((11,), 3)])
def test_11_is_proof_against_mushrooms(faces, attack):
    rival = idler(pawn("t9", TREASURE), pawn("t8", spot("mushroom_control", value=1)))

    assert strengths(landing(TREASURE, rivals=[rival], dice=[3, 1], **under(*faces)))[0] == attack


def test_12_ends_bites_and_prevents_new_ones():
    snake = spot("snake_control")
    cured = commanded(12, pawn("t3", TREASURE, bitten=3, bitten_from=snake))
    bites = [
        landing(snake, rivals=[idler(pawn("t9", CREATOR), **under(*f))]).moves("choose") for f in ((), (12,))
    ]

    assert not cured.piece("t3").has("bitten")
    assert bites == [["choose t9"], []]


def test_13_is_proof_against_spiders():
    spider = idler(pawn("t9", spot("spider_control", value=1)))

    assert [steps(rivals=[spider], **under(*faces)) for faces in ((), (13,))] == [2, 3]


def test_15_makes_death_a_happiness_that_opens_the_door():
    death = spot("death")

    assert where(landing(death, **under(15)), "t1") == death
    assert table(pawn("t1", spot("door")), pawn("t2", death), dice=[5], **under(15)).counter("exits", 0) == 1


def test_16_offers_a_jump_to_an_empty_chance_with_no_new_draw():
    here = spot("chance")
    taken, empty = [square.key for square in OF_KIND["chance"] if square.key != here][:2]
    game = landing(here, rivals=[idler(pawn("t9", taken))], deck=["purse", "hoard"], **under(16))

    assert (len(game.moves("choose")), game.moves("pass")) == (18, ["pass"])
    assert (where(game.play(f"choose {empty}"), "t1"), gold(game)) == (empty, 3)


@pytest.mark.parametrize(("kind", "face", "plain"), [("nature", 17, 0), ("treasure", 25, 1)])
def test_17_and_25_pay_five_gold(kind, face, plain):
    assert [gold(landing(spot(kind), gold=0, **under(*f))) for f in ((), (face,))] == [plain, 5]


def test_19_controls_forks_and_shortcuts():
    fork = next(s for s in OF_KIND["fork"] if any(key.startswith("shortcut") for key in s.exits))
    game = table(pawn("t1", fork.key), dice=[1], **under(19)).play("roll t1 d3")

    assert set(game.moves()) == {f"stop {key}" for key in fork.exits}


@pytest.mark.parametrize(
    ("species", "face", "attacks"),
    [("chimera", 21, False), ("unicorn", 21, True), ("chimera", 23, False), ("unicorn", 23, False)],
)
def test_21_and_23_keep_creatures_from_attacking(species, face, attacks):
    home = spot("call") if species == "chimera" else spot("creature_control", species=species)
    target = next(key for key in OF_KIND["crossroads"][0].exits)
    rival = idler(pawn("t9", target), **under(face))
    game = table(pawn("t1", home), unit(species, "t2", "crossroads"), rivals=[rival]).play("advance t2")

    assert (f"stop {target}" in game.moves()) is attacks


def test_24_brings_a_pawn_to_the_door_and_another_dragon_to_the_call():
    game = commanded(24, unit("chief", "t3", "crossroads"))
    assert set(game.moves()) == {"choose t1", "choose t2", "pass"}
    assert set(game.play("choose t1").moves()) == {"choose t2", "choose t3", "pass"}

    game.play("choose t3")

    assert [where(game, name) for name in ("t1", "t3", "chimera")] == [
        spot("door"),
        spot("call"),
        spot("call"),
    ]
    assert game.counter("exits", 0) == 0


def test_24_may_be_declined_and_an_enemy_there_is_fought():
    game = commanded(24, rivals=[idler(pawn("t9", spot("call")))]).play("pass", "choose t1")

    assert (game.phase, game.pending["defender"]) == ("combat", "t9")


@pytest.mark.parametrize("faces", [(26,), (15, 26)])
def test_26_kills_another_unit_instead(faces):
    game = landing(spot("death"), **under(*faces)).play("choose t90")

    assert (where(game, "t1"), where(game, "t90")) == (spot("death"), None)


def test_27_doubles_a_creatures_figures_before_bonuses():
    target = OF_KIND["crossroads"][0].exits[0]
    own = pawn("t1", spot("creature_control", species="unicorn")), pawn("t3", spot("power_dragon", value=1))
    game = table(*own, unit("unicorn", "t2", "crossroads"), rivals=[idler(pawn("t9", target))], **under(27))

    assert game.play("advance t2").pending["steps"] == 21
    assert strengths(game.play(f"stop {target}"))[0] == 41


@pytest.mark.parametrize(
    ("face", "kind", "attacks"),
    [(28, "die", False), (28, "treasure", True), (29, "treasure", False), (29, "creator", True)],
)
def test_28_and_29_forbid_attacks_except_where_they_do_not_reach(face, kind, attacks):
    square = next(s for s in OF_KIND[kind] if not s.in_tail)
    rival = idler(pawn("t9", square.key), **under(face))
    game = table(pawn("t1", square.exits[-1]), rivals=[rival], dice=[3], **under(19)).play("roll t1 d3")

    assert (f"stop {square.key}" in game.moves()) is attacks


def test_29_ignores_death_and_a_lost_attack_goes_back_where_it_began():
    beaten = landing(TREASURE, rivals=[idler(pawn("t9", TREASURE))], dice=[1, 3], **under(29))

    assert where(beaten, "t1") == beaten.facts("unit_moved")[0]["origin"]
    assert where(landing(spot("death"), **under(29)), "t1") == spot("death")
    assert where(commanded(4, **under(29)), "t1") is None
