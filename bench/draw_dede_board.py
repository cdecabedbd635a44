"""Draw the board of Dédé le Dragon from its data: `python -m bench.draw_dede_board`."""

from collections.abc import Iterable, Iterator
from html import escape
from pathlib import Path

from domain.games.dede.board import OF_KIND, SQUARE_TEXTS, SQUARES, Square, SquareKind
from domain.games.dede.board.regions import REGIONS, Point

PICTURE = Path(__file__).parents[1] / "docs" / "games" / "dede-board.svg"

_INK, _PAPER, _HIDE, _FLANK, _BONE = "#17302a", "#fbf5e6", "#3f8f6b", "#8cc69b", "#e3cf9f"
_RADIUS = 0.85
_LEGEND_ROWS = 7

# fmt: off
_LABELS_BY_FILL: dict[str, dict[SquareKind, str]] = {
    "#ffffff": {"die": "D"},
    "#c5ecc0": {"nature": "", "happiness": "Joy", "healer": "+", "peace": "Pax", "alliance": "Ally"},
    "#ffd95e": {"chance": "?", "mega_chance": "??", "treasure": "$"},
    "#f9c9e2": {"egg": "Egg", "egg_multi": "Any", "dragon_nest": "Nest"},
    "#ffb077": {"move_bonus": "M", "combat_bonus": "C", "power_dragon": "P", "replay": "Re",
                "multi_dice": "xD", "multi_pawn": "xP", "precision": "Pre"},
    "#a9d8ff": {"fork": "Y", "crossroads": "X", "teleport": "T", "bridge": "Br"},
    "#d3bdf5": {"creature_control": "Cr", "call": "Call", "death_control": "†", "spider_control": "Sp",
                "mushroom_control": "Mu", "snake_control": "Sn", "teleport_control": "Tc", "sleep_control": "Zc",
                "fork_control": "Yc", "shortcut_control": "Sc", "door_control": "Dc"},
    "#5a2430": {"death": "†", "sleep": "Zz", "trap": "Trap", "prison": "Jail"},
    "#27408b": {"magic": "Mag", "vision": "Vis", "key": "Key", "eye": "Eye", "storm": "Sto", "balance": "Bal",
                "extinction": "Ext", "creator": "Cre"},
    "#c62f2f": {"door": "Door"},
}
_PAINTS = {"black": "#222222", "red": "#c62f2f", "green": "#5fd068", "blue": "#2760c4", "gold": "#e8b923",
           "brown": "#7a4a25", "white": "#ffffff", "skeleton": "#c4c4bc"}
# fmt: on
_LOOKS = {kind: (fill, label) for fill, labels in _LABELS_BY_FILL.items() for kind, label in labels.items()}

# Decoration behind the squares, back to front, as (outline, fill).
_SCENERY = (
    ("M53 23 45 10 34 1Q22 0 11 8Q19 8 20 15Q27 13 29 21Q34 20 36 27Z", "#d9694f"),
    ("M34 1 11 8M34 1 20 15M34 1 29 21M34 1 40 24", "none"),
    ("M24 36 4 18Q7 26 1 29Q7 36 1 43Q7 46 4 54Z", "#d9694f"),
    ("M26 32 24 27 29 28ZM31 27 30 22 35 24ZM38 23 39 18 43 22ZM45 21 48 17 51 21Z", _BONE),
    ("M53 21 56 17 59 22ZM61 22 64 19 66 24ZM68 25 72 22 72 28ZM75 32 76 26 80 28Z", _BONE),
    ("M101 25 116 25Q108 30 117 35L108 38 101 35Z", "#8e2b35"),
    ("M103 32Q108 28 112 31T121 29L119 31 122 32Q115 35 111 33T103 32Z", "#ffb02e"),
    ("M106 24 107 28 108 24ZM110 24 111 28 112 24ZM115 24 116 29 117 24Z", "#ffffff"),
    ("M106 38 107 34.5 108 38ZM111 38 112 34.5 113 38ZM116 37 116.5 33 118 36Z", "#ffffff"),
    ("M21 67 17 69.5 21 69.5ZM54 67 58 69.5 54 69.5ZM74 67 78 69.5 74 69.5Z", _BONE),
    ("M93 46 94 41 96 46Z", _BONE),
    ("M80 29 86 21Q92 18 94 11Q97 5 103 6Q108 8 109 16Q112 19 117 19Q120 21 118 25"
     "L102 26 101 36Q93 31 86 31L73 40Z", _HIDE),
)  # fmt: skip


