// Dédé's board in a window that zooms, scrolls and follows the action.

import { html, useEffect, useMemo, useRef, useState } from "../../view.js";
import { CANVAS, drawDragon } from "./dede-dragon.js";
import { focusOf, Play } from "./dede-play.js";

/** Widths of the board, in widths of its window. */
const ZOOMS = [1, 1.5, 2.25, 3, 4, 5.5];
/** On a phone, the level at which a finger can hit a square. */
const PHONE_LEVEL = 4;

function centreOn(frame, squares) {
  const scale = frame.scrollWidth / CANVAS.width;
  const middle = (axis) => {
    const values = squares.map((square) => square[axis]);
    return ((Math.min(...values) + Math.max(...values)) / 2 - CANVAS[axis]) * scale;
  };
  frame.scrollTo(middle("x") - frame.clientWidth / 2, middle("y") - frame.clientHeight / 2);
}

export function Board({ table, children }) {
  const { game } = table;
  const squares = useMemo(() => new Map(game.board.map((square) => [square.key, square])), [game.board]);
  // Preact skips a node that it has already rendered, so a move costs nothing here.
  const dragon = useMemo(() => drawDragon(game, squares), [squares]);
  const [level, setLevel] = useState(() => (matchMedia("(max-width: 40rem)").matches ? PHONE_LEVEL : 0));

  const [frame, followed] = [useRef(), useRef(["crossroads"])];
  const focus = focusOf(table, squares);
  useEffect(() => {
    if (focus.length) followed.current = focus;
    // An observer reports once at the start, and again on each zoom or turn of the phone.
    const observer = new ResizeObserver(() => frame.current && centreOn(frame.current, followed.current.map((key) => squares.get(key))));
    observer.observe(frame.current.firstElementChild);
    return () => observer.disconnect();
  }, [focus.join()]);

  return html`<div class="dede-heading">
      <div class="row grow">${children}</div>
      <div class="dede-zoom" role="group" aria-label="Zoom">
        <button aria-label="Zoom out" disabled=${level === 0} onClick=${() => setLevel(level - 1)}>−</button>
        <button disabled=${level === 0} onClick=${() => setLevel(0)}>Fit</button>
        <button aria-label="Zoom in" disabled=${level === ZOOMS.length - 1} onClick=${() => setLevel(level + 1)}>+</button>
      </div>
    </div>
    <div class="dede-frame" ref=${frame} tabindex="0" role="region" aria-label="Board">
      <div class="dede-canvas" style=${{ width: `${100 * ZOOMS[level]}%` }}>${dragon}<${Play} table=${table} squares=${squares} /></div>
    </div>`;
}
