"""Two projections for Ludolog: how each way of opening a game fares, and the moves that stand in live play."""

from ludolog.projections import Event, EventProjection, MatchProjection, SealedMatch, Table, Tables

RESULTS = Table("results", key={"game": str, "origin": str, "move": str}, columns={"played": int, "won": int})
MOVES = Table("moves", key={"match_id": str, "version": int}, columns={"seat": int, "move": str})


class Openings(MatchProjection):
    """How often the first move of a match was followed by a win."""

    tables = (RESULTS,)

    def take(self, match: SealedMatch, tables: Tables) -> None:
        first = next((entry for entry in match.log(open=True) if entry.move and not entry.undone), None)
        if first and match.outcome and not match.is_void:
            won = int(first.seat in match.outcome.winners)
            tables.add(RESULTS, game=match.game, origin=match.origin, move=first.move, played=1, won=won)


class ScoreSheet(EventProjection):
    """The moves of each public match as they are made, less those that a rewind takes back."""

    tables = (MOVES,)

    def take(self, event: Event, tables: Tables) -> None:
        entry = event.entry
        if entry.kind == "MOVED":
            tables.put(
                MOVES, match_id=event.match_id, version=entry.version, seat=entry.seat, move=entry.move
            )
        elif entry.rewound_to is not None:
            for row in tables.rows(MOVES, match_id=event.match_id):
                if row["version"] > entry.rewound_to:
                    tables.delete(MOVES, **row)
