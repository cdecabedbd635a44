"""Choosers for what happens in Dédé only when two units are in the right places, or a card is kept."""

from tests.pinning.dede_choosers import Wanderer

_LEFT_TO_THE_BOT = ("door", "last_chance")


class _Errand(Wanderer):
    """The Chief hatches a pawn and takes up a post. Other units visit one kind of square again and again."""

    seat_count, options, own_moves = 2, {"dragons": 3}, (150, 250, 400)

    def post(self, seat):
        return None

    def round(self, seat, unit):
        raise NotImplementedError

    def __call__(self, seat):
        moves, phase = self.match.legal_moves(seat), self.match.flow.phase
        cards = [move for move in moves if move.startswith("play_card")]
        if cards and phase in ("hatching", "replay"):
            return self.random.choice(cards)
        if phase in _LEFT_TO_THE_BOT:
            return self.match.bot_move(seat, self.random)
        if phase == "balance" and self.random.random() < 0.7:
            return f"choose {1 - seat} cards"
        move = super().__call__(seat)
        return self.random.choice([each for each in moves if each not in cards]) if move in cards else move

    def goal(self, seat, unit):
        if unit.kind == "chief" and self.has_unborn(seat):
            return self.nearest(unit, "egg_multi")
        if unit.kind == "chief" and (kind := self.post(seat)):
            own = self.match.pieces("colour", seat)[0].kind
            nests = [key for key in self.of_kind(kind) if self.squares[key].traits.get("colour") == own]
            return nests[0] if nests else self.nearest(unit, kind)
        return self.nearest(unit, self.round(seat, unit))

    def has_unborn(self, seat):
        return super().has_unborn(seat) and all(
            unit.kind != "pawn" for unit in self.match.pieces("board", seat)
        )

    def is_restless(self, seat, unit):
        stays = unit.kind == "chief" and (self.post(seat) or self.has_unborn(seat))
        return not stays or unit.word("square") != self.goal(seat, unit)

    def merit_of_roll(self, seat, move):
        unit = next(each for each in self.match.pieces("board", seat) if each.tag == move[1])
        return unit.kind == "chief", -int(unit.tag[1:]), *super().merit_of_roll(seat, move)

    def holds(self, seat, kind):
        return any(
            self.squares[unit.word("square")].kind == kind for unit in self.match.pieces("board", seat)
        )


class Teleporter(_Errand):
    def post(self, seat):
        return "teleport_control"

    def round(self, seat, unit):
        return "teleport"


class Doorkeeper(_Errand):
    """Seat 0 chooses the trials of seat 1's pawn."""

    def post(self, seat):
        return None if seat else "door_control"

    def merit_of_roll(self, seat, move):
        is_chief, *rest = super().merit_of_roll(seat, move)
        return is_chief != bool(seat), *rest

    def round(self, seat, unit):
        if not seat or unit.kind != "pawn":
            return "chance"
        return "door" if self.holds(0, "door_control") else "vision"


class Extinguisher(_Errand):
    """Seat 0 earns an exit bonus with its Chief in the nest, and seat 1 cancels it."""

    def post(self, seat):
        return None if seat else "dragon_nest"

    def round(self, seat, unit):
        if seat:
            return "extinction"
        return "door" if self.holds(0, "dragon_nest") and unit.kind == "pawn" else "chance"


class Collector(_Errand):
    """Draws cards and keeps each for its rare moment: a replay, a balance, or the loss of the last pawn."""

    def round(self, seat, unit):
        hand, other = ([card.kind for card in self.match.pieces("hand", each)] for each in (seat, 1 - seat))
        if "resurrection" in hand and self.match.version > 200:
            return "dragon_nest"
        if "wings" in hand and self.match.flow.turn % 40 < 20:
            return "replay"
        if abs(len(hand) - len(other)) > 1:
            return "balance"
        return "mega_chance" if seat else "chance"

    def merit_of_roll(self, seat, move):
        is_chief, *rest = super().merit_of_roll(seat, move)
        return not is_chief, *rest


class Magician(_Errand):
    """With three seats, a magic square swaps two dragons."""

    seat_count = 3

    def round(self, seat, unit):
        return "chance" if seat else "magic"


class Crowd(_Errand):
    """Fills the Crossroads, so that one unit has several to fight."""

    seat_count, options = 3, {"dragons": 3, "crowded_crossroads": True}

    def post(self, seat):
        return "crossroads"

    def round(self, seat, unit):
        return "crossroads"

    def has_unborn(self, seat):
        return bool(self.match.pieces("reserve", seat))


class Herder(_Errand):
    """Leads a creature to a nest, where it is eliminated."""

    def post(self, seat):
        return "creature_control"

    def round(self, seat, unit):
        return "chance" if unit.kind == "pawn" else "dragon_nest"


class Hatcher(_Errand):
    """Draws card after card with a dragon left unborn, until Hatching meets Wings."""

    def round(self, seat, unit):
        return "chance"


ERRANDS = (Teleporter, Doorkeeper, Extinguisher, Collector, Magician, Crowd, Herder, Hatcher)
