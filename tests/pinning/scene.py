"""The verbs in which matches are scripted."""

from contextlib import suppress
from random import Random

from ludolog.kit import Refusal
from tests.pinning.driver import PLAYERS, Driver, command
from tests.support.signing import SeatKey


class Scene(Driver):
    """An open match of `game`. Seats are taken in the order of `PLAYERS`."""

    def __init__(self, title, game="duel", seats=2, rules_version=1, **terms):
        super().__init__(title, {"game": game, "seats": seats, **terms}, rules_version=rules_version)
        self.seats, self.random = seats, Random(title)

    def do(self, actor, name, **fields):
        self.send(actor, command(name, **fields))
        return self

    def signing(self, actor, name, **fields):
        claims = {"match": self.id, **self.sent[-1]["answer"], "command": command(name, **fields)}
        self.send(actor, claims["command"], SeatKey(actor).sign(claims))
        return self

    def start(self, bots=0, moves=4):
        for player in PLAYERS[: self.seats - bots]:
            self.do(player, "join", entropy="dé")
        for _ in range(bots):
            self.do(PLAYERS[0], "add_bot")
        self.started = self.version
        return self.play(moves)

    def play(self, moves=1):
        """The bot chooses for everyone."""
        for _ in range(moves):
            if self.status != "PLAYING":
                break
            if (seat := self.bot_to_act) is None:
                seat = self.flow.to_act[0]
                self.do(PLAYERS[seat], "play", move=self.bot_move(seat, self.random))
            else:
                self.do(None, "bot_play", seat=seat, move=self.bot_move(seat, self.random))
        return self

    def play_out(self):
        while self.status == "PLAYING":
            self.play()
        return self

    def undo(self):
        """Play on until a move can be taken back freely, and take it back."""
        while self.status == "PLAYING":
            mover = PLAYERS[self.flow.to_act[0]]
            self.play()
            with suppress(Refusal):
                return self.do(mover, "undo")
        raise LookupError("no move could be undone")

    def expire(self):
        """A bot is never late, so it moves first."""
        while self.bot_to_act is not None:
            self.play()
        self.now = self.entries[-1]["due"]
        return self.do(None, "expire")

    def dispute(self, raiser, chance="SAME", to=None):
        self.dispute_id = f"{self.id}:{self.version + 1}"
        return self.do(
            raiser, "raise_dispute", rewind_to=to or self.started + 1, reason="A slip.", chance=chance
        )

    def answer(self, player, agree):
        return self.do(player, "answer_dispute", dispute=self.dispute_id, agree=agree)

    def withdraw(self, raiser):
        return self.do(raiser, "withdraw_dispute", dispute=self.dispute_id)

    def rule(self, official, verdict, **ruling):
        fields = {"dispute": self.dispute_id, "verdict": verdict, "note": "So ruled.", **ruling}
        return self.do(official, "rule_on_dispute", **fields)

    def close(self, actor, **forfeit):
        return self.do(actor, "close_match", note="Called off.", **forfeit)

    def seal(self):
        """Play a little more, let people resign until it is over, and have all of them accept."""
        self.play(2)
        people = [entry["actor"] for entry in self.entries if "entropy" in entry]
        for name, status in (("resign", "PLAYING"), ("accept_result", "FINISHED")):
            for player in dict.fromkeys(people):
                if self.status == status:
                    with suppress(Refusal):  # They have left, or done so already.
                        self.do(player, name)
            self.play_out()
        if self.status != "SEALED":
            raise LookupError(f"the match is {self.status}")
        return self
