"""A tournament's standings as rows to export."""

from collections.abc import Iterable, Mapping
from io import BytesIO

from domain.tournament.standings import Standing
from projections.export.formats import writer_for
from projections.export.tables import Type

_COLUMNS = {
    "place": Type.INTEGER,
    "player_id": Type.TEXT,
    "name": Type.TEXT,
    "points": Type.NUMBER,
    "tie_break": Type.NUMBER,
    "played": Type.INTEGER,
    "byes": Type.INTEGER,
}
_DIGITS = 4


def standings_csv(standings: Iterable[Standing], names: Mapping[str, str]) -> bytes:
    rows = (
        (
            row.place,
            row.player,
            names[row.player],
            round(float(row.points), _DIGITS),
            round(float(row.tie_break), _DIGITS),
            row.played,
            row.byes,
        )
        for row in standings
    )
    file = BytesIO()
    writer_for("csv")(_COLUMNS, (dict(zip(_COLUMNS, row, strict=True)) for row in rows), file)
    return file.getvalue()