def _points(line: Iterable[Point]) -> str:
    return " ".join(f"{x:g},{y:g}" for x, y in line)


def _text(x: float, y: float, size: float, words: str, style: str = "") -> str:
    return f'<text x="{x:.2f}" y="{y:.2f}" font-size="{size}" {style}>{escape(words)}</text>'


def _body() -> Iterator[str]:
    for outline, fill in _SCENERY:
        yield f'<path d="{outline}" fill="{fill}" stroke="{_INK}" stroke-width="0.25"/>'
    lines = {region.name: region.line for region in REGIONS}
    yield f'<polygon points="{_points((*lines["back"], *reversed(lines["belly"])))}" fill="{_FLANK}"/>'
    # All outlines go down before any skin, so that the limbs merge where they meet.
    for is_outline in (True, False):
        for region in sorted(REGIONS, key=lambda region: "horn" not in region.name):
            if not region.is_shortcut:
                skin = _BONE if "horn" in region.name else _HIDE
                paint, width = (_INK, 4.3) if is_outline else (skin, 3.8)
                line = _points((*(_centre(key) for key in region.joins[:1]), *region.line,
                                *(_centre(key) for key in region.leads_to)))  # fmt: skip
                yield f'<polyline points="{line}" fill="none" stroke="{paint}" stroke-width="{width}"/>'
    yield f'<circle cx="{SQUARES["eye"].x:g}" cy="{SQUARES["eye"].y:g}" r="4" fill="#ffe9a8"/>'


def _centre(key: str) -> Point:
    return SQUARES[key].x, SQUARES[key].y


def _ways() -> Iterator[str]:
    for first, second in sorted(
        {(min(key, other), max(key, other)) for key in SQUARES for other in SQUARES[key].exits}
    ):
        is_shortcut = SQUARES[first].is_shortcut or SQUARES[second].is_shortcut
        dashes = ' stroke-dasharray="0.2 0.5"' if is_shortcut else ""
        line = _points((_centre(first), _centre(second)))
        yield f'<polyline points="{line}" stroke="{_INK}" stroke-width="0.25"{dashes}/>'


def _disc(x: float, y: float, fill: str, label: str) -> Iterator[str]:
    is_dark = sum(bytes.fromhex(fill[1:])) < 360  # of 765
    size = 0.95 if len(label) < 3 else 0.66 if len(label) == 3 else 0.54
    yield f'<circle cx="{x:g}" cy="{y:g}" r="{_RADIUS}" fill="{fill}" stroke="{_INK}" stroke-width="0.1"/>'
    style = f'text-anchor="middle" font-weight="bold" fill="{_PAPER if is_dark else _INK}"'
    yield _text(x, y + size * 0.35, size, label, style)


def _square(square: Square) -> Iterator[str]:
    fill, label = _LOOKS[square.kind]
    if square.kind == "creature_control":
        label = square.species[:3].title()
    yield f"<g><title>{square.key}: {escape(SQUARE_TEXTS[square.kind][0])}</title>"
    yield from _disc(square.x, square.y, _PAINTS.get(square.colour, fill), f"{label}{square.value or ''}")
    yield "</g>"


def _legend() -> Iterator[str]:
    yield _text(92, 65, 3, "Dédé le Dragon", 'font-family="serif" font-weight="bold"')
    yield _text(92, 68, 1.1, "Dotted ways are shortcuts. The tail is one-way.")
    yield _text(92, 69.8, 1.1, "Uni, Peg, Cen: unicorn, pegasus, centaur.")
    for index, (kind, (fill, label)) in enumerate(_LOOKS.items()):
        column, row = divmod(index, _LEGEND_ROWS)
        x, y = 2 + column * 17.5, 75 + row * 2.25
        yield from _disc(x, y, fill, label)
        yield _text(x + 1.5, y + 0.4, 1.1, f"{SQUARE_TEXTS[kind][0]} ({len(OF_KIND[kind])})")


def draw() -> str:
    """The whole picture as SVG. The same board always gives the same text."""
    parts = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-3 -2 127 93" width="1905" height="1395"'
        f' font-family="sans-serif" fill="{_INK}" stroke-linecap="round" stroke-linejoin="round">',
        "<title>The board of Dédé le Dragon</title>",
        f'<rect x="-3" y="-2" width="127" height="93" fill="{_PAPER}"/>',
        *_body(),
        *_ways(),
        *(part for square in SQUARES.values() for part in _square(square)),
        *_legend(),
        "</svg>\n",
    )
    return "\n".join(parts)


if __name__ == "__main__":
    PICTURE.write_text(draw(), encoding="utf-8")
