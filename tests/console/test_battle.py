"""Battle of the Generals is played by touching its table, and the fullest table fits the screen."""

from playwright.sync_api import expect

from domain.games.battle.pool import GENERALS, POOL
from domain.games.battle.pool.clans import TOKENS, UNITS
from tests.console.inspecting import accessibility_faults, layout_faults, out_of_view
from tests.console.visitor import DESKTOP, PHONE, address
from tests.support.matches import kinds, position, start

HAND = [
    *("lightning_bolt", "nettle_blowpiper", "caldera_dragon", "conquerors_crown"),
    *("bombardier", "gold_mine", "battle_hymn", "stone_skin"),
]


def full_army(units, first_tag, items):
    """Three full lines, once the general has joined them. The fifth unit of the front is hurt, and has the items."""
    front = [{"kind": kind, "tag": f"t{first_tag + index}"} for index, kind in enumerate(units[:7])]
    front[4]["marks"] = {"damage": 1, "poisoned": True}
    carried = [{"kind": kind, "marks": {"bearer": front[4]["tag"]}} for kind in items]
    return {"front": front, "back": units[7:13], "plain": units[13:20], "items": carried, "hand": HAND}


def crowded_combat(attacker, defender):
    """A match in which the defender must answer three attackers."""
    units = [unit.kind for unit in UNITS]
    armies = full_army(units, 10, ["short_sword", "oak_shield"]), full_army(units[34:], 20, ["hunting_bow"])
    match = start([attacker, defender], "battle", position=position(*armies, phase="attack", turn=9))
    for move in ("attack t22", "add_attacker t10", "add_attacker t14", "add_attacker t16", "fight"):
        attacker.play(match, move)
    return match


def tile(kind):
    return f".tile[data-kind={kind}]"


def make(visitor, move):
    """The move must be the one that the touches have led to."""
    expect(visitor.page.locator(".move.primary")).to_have_attribute("data-move", move)
    visitor.move(move)


def test_a_unit_is_deployed_by_touching_it_and_then_a_line(visit, any_server):
    me, _ = players = any_server.players(2)
    match = start(players, "battle", position=position({"hand": ["wild_boar", "pikeman"]}, {}, turn=1))
    visitor = visit(any_server, address(match), me, **PHONE)
    expect(visitor.page.locator(".battle-phases [aria-current]")).to_have_text("Deploy")

    visitor.touch(tile("wild_boar"))
    expect(visitor.page.locator(".battle-ground[data-offer=follows]")).to_have_count(3)
    visitor.touch("[data-side=near][data-zone=front] .battle-ground")
    make(visitor, "deploy wild_boar front")

    assert kinds(me.view(match), "front", 0) == ["wild_boar"]
    expect(visitor.page.locator(f".battle {tile('wild_boar')}")).to_contain_text("Just arrived")


def test_an_attack_is_made_by_touching_the_target_and_then_the_attacker(visit, any_server):
    me, _ = players = any_server.players(2)
    mine = {"front": [{"kind": "old_legionary", "tag": "t1"}, "pikeman"]}
    theirs = {"front": [{"kind": "war_drummer", "tag": "t2"}]}
    match = start(players, "battle", position=position(mine, theirs, phase="attack", turn=5))
    visitor = visit(any_server, address(match), me, **PHONE)

    visitor.touch(tile("war_drummer"))
    make(visitor, "attack t2")
    visitor.touch(tile("old_legionary"))
    make(visitor, "add_attacker t1")
    expect(visitor.page.locator(".battle-arrows g")).to_have_count(1)
    visitor.move("fight")

    expect(visitor.page.locator(tile("war_drummer"))).to_contain_text("Life 2/5")
    expect(visitor.page.locator(".battle-arrows")).to_have_count(0)


def test_a_defender_sees_six_full_lines_a_full_hand_and_who_attacks_whom(visit, any_server):
    attacker, defender = any_server.players(2)
    match = crowded_combat(attacker, defender)
    visitor = visit(any_server, address(match), defender, locale="fr-FR", **PHONE)  # French runs longer.
    page = visitor.page

    expect(page.locator(".troop")).to_have_count(42)
    expect(page.locator(".battle-arrows g")).to_have_count(3)
    expect(page.locator("[data-role=target]")).to_have_attribute("data-piece", "t22")
    assert layout_faults(visitor) + out_of_view(visitor) + accessibility_faults(visitor) == []

    page.set_viewport_size(DESKTOP["viewport"])
    visitor.touch("[data-piece=t14]")
    visitor.touch(f".inspector {tile('oak_shield')}")
    expect(page.locator(".inspector h2")).to_contain_text("Bouclier de chêne")
    assert layout_faults(visitor) + out_of_view(visitor) == []


def test_every_card_has_a_picture_of_its_own(visit, any_server):
    pictures = visit(any_server).page.evaluate("""async () => {
      const { PICTURES } = await import("/static/console/table/layouts/battle/pictures.js");
      const { pathOf } = await import("/static/console/ui/icons.js");
      return Object.fromEntries(Object.entries(PICTURES).map(([kind, picture]) => [kind, pathOf(picture)]));
    }""")

    assert set(pictures) == {*POOL, *GENERALS, *(token.kind for token in TOKENS)}
    assert len(set(pictures.values())) == len(pictures)
