"""One person at the console: what they touch, and whatever goes wrong in their browser."""

import re

from playwright.sync_api import expect

from tests.support.waiting import PATIENCE

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
SIZES = {"desktop": DESKTOP, "phone": PHONE}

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

    def region(self, name):
        return self.page.locator(f'section[aria-label="{name}"]')

    def touch(self, element):
        """A click of its own. One elsewhere comes first, or two quick ones on a spot would be one double click."""
        self.page.evaluate("document.body.dispatchEvent(new MouseEvent('click', {detail: 1, clientX: -99}))")
        (self.page.locator(element) if isinstance(element, str) else element).first.click()

    def press(self, *names):
        for name in names:
            self.touch(self.button(name))

    def open_tab(self, name):
        if (opener := self.page.locator(".opens-panel")).is_visible() and not self.page.locator(
            ".side-panel"
        ).count():
            self.touch(opener)
        self.touch(f"[data-tab={name}]")

    def take_name(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.press("Use this name")
        expect(self.page.locator(".who")).to_have_text(name)

    def awaits(self, **data):
        """Waits for the match page to have this `version`, `shown` version or `status`."""
        for name, value in data.items():
            expect(self.page.locator(".match")).to_have_attribute(f"data-{name}", str(value))

    def move(self, notation=None):
        """Makes the given move, or any, from the list of moves, and waits to see it made."""
        page = self.page
        wanted = page.locator(f".move[data-move='{notation}']" if notation else ".move")
        expect(page.locator(".move:enabled, .more").first).to_be_visible()
        before = page.locator(".match").get_attribute("data-version")
        while not wanted.count():
            self.touch(".more")
        asks_first = "primary" not in wanted.first.get_attribute("class")
        self.touch(wanted)
        if asks_first:
            self.touch(".confirm")
        expect(page.locator(".match")).not_to_have_attribute("data-version", before)
        expect(page.locator(".acting :is(.move:disabled, .confirm)")).to_have_count(0)

    def dispute(self, to, reason):
        self.open_tab("log")
        self.touch(f".entry[data-version='{to}']")
        self.press("Ask to go back to here")
        self.page.get_by_label("Reason").fill(reason)
        self.press("Raise a dispute")
        self.awaits(status="DISPUTED")

    def resign(self):
        self.open_tab("match")
        self.press("Resign", "Yes, resign")


def address(match):
    return f"/#/match/{match}"


def in_order_of_play(players, match):
    """Two players, of whom the first is to act."""
    (seat,) = players[0].view(match)["toAct"]
    return players[seat], players[1 - seat]
