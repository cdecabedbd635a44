"""The console follows the browser's language, and has French for every one of its own sentences."""

import json
import re
import subprocess

from playwright.sync_api import expect

from tests.console.visitor import address, in_order_of_play
from tests.support.matches import start
from tests.support.server import REPOSITORY
from tests.support.tournaments import Event

CONSOLE = REPOSITORY / "api/static/console"
LITERAL = r'("(?:[^"\\]|\\.)*")'
SAID = re.compile(rf"\bt\(\s*{LITERAL}|(?<!function )\btn\([^\"]*{LITERAL}")


def parts_of(template):
    return set(re.findall(r"\{\w+\}", template))


def test_each_sentence_has_its_french_with_the_same_parts(node):
    script = (
        f"import('{(CONSOLE / 'locale/fr.js').as_uri()}').then((m) => console.log(JSON.stringify(m.FRENCH)))"
    )
    french = json.loads(subprocess.run([node, "-e", script], capture_output=True, check=True).stdout)

    found = (each for path in CONSOLE.rglob("*.js") for each in SAID.findall(path.read_text()))

    assert {json.loads(plain or counted) for plain, counted in found} == french.keys()
    for english, forms in french.items():
        for form in forms if isinstance(forms, list) else [forms]:
            assert parts_of(form) == parts_of(english), english


def test_a_french_browser_gets_a_french_table_and_can_switch(visit, any_server):
    players = any_server.players(2)
    match = start(players)
    visitor = visit(any_server, address(match), in_order_of_play(players, match)[0], locale="fr-CA")
    expect(visitor.page.locator("html")).to_have_attribute("lang", "fr")
    expect(visitor.page.locator("[data-move=draw_card]")).to_contain_text("une carte")
    expect(visitor.page.locator(".standing")).to_contain_text("À vous")

    visitor.open_tab("match")
    visitor.press("English")

    expect(visitor.page.locator("[data-move=draw_card]")).to_contain_text("Draw")
    visitor.page.reload()
    expect(visitor.page.locator(".standing")).to_contain_text("Your turn")


def test_a_french_browser_gets_a_french_tournament(visit, any_server):
    organiser, *players = any_server.players(3)
    event = Event.started(organiser, players, format="ROUND_ROBIN")
    page = visit(any_server, f"/#/tournament/{event.id}", players[0], locale="fr").page
    expect(page.locator(".tournament")).to_contain_text("Toutes-rondes")

    page.get_by_role("link", name="Aller à votre table").click()
    expect(page.locator(".seating")).to_contain_text("Club night, ronde 1, table 1")

    for path, text in {
        f"wall/{event.id}": "Ronde 1 sur 1",
        "tournaments": "Créer un tournoi",
        "desk": "Aucun litige en cours",
        f"player/{players[0].id}": "Encore aucune partie classée",
    }.items():
        page.goto(f"{any_server.url}/#/{path}")
        expect(page.get_by_role("main")).to_contain_text(text)
