// Dédé's board in its window. A touch opens the nearest square or unit; the arrow keys move a cursor that Enter opens.

import { t } from "../../../language.js";
import { Icon } from "../../../ui/icons.js";
import { html, useMemo, useState } from "../../../view.js";
import { pieceThing } from "../../things.js";
import { useCamera } from "./camera.js";
import { drawDragon } from "./dragon.js";
import { Play, focusOf, thingAt, unitsOf } from "./play.js";

/** In the board's units. */
const FURTHEST_TAP = 2.6;
const ZOOM_STEP = 1.5;
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const leastBy = (items, cost) => items.reduce((best, item) => (cost(item) < cost(best) ? item : best));
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** The nearest square that way. One off to the side counts as further. */
function towards(squares, from, [right, down]) {
  const along = ({ x, y }) => (x - from.x) * right + (y - from.y) * down;
  const ahead = squares.filter((square) => along(square) > 0.3);
  return ahead.length ? leastBy(ahead, (square) => 3 * distance(square, from) - 2 * along(square)) : from;
}

/** A square opens its one unit, unless the square itself is on offer. @param {Table} table @param {Square} square */
function openAt(table, square) {
  const standing = unitsOf(table).filter(({ piece }) => piece.marks.square === square.key);
  const isUnit = standing.length === 1 && !table.choosing.offers(thingAt(square));
  table.choosing.open(isUnit ? pieceThing(table, "board", standing[0].seat, standing[0].piece) : thingAt(square));
}

/** @param {{table: Table}} props */
export function Board({ table }) {
  const { game } = table;
  const squares = [...game.squares.values()];
  // Preact skips a node that it has already rendered, so a move costs nothing here.
  const dragon = useMemo(() => drawDragon(game), [game]);
  const [[cursor, setCursor], focus] = [useState(null), focusOf(table)];
  const camera = useCamera(cursor ? [cursor] : focus, (point) => {
    const nearest = leastBy(squares, (square) => distance(square, point));
    if (distance(nearest, point) <= FURTHEST_TAP) openAt(table, nearest);
  });

  function onKeyDown(event) {
    if (event.key in DIRECTIONS) setCursor(cursor ? towards(squares, cursor, DIRECTIONS[event.key]) : (focus.at(-1) ?? squares[0]));
    else if (cursor && ["Enter", " "].includes(event.key)) openAt(table, cursor);
    else return;
    event.preventDefault();
  }

  const button = (label, icon, onClick) => html`<button data-repeats aria-label=${label} onClick=${onClick}><${Icon} name=${icon} /></button>`;
  return html`<div class="dede-board">
    <div class="dede-window" role="application" tabindex="0" aria-label=${t("The board. The arrow keys choose a square, and Enter opens it.")}
      onKeyDown=${onKeyDown} onBlur=${() => setCursor(null)} ...${camera.handlers}>
      <svg aria-hidden="true">
        <g class=${camera.isSmooth ? "dede-gliding" : ""} style=${{ transform: camera.transform }}>${dragon}<${Play} table=${table} cursor=${cursor} /></g>
      </svg>
    </div>
    <p class="unseen" aria-live="polite">${cursor?.name}</p>
    <div class="dede-zoom">
      ${button(t("Zoom in"), "plus", () => camera.zoom(ZOOM_STEP))} ${button(t("Zoom out"), "minus", () => camera.zoom(1 / ZOOM_STEP))}
      ${button(t("Show the whole board"), "fit", camera.showAll)}
    </div>
  </div>`;
}
