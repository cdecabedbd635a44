// The part of Dédé's board that never changes: the dragon and its ways.

import { html } from "../../../view.js";
import { placed, pointsOf } from "./shapes.js";

/** Decoration behind the squares, back to front, as `[paint, outline]`. */
const SCENERY = [
  ["wing", "M53 23 45 10 34 1Q22 0 11 8Q19 8 20 15Q27 13 29 21Q34 20 36 27Z"],
  ["rib", "M34 1 11 8M34 1 20 15M34 1 29 21M34 1 40 24"],
  ["wing", "M24 36 4 18Q7 26 1 29Q7 36 1 43Q7 46 4 54Z"],
  ["bone", "M26 32 24 27 29 28ZM31 27 30 22 35 24ZM38 23 39 18 43 22ZM45 21 48 17 51 21Z"],
  ["bone", "M53 21 56 17 59 22ZM61 22 64 19 66 24ZM68 25 72 22 72 28ZM75 32 76 26 80 28Z"],
  ["throat", "M101 25 116 25Q108 30 117 35L108 38 101 35Z"],
  ["flame", "M103 32Q108 28 112 31T121 29L119 31 122 32Q115 35 111 33T103 32Z"],
  ["tooth", "M106 24 107 28 108 24ZM110 24 111 28 112 24ZM115 24 116 29 117 24Z"],
  ["tooth", "M106 38 107 34.5 108 38ZM111 38 112 34.5 113 38ZM116 37 116.5 33 118 36Z"],
  ["bone", "M21 67 17 69.5 21 69.5ZM54 67 58 69.5 54 69.5ZM74 67 78 69.5 74 69.5ZM93 46 94 41 96 46Z"],
  ["hide", "M80 29 86 21Q92 18 94 11Q97 5 103 6Q108 8 109 16Q112 19 117 19Q120 21 118 25L102 26 101 36Q93 31 86 31L73 40Z"],
];

/** Each pair of neighbours once, although most exits run both ways. */
function waysOf(squares) {
  return [...squares.values()].flatMap((square) =>
    square.exits
      .map((key) => [square, squares.get(key)])
      .filter(([from, to]) => from.key < to.key || !to.exits.includes(from.key)),
  );
}

/** @param {Game} game */
export function drawDragon(game) {
  const [ways, squares] = [waysOf(game.squares), [...game.squares.values()]];
  const outline = (test) => ways.filter(test).map((way) => `M${pointsOf(way)}`).join("");
  const isShortcut = (way) => way.some(({ traits }) => traits.shortcut);
  const isHorn = (way) => way.some(({ traits }) => traits.region.includes("horn"));
  const region = (name) => squares.filter(({ traits }) => traits.region === name);
  const limbs = outline((way) => !isShortcut(way));
  return html`<g>
    ${SCENERY.map(([paint, shape]) => html`<path class="dede-scenery" data-paint=${paint} d=${shape} />`)}
    <polygon class="dede-flank" points=${pointsOf([...region("back"), ...region("belly").reverse()])} />
    <path class="dede-outline" d=${limbs} />
    <path class="dede-limb" data-paint="bone" d=${outline((way) => !isShortcut(way) && isHorn(way))} />
    <path class="dede-limb" data-paint="hide" d=${outline((way) => !isShortcut(way) && !isHorn(way))} />
    <circle class="dede-eye" r="4" transform=${placed(game.squares.get("eye"))} />
    <path class="dede-way" d=${limbs} />
    <path class="dede-way shortcut" d=${outline(isShortcut)} />
  </g>`;
}
