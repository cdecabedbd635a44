"""Choosers that send Dédé's units to squares that neither the bot nor chance ever reaches."""

from functools import cache

_FAR = 999
_LONGEST_STAY = 6
"""In rounds."""
_D10, _SHORTCUT_CONTROL, _D30 = "lower_horn_1", "lower_horn_2", "horn_shortcut_4"
_TO_TRY = {"command_15": "death", "command_16": "chance", "command_26": "death"}
"""The commands that change what a stop on some kind of square does."""


class Wanderer:
    """Each unit walks to a goal, stays a while, and takes another."""

    def __init__(self, match, random):
        self.match, self.random = match, random
        self.squares = {square.key: square for square in match.game.board()}
        self.kinds = sorted({square.kind for key, square in self.squares.items() if not self.in_tail(key)})
        self.goals, self.leaves_at = {}, {}
        self.rally = random.choice([None, None, "crossroads", "trap", "door", "bridge"])
        self.distances = cache(self._distances)

    def __call__(self, seat):
        match, random = self.match, self.random
        moves = [move.split() for move in match.legal_moves(seat)]
        units = {unit.tag: unit for unit in match.pieces("board", seat)}
        phase = match.flow.phase
        if phase == "moving" and (unit := units.get(match.flow.pending["unit"])):
            far = self.way_to(self.goal(seat, unit), seat)
            return " ".join(min(moves, key=lambda move: self.cost_of_stop(seat, unit, move, far)))
        if phase == "dragons" and not any(move[0] == "birth" for move in moves):
            extras = [move for move in moves if move[0] in ("play_card", "buy")]
            if extras and random.random() < 0.15:
                return " ".join(random.choice(extras))
            rolls = [move for move in moves if move[0] == "roll" and self.is_restless(seat, units[move[1]])]
            if rolls:
                return " ".join(max(rolls, key=lambda move: self.merit_of_roll(seat, move)))
            if ["end_turn"] in moves:
                return "end_turn"
        if phase in ("moving", "dragons", "hatching", "teleport"):
            return match.bot_move(seat, random)
        return "pass" if ["pass"] in moves and random.random() < 0.3 else " ".join(random.choice(moves))

    def merit_of_roll(self, seat, move):
        return int(move[2][1:].removesuffix("_green")), self.random.random()

    def cost_of_stop(self, seat, unit, move, far):
        key = move[1] if move[1:] else unit.word("square")
        deadly = self.squares[key].kind in ("death", "prison", "eye", "dragon_nest", "door") and far[key] > 0
        return far[key] + 30 * deadly - 1.5 * (move[0] == "cross" and far[key] > 0) + self.random.random()

    def is_restless(self, seat, unit):
        if unit.kind == "chief" and self.has_unborn(seat) and "egg" in self.squares[unit.word("square")].kind:
            return False
        if unit.word("square") != self.goal(seat, unit):
            return True
        stay = self.random.randrange(_LONGEST_STAY) * len(self.seats)
        if self.match.flow.turn < self.leaves_at.setdefault(unit.tag, self.match.flow.turn + stay):
            return False
        del self.goals[unit.tag], self.leaves_at[unit.tag]
        return True

    def goal(self, seat, unit):
        if unit.kind == "chief" and self.has_unborn(seat):
            return self.nearest(unit, "egg_multi")
        if unit.tag not in self.goals:
            self.goals[unit.tag] = self.new_goal(seat, unit)
        return self.goals[unit.tag]

    def new_goal(self, seat, unit):
        random = self.random
        if self.rally and random.random() < 0.5:
            return self.nearest(unit, self.rally)
        if random.random() < 0.15:
            return random.choice(self.match.pieces("board", random.choice(self.seats)) or [unit]).word(
                "square"
            )
        kind = random.choice(["eye", "dragon_nest"] * 6 * (unit.kind == "chief") + self.kinds)
        keys = [key for key in self.of_kind(kind) if not self.in_tail(key)]
        colour = self.match.pieces("colour", seat)[0].kind
        own = [key for key in keys if self.squares[key].traits.get("colour") == colour]
        key = random.choice(own or keys)
        is_closed = self.way_to(key, seat)[unit.word("square")] == _FAR
        return self.nearest(unit, "shortcut_control") if is_closed else key

    def nearest(self, unit, kind):
        return min(self.of_kind(kind), key=lambda key: self.distances(key, False)[unit.word("square")])

    def of_kind(self, kind):
        return [key for key, square in self.squares.items() if square.kind == kind]

    def way_to(self, goal, seat):
        held = {self.squares[unit.word("square")].kind for unit in self.match.pieces("board", seat)}
        return self.distances(goal, "shortcut_control" in held)

    def has_unborn(self, seat):
        return bool(self.match.pieces("reserve", seat))

    def in_tail(self, key):
        return self.squares[key].traits["region"].startswith("tail")

    @property
    def seats(self):
        return range(self.match.entries[0]["command"]["seats"])

    def _distances(self, goal, by_shortcuts):
        """The steps from each square to the goal. A shortcut can always be left, but not always entered."""
        entrances = {key: [] for key in self.squares}
        for key, square in self.squares.items():
            for there in square.exits:
                if by_shortcuts or square.traits["shortcut"] or not self.squares[there].traits["shortcut"]:
                    entrances[there].append(key)
        far, queue = {goal: 0}, [goal]
        for there in queue:
            for key in entrances[there]:
                if key not in far:
                    far[key] = far[there] + 1
                    queue.append(key)
        return dict.fromkeys(self.squares, _FAR) | far


class Pilgrim(Wanderer):
    """Seat 0 opens the horn's shortcut, holds its D30, and visits the Creator again and again.

    The higher commands need that die. The other seats stay by the Crossroads, out of the way.
    """

    seat_count = 2

    def goal(self, seat, unit):
        if seat:
            return "crossroads"
        units = sorted(self.match.pieces("board", 0), key=lambda each: int(each.tag[1:]))
        dragons = [each.tag for each in units if each.kind in ("chief", "pawn")]
        held = {each.word("square"): each.tag for each in units}
        if unit.kind == "chief" and self.has_unborn(seat) and len(dragons) < 3:
            return self.nearest(unit, "egg_multi")
        if held.get(_D30) == unit.tag:
            return _D30
        if _D30 not in held:
            opener = held.get(_SHORTCUT_CONTROL) or next(iter(dragons), None)
            if unit.tag == opener:
                return _SHORTCUT_CONTROL
            return _D30 if _SHORTCUT_CONTROL in held else _D10
        obeyed = {piece.kind for piece in self.match.pieces("commands", 0)}
        lately = {entry["command"].get("move") for entry in self.match.entries[-60:] if entry["command"]}
        for lasting, kind in _TO_TRY.items():
            if lasting in obeyed and not any(f"stop {key}" in lately for key in self.of_kind(kind)):
                return self.nearest(unit, kind)
        return self.nearest(unit, "creator")

    def is_restless(self, seat, unit):
        square = unit.word("square")
        return bool(seat) or square != self.goal(seat, unit) or self.squares[square].kind == "creator"

    def merit_of_roll(self, seat, move):
        """One unit at a time, as a turn has but one move: the one that has least far to go."""
        unit = next(each for each in self.match.pieces("board", seat) if each.tag == move[1])
        far = self.way_to(self.goal(seat, unit), seat)[unit.word("square")]
        return -far, *super().merit_of_roll(seat, move)
