// Dédé's board in its window. A touch opens the nearest square or token; the arrow keys move a cursor that Enter opens.

import { t } from "../../../language.js";
import { Icon } from "../../../ui/icons.js";
import { html, useLayoutEffect, useMemo, useRef, useState } from "../../../view.js";
import { SharedButton } from "../../zones.js";
import { useCamera } from "./camera.js";
import { drawDragon } from "./dragon.js";
import { actionOf, openedOf } from "./focus.js";
import { distance, leastBy, towards } from "./geometry.js";
import { useHandling } from "./handling.js";
import { OverSquares, UnderSquares } from "./play.js";
import { face, placed } from "./shapes.js";
import { offersOf, spotsOf, thingAt } from "./spots.js";

/** In the board's units. */
const FURTHEST_TAP = 2.6;
const ZOOM_STEP = 1.5;
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Game} game */
const drawSquares = (game) => html`<g>${[...game.squares.values()].map((square) => html`<g data-square=${square.key} transform=${placed(square)}>${face(game, square)}</g>`)}</g>`;

/** Touching a rival whose square is on offer means that square: it is how one attacks. @param {Table} table */
function open({ choosing, near }, { unit, square, thing }) {
  const isTarget = unit && unit.seat !== near && !choosing.offers(thing) && choosing.offers(thingAt(square));
  choosing.open(isTarget ? thingAt(square) : thing);
}

/** @param {{table: Table}} props */
export function Board({ table }) {
  const { game, view, choosing } = table;
  // Preact skips a node that it has already rendered, so a move costs nothing here.
  const [dragon, squares] = useMemo(() => [drawDragon(game), drawSquares(game)], [game]);
  const spots = useMemo(() => spotsOf(table), [game, view, table.near]);
  const [svg, action] = [useRef(), actionOf(table, spots)];
  const camera = useCamera(svg, action);
  const [pointedAt, setPointedAt] = useState(null);
  const cursor = spots.includes(pointedAt) ? pointedAt : null;

  useLayoutEffect(() => void camera.reveal(openedOf(table, spots)), [choosing.opened?.id]);
  useLayoutEffect(() => void camera.follow(action), [view.version, choosing.isAsked]);
  useLayoutEffect(() => void (cursor && camera.reveal([cursor])), [cursor]);

  const nearestTo = (point) => leastBy(spots, (spot) => distance(spot, point));
  const handlers = useHandling(camera, (point) => distance(nearestTo(point), point) <= FURTHEST_TAP && open(table, nearestTo(point)));

  function onKeyDown(event) {
    if (event.key in DIRECTIONS) setPointedAt(cursor ? towards(spots, cursor, DIRECTIONS[event.key]) : (offersOf(table, action)[0] ?? action[0] ?? spots[0]));
    else if (cursor && ["Enter", " "].includes(event.key)) open(table, cursor);
    else return;
    event.preventDefault();
  }

  const button = (label, icon, onClick) => html`<button class="chip" data-repeats aria-label=${label} title=${label} onClick=${onClick}><${Icon} name=${icon} /></button>`;
  return html`<div class="dede-board">
    <div class="dede-window" role="application" tabindex="0" aria-label=${t("The board. The arrow keys choose a square, and Enter opens it.")}
      onKeyDown=${onKeyDown} onBlur=${() => setPointedAt(null)} ...${handlers}>
      <svg ref=${svg} aria-hidden="true">
        ${dragon}<${UnderSquares} table=${table} spots=${spots} />${squares}<${OverSquares} table=${table} spots=${spots} cursor=${cursor} />
      </svg>
    </div>
    <p class="unseen" aria-live="polite">${cursor?.name}</p>
    <div class="dede-tools">
      ${button(t("Zoom in"), "plus", () => camera.zoom(ZOOM_STEP))} ${button(t("Zoom out"), "minus", () => camera.zoom(1 / ZOOM_STEP))}
      ${button(t("Show the whole board"), "fit", () => camera.frame([]))} ${button(t("Show the action"), "target", () => camera.frame(action))}
      <${SharedButton} table=${table} />
    </div>
  </div>`;
}
