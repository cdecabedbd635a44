from domain.games.battle import BattleOfTheGenerals
from domain.table.testing import scenario


def test_an_ability_from_an_aura_works_only_on_the_auras_line():
    battle = scenario(
        BattleOfTheGenerals,
        {"back": ["wild_boar"], "plain": ["eagle_sight", "eager_recruit"]},
        {"front": ["old_legionary"]},
        phase="attack",
    )

    battle.play(f"attack {battle.tag('old_legionary')}")

    assert battle.moves("add_attacker") == [f"add_attacker {battle.tag('wild_boar')}"]


def test_a_unit_that_cannot_wound_a_flyer_cannot_ravage_it():
    battle = scenario(
        BattleOfTheGenerals, {"hand": ["torch_thrower"]}, {"front": ["belfry_bat", "wild_boar"]}
    )

    battle.play("deploy torch_thrower plain")

    assert (
        "flying" in battle.attempt(f"ravage {battle.tag('torch_thrower')} {battle.tag('belfry_bat')}").message
    )


def test_a_spell_on_all_units_spares_the_flyers():
    battle = scenario(
        BattleOfTheGenerals, {"hand": ["arrow_storm"], "gold": 5}, {"front": ["belfry_bat", "wild_boar"]}
    )

    battle.play("cast arrow_storm")

    assert battle.kinds("front", 1) == ["belfry_bat"]
