"""Nature, the Crossroads, happiness, sleep, the bridge, the prison and traps."""

import pytest

from domain.games.dede.board import OF_KIND
from tests.domain.games.dede.visits import (
    CROSSROADS,
    approaching,
    before,
    beyond,
    chief,
    idle,
    may_move,
    pawn,
    places,
    position,
    roll,
    side,
    square,
    stop,
    stops,
    tag_on,
    visiting,
)

SLEEP, BRIDGE, PRISON, TRAP = map(square, ("sleep", "bridge", "prison", "trap"))
NATURE = OF_KIND["nature"][1].key
ARMED = [{"kind": "armed_trap", "marks": {"square": TRAP}}]
CROWDED, BIG = {"crowded_crossroads": True}, {"big_traps": True}
CAPTIVE = pawn(TRAP, captive=True)


def test_enemies_share_nature_without_combat():
    game = visiting(NATURE, rivals=[side(pawn(NATURE))])
    assert places(game, 0) == places(game, 1) == [NATURE]
    assert not game.facts("combat_fought")


def test_friends_never_share_nature():
    assert "one colour" in approaching(NATURE, pawn(NATURE)).attempt(f"stop {NATURE}").message


def test_the_crossroads_holds_any_number_without_combat():
    game = visiting(CROSSROADS, pawn(CROSSROADS), rivals=[side(*[pawn(CROSSROADS)] * 3)])
    assert places(game, 0) + places(game, 1) == [CROSSROADS] * 5
    assert not game.facts("combat_fought")


@pytest.mark.parametrize(("friends", "combats"), [(1, 0), (2, 2)])
def test_only_the_fifth_on_a_crowded_crossroads_fights_every_enemy(friends, combats):
    enemies = side(*[pawn(CROSSROADS)] * 2, gold=0)
    game = visiting(
        CROSSROADS, *[pawn(CROSSROADS)] * friends, rivals=[enemies], options=CROWDED, dice=[3, 1, 3, 1]
    )
    assert len(game.facts("combat_fought")) == combats
    assert len(places(game, 1)) == 2 - combats


@pytest.mark.parametrize("friends", [[], [pawn(square("death_control", 3))]])
def test_the_fifth_attacks_in_order_of_arrival_until_it_loses(friends):
    late, early = side(*[pawn(CROSSROADS, arrival=n) for n in (2, 3, 4)]), side(pawn(CROSSROADS, arrival=1))
    game = visiting(CROSSROADS, *friends, rivals=[late, early], options=CROWDED, dice=[1, 3])
    assert [fact["defender"] for fact in game.facts("combat_fought")] == [tag_on(game, CROSSROADS, 2)]


def test_nobody_stops_on_an_occupied_happiness():
    key = square("happiness")
    assert "one unit" in approaching(key, rivals=[side(pawn(key))]).attempt(f"stop {key}").message


@pytest.mark.parametrize(("friends", "passes"), [([], False), ([pawn(square("sleep_control"))], True)])
def test_sleep_halts_a_unit_unless_it_is_controlled(friends, passes):
    game = approaching(SLEEP, *friends)
    assert SLEEP in stops(game)
    assert (beyond(SLEEP) in stops(game)) == passes


def test_a_sleeper_goes_on_in_its_next_turn():
    assert beyond(SLEEP) in stops(roll(idle(visiting(SLEEP)), SLEEP))


def test_a_friend_passes_over_the_bridge():
    assert beyond(BRIDGE) in stops(approaching(BRIDGE, pawn(BRIDGE)))


def test_an_enemy_on_the_bridge_halts_a_unit():
    reach = stops(approaching(BRIDGE, rivals=[side(pawn(BRIDGE))]))
    assert BRIDGE in reach
    assert beyond(BRIDGE) not in reach


@pytest.mark.parametrize(("dice", "loser"), [([3, 1], 1), ([2, 2], 0)])
def test_the_loser_on_the_bridge_is_eliminated(dice, loser):
    game = visiting(BRIDGE, rivals=[side(pawn(BRIDGE), gold=0)], dice=dice)
    assert game.kinds("eliminated", loser) == ["pawn"]
    assert places(game, 1 - loser) == [BRIDGE]


def test_a_bridge_held_in_peace_is_neither_entered_nor_passed():
    reach = stops(approaching(BRIDGE, rivals=[side(pawn(BRIDGE), pawn(square("peace")))]))
    assert not {BRIDGE, beyond(BRIDGE)} & set(reach)


def test_a_prisoner_cannot_move():
    assert not may_move(idle(visiting(PRISON)), PRISON)


def test_a_newcomer_frees_an_enemy_prisoner_without_combat_even_in_peace():
    game = visiting(PRISON, pawn(square("peace")), rivals=[side(pawn(PRISON))])
    assert PRISON in places(game)
    assert places(game, 1) == [CROSSROADS]


def test_a_chief_may_take_its_own_pawns_place_in_prison():
    game = visiting(PRISON, pawn(PRISON), kind="chief")
    assert [game.piece(kind, 0).word("square") for kind in ("chief", "pawn")] == [PRISON, CROSSROADS]


def test_a_jailed_chief_still_allows_births():
    assert position(side(chief(PRISON), pawn(square("egg_multi"))), side()).moves("birth")


def test_a_trap_is_armed_only_when_its_visitor_moves_off():
    game = idle(visiting(TRAP))
    assert not game.kinds("traps", 0)
    assert stop(roll(game, TRAP), before(TRAP)).kinds("traps", 0) == ["armed_trap"]


def test_its_owner_passes_a_trap_and_disarms_it_by_stopping():
    game = approaching(TRAP, own={"traps": ARMED})
    assert beyond(TRAP) in stops(game)
    assert not stop(game, TRAP).kinds("traps", 0)


def test_an_armed_trap_halts_and_holds_an_enemy():
    game = approaching(TRAP, rivals=[side(traps=ARMED)])
    assert beyond(TRAP) not in stops(game)
    assert not may_move(idle(stop(game, TRAP)), TRAP)


def test_others_pass_a_sprung_trap_but_do_not_stop():
    reach = stops(approaching(TRAP, rivals=[side(traps=ARMED), side(CAPTIVE)]))
    assert TRAP not in reach
    assert beyond(TRAP) in reach


def test_a_rescuer_disarms_the_trap_and_sends_the_captive_to_the_crossroads():
    game = visiting(TRAP, CAPTIVE, rivals=[side(traps=ARMED)])
    assert places(game) == sorted([TRAP, CROSSROADS])
    assert not game.kinds("traps", 1)


@pytest.mark.parametrize(("captives", "caught"), [(2, True), (3, False)])
def test_a_big_trap_holds_three(captives, caught):
    reach = stops(approaching(TRAP, rivals=[side(traps=ARMED), *[side(CAPTIVE)] * captives], options=BIG))
    assert (TRAP in reach, beyond(TRAP) in reach) == (caught, not caught)


def test_there_is_no_combat_in_a_big_trap():
    game = visiting(TRAP, rivals=[side(traps=ARMED), side(CAPTIVE)], options=BIG)
    assert game.piece("pawn", 0).has("captive")
    assert places(game, 2) == [TRAP]


def test_a_rescue_empties_a_big_trap():
    game = visiting(TRAP, CAPTIVE, rivals=[side(traps=ARMED), side(CAPTIVE)], options=BIG)
    assert places(game) == sorted([TRAP, CROSSROADS])
    assert places(game, 2) == [CROSSROADS]
