"""One Chromium, and a context of its own for each person in a test."""

import json
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.conftest import IN_CI, NO_CHROMIUM
from tests.console.visitor import DESKTOP, Visitor
from tests.support.waiting import PATIENCE

# The first draws no window, so a page costs less.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


# Not the session's: while Playwright is open it holds the thread's event loop, which asyncio tests need.
@pytest.fixture(scope="package")
def browser():
    program = next(filter(None, map(shutil.which, PROGRAMS)), None)
    if program is None:
        (pytest.fail if IN_CI else pytest.skip)(NO_CHROMIUM)
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def visit(browser):
    """Opens a page as a player or a stranger. Any error in it, or request elsewhere, fails the test."""
    visitors = []

    def visit(server, path="/", player=None, pace="instant", **options):
        kept = {
            "pace": pace,
            "player": player and {"id": player.id, "name": player.name, "token": player.token},
        }
        storage = [{"name": f"ludolog.{name}", "value": json.dumps(value)} for name, value in kept.items()]
        state = {"cookies": [], "origins": [{"origin": server.url, "localStorage": storage}]}
        visitor = Visitor(browser.new_context(storage_state=state, **DESKTOP | options), server.url, player)
        visitors.append(visitor)
        visitor.page.goto(server.url + path)
        return visitor

    yield visit
    for visitor in visitors:
        visitor.page.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
