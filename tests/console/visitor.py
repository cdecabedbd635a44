"""One person at the console: what they click, and whatever goes wrong in their browser."""

import re

from playwright.sync_api import expect

from tests.support.waiting import PATIENCE

FAILED_SOCKET = re.compile(r"WebSocket connection to '[^']+' failed")


class Visitor:
    def __init__(self, context, origin, player):
        self.player = player
        self.faults = []
        self.expects_an_outage = False
        self._own = (f"{origin}/", f"blob:{origin}/", f"{origin.replace('http', 'ws', 1)}/", "data:")
        context.set_default_timeout(PATIENCE * 1000)
        self.page = context.new_page()
        self.page.on("console", self._hear)
        self.page.on("pageerror", lambda error: self.faults.append(f"page error: {error.stack}"))
        self.page.on("request", self._check_address)
        self.page.on("websocket", self._check_address)

    def _hear(self, message):
        if message.type == "error" and not (self.expects_an_outage and FAILED_SOCKET.match(message.text)):
            self.faults.append(f"console error: {message.text} at {message.location['url']}")

    def _check_address(self, request):
        if not request.url.startswith(self._own):
            self.faults.append(f"request to {request.url}")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def region(self, name):
        return self.page.locator(f"section[aria-label='{name}']")

    def take_name(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.press("Use this name")
        expect(self.page.locator(".who")).to_have_text(name)

    def awaits(self, **data):
        """Waits for the match page to have this `version`, `shown` version or `status`."""
        for name, value in data.items():
            expect(self.page.locator(".match")).to_have_attribute(f"data-{name}", str(value))

    def move(self, notation=None):
        """Clicks the given move, or narrows the choices down to any, and waits to see it made."""
        page = self.page
        offered = page.locator(".move-bar .move:enabled, .move-bar .choice")
        expect(offered.first).to_be_visible()
        before = page.locator(".match").get_attribute("data-version")
        if notation:
            page.locator(f".move-bar .move[data-move='{notation}']").click()
        else:
            while (kind := offered.first.get_attribute("class")) == "choice":
                if page.locator("select.choice").count():
                    offered.first.select_option(index=1)
                else:
                    offered.first.click()
            assert "move" in kind
            offered.first.click()
        expect(page.locator(".match")).not_to_have_attribute("data-version", before)
        expect(page.locator(".move-bar .move:disabled")).to_have_count(0)

    def dispute(self, to, reason):
        self.page.locator(f".entry[data-version='{to}']").click()
        self.page.get_by_label("Reason").fill(reason)
        self.press("Raise a dispute")
        self.awaits(status="DISPUTED")


def address(match):
    return f"/#/match/{match}"


def in_order_of_play(players, match):
    """Two players, of whom the first is to act."""
    (seat,) = players[0].view(match)["toAct"]
    return players[seat], players[1 - seat]
