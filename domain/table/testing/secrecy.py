"""The test of secrecy: change all that a viewer cannot see, and nothing that they are sent may differ."""

from collections.abc import Sequence
from copy import copy
from random import Random

from domain.shared.canonical import Json
from domain.shared.refusal import Refusal
from domain.table.chance import Chance
from domain.table.changes import came_and_went
from domain.table.explaining.explanations import Explanations
from domain.table.pieces import Piece, bare
from domain.table.referee import Referee, Result
from domain.table.state import Table
from domain.table.visibility import Viewer, changes_for, counters_of, fact_for, move_for, sees, zones_for


class _OtherSecrets(Chance):
    """The same public draws, but different secret ones."""

    def secretly_below(self, bound: int) -> int:
        return (super().secretly_below(bound) + 1) % bound


class Twin:
    """A second table that looks the same to a viewer, and on which every secret differs."""

    def __init__(self, referee: Referee, key: bytes, random: Random) -> None:
        self._referee = referee
        self._other_secrets = copy(referee)
        self._other_secrets.chance = type("OtherSecrets", (_OtherSecrets, referee.chance), {})
        self._key = key
        self._random = random
        self.compares_explanations = True
        """They take longer to work out than all the rest."""

    def leak_in_deal(self, viewer: Viewer, deal: Result) -> str | None:
        empty = self._referee.empty
        return self._difference(viewer, empty, deal, empty, self._other_secrets.start(self._key))

    def leak_in_view(self, viewer: Viewer, table: Table) -> str | None:
        tables = table, self._scrambled(viewer, table)
        first, second = (self._view(viewer, each) for each in tables)
        return _first_difference(first, second)

    def leak_in_refusal(self, seat: int, table: Table, move: str) -> str | None:
        tables = table, self._scrambled(Viewer(seat), table)
        first, second = ({"refusal": self.refusal(each, seat, move)} for each in tables)
        return _first_difference(first, second)

    def of_a_move(
        self, viewer: Viewer, before: Table, seat: int, result: Result
    ) -> tuple[Table, Result | None]:
        """The twin table, and the result on it of a move that the viewer would take for the same, if there is one."""
        # Spare the pieces that the move showed the viewer, or there would be nothing to compare.
        scrambled = self._scrambled(viewer, before, result.table if result.seen.get(viewer.seat) else None)
        return scrambled, self._alike_move(viewer, scrambled, seat, result)

    def leak_in_move(self, viewer: Viewer, before: Table, seat: int, result: Result) -> str | None:
        scrambled, twin = self.of_a_move(viewer, before, seat, result)
        if twin is None:
            return None
        real_words, twin_words = (
            {
                "narration": Explanations(self._referee, table, viewer).narration(
                    seat, each.move, each.audiences
                )
            }
            for table, each in ((before, result), (scrambled, twin))
        )
        return self._difference(viewer, before, result, scrambled, twin) or _first_difference(
            real_words, twin_words
        )

    def leak_in_draws(self, viewer: Viewer, before: Table, seat: int, result: Result) -> str | None:
        """On the very same table, so that a move which reveals much and then deals anew is still compared."""
        twin = self._other_secrets.play(before, self._key, seat, result.move)
        return self._difference(viewer, before, result, before, twin)

    def _alike_move(self, viewer: Viewer, table: Table, seat: int, real: Result) -> Result | None:
        """The same move, or any that the viewer could not tell from it."""
        heard = move_for(viewer, real.move, real.audiences)
        moves: Sequence[str] = [real.move]
        if heard != real.move:
            action = real.move.split()[0]
            legal = [
                move.notation for move in self._referee.legal_moves(table, seat) if move.action == action
            ]
            moves = self._random.sample(legal, min(len(legal), 3))
        for move in moves:
            try:
                twin = self._other_secrets.play(table, self._key, seat, move)
            except Refusal:
                continue
            if move_for(viewer, twin.move, twin.audiences) == heard:
                return twin
        return None

    def _difference(
        self, viewer: Viewer, before: Table, real: Result, scrambled: Table, twin: Result
    ) -> str | None:
        if real.seen.get(viewer.seat) != twin.seen.get(viewer.seat):
            return None  # The rules showed the viewer different pieces, as they may.
        return _first_difference(self._sent(viewer, before, real), self._sent(viewer, scrambled, twin))

    def _sent(self, viewer: Viewer, before: Table, result: Result) -> Json:
        facts = [(fact.name, fact_for(viewer, fact)) for fact in result.facts]
        return {
            "facts": facts,
            "changes": changes_for(viewer, self._referee.game.sights, before, result.table),
            **self._view(viewer, result.table),
        }

    def _view(self, viewer: Viewer, table: Table) -> Json:
        flow = table.flow
        moves = [] if viewer.seat is None else self._referee.legal_moves(table, viewer.seat)
        return {
            "phase": [flow.phase, flow.to_act, flow.pending, flow.outcome],
            "zones": zones_for(viewer, self._referee.game.sights, table),
            "counters": counters_of(table),
            "legal moves": [(move.notation, move.label) for move in moves],
            **(self._explanations(viewer, table) if self.compares_explanations else {}),
        }

    def _explanations(self, viewer: Viewer, table: Table) -> Json:
        told = Explanations(self._referee, table, viewer)
        return {
            "prompt": told.prompt(),
            "blocked moves": [(move.notation, move.phrases) for move in told.blocked_moves()],
            "scores": told.scores(),
            "figures": list(told.figures().items()),
        }

    def refusal(self, table: Table, seat: int, move: str) -> list[str]:
        """Its message, or nothing if the move is accepted."""
        try:
            self._referee.play(table, self._key, seat, move)
        except Refusal as refusal:
            return [refusal.message]
        return []

    def _scrambled(self, viewer: Viewer, table: Table, sparing_until: Table | None = None) -> Table:
        """Replace each hidden piece at random, except those that leave their zone by `sparing_until`."""
        game, zones = self._referee.game, dict(table.zones)
        for place, pieces in table.zones.items():
            if not pieces or sees(viewer, game.sights, table, place):
                continue
            spared: Sequence[Piece] = ()
            if sparing_until is not None:
                spared = came_and_went(pieces, sparing_until.zones[place])[1]
                if place[0] in game.piles:
                    spared = pieces[: len(spared)]
            kinds = self._random.choices(sorted(game.zones[place[0]].holds), k=len(pieces) - len(spared))
            mixed = [*spared, *map(bare, kinds)]
            zones[place] = tuple(mixed if place[0] in game.piles else sorted(mixed))
        return table._replace(zones=zones)


def _first_difference(real: Json, twin: Json) -> str | None:
    for part, items in real.items():
        if items != twin[part]:
            pairs = zip([*items, "nothing"], [*twin[part], "nothing"], strict=False)
            first, second = next(pair for pair in pairs if pair[0] != pair[1])
            return f"in the {part}: {first}, which with other secrets would be {second}"
    return None
