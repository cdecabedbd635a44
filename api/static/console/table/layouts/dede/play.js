// What changes on Dédé's board with each move. The last path and the glow of an offer lie under the squares, so as to hide none.

import { prefersStillness } from "../../../preferences.js";
import { html, useLayoutEffect, useRef } from "../../../view.js";
import { statesOf } from "../../tiles.js";
import { busyTags } from "./focus.js";
import { distance } from "./geometry.js";
import { colourOf } from "./looks.js";
import { crest, glyph, placed, pointsOf } from "./shapes.js";
import { offersOf } from "./spots.js";
import { walkOf } from "./units.js";

/** @typedef {import("./types.js").Spot} Spot */

const MS_FOR_A_STEP = 130;
const LONGEST_WALK_MS = 1100;
/** From the middle of a square to where a token's point touches it. */
const RIM = 0.75;

const isSquare = (spot) => !spot.unit && !spot.sign;
const badge = (icon, paint, at) => html`<g class="dede-disc" data-paint=${paint} transform=${placed(at)}><circle r="0.52" />${glyph(icon, 0.72)}</g>`;

/** Whether the label of a stop there names a rival who stands there, which the server does for an attack. @param {Table} table */
function startsAFight(table, spots, { square }) {
  const rivals = spots.filter((spot) => spot.square === square && spot.unit && spot.unit.seat !== table.near).map(({ unit }) => unit.piece.tag);
  const names = ({ action, args, phrases }) => action === "stop" && args.includes(square.key) && phrases.some(({ tag }) => rivals.includes(tag));
  return table.choosing.offers({ id: "attack", names });
}

/** A wedge from a token to its square, which is at the origin. */
function pointer(spot) {
  const length = distance(spot, spot.square);
  const degrees = (Math.atan2(spot.y - spot.square.y, spot.x - spot.square.x) * 180) / Math.PI;
  return html`<path class="dede-pointer" d="M${RIM} 0L${length - 0.4} 0.6V-0.6Z" transform="rotate(${degrees})" />`;
}
const offsetOf = ({ x, y, square }) => placed({ x: x - square.x, y: y - square.y });

/** @param {{table: Table, spot: Spot, isOffered: boolean}} props */
function Unit({ table, spot, isOffered }) {
  const [element, { seat, piece, square }] = [useRef(), spot.unit];
  const at = ({ x, y }) => `translate(${x}px, ${y}px)`;
  useLayoutEffect(() => {
    const walk = table.isStep && !prefersStillness() ? walkOf(table, piece.tag) : [];
    const way = walk.at(-1) === square ? walk : [...walk, square];
    if (walk.length) element.current.animate(way.map((each) => ({ transform: at(each) })), Math.min(way.length * MS_FOR_A_STEP, LONGEST_WALK_MS));
  }, [table.view.version]);
  const [state] = statesOf(table, piece).find(([mark]) => mark !== "moved") ?? [];
  const glow = isOffered ? "offer" : busyTags(table).includes(piece.tag) && "busy";
  return html`<g class="dede-unit" ref=${element} data-people=${colourOf(table, seat)} style=${{ transform: at(square) }}>
    ${glow && html`<circle class="dede-glow" data-glow=${glow} r="1.42" transform=${offsetOf(spot)} />`}
    ${pointer(spot)}
    <g data-tag=${piece.tag} transform=${offsetOf(spot)}>${crest(table, spot.unit)}${state && badge(table.layout.states[state], "black", { x: -0.7, y: -0.7 })}</g>
  </g>`;
}

const sign = (spot) => html`<g class="dede-sign" data-paint="white" data-people=${spot.people} transform=${placed(spot.square)}>
  ${pointer(spot)}
  <g transform=${offsetOf(spot)}><rect class="dede-crest" x="-0.72" y="-0.72" width="1.44" height="1.44" rx="0.2" transform="rotate(45)" />${glyph(spot.sign, 1.1)}</g>
</g>`;

/** @param {{table: Table, spots: Spot[]}} props */
export function UnderSquares({ table, spots }) {
  const glow = (spot) => html`<circle class="dede-glow" data-glow=${startsAFight(table, spots, spot) ? "fight" : "offer"} data-at=${spot.square.key} r="1.35" transform=${placed(spot)} />`;
  return html`<g><polyline class="dede-trail" points=${pointsOf(walkOf(table))} />${offersOf(table, spots).filter(isSquare).map(glow)}</g>`;
}

/** @param {{table: Table, spots: Spot[], cursor: Spot | null}} props */
export function OverSquares({ table, spots, cursor }) {
  const offers = offersOf(table, spots);
  const fights = offers.filter((spot) => isSquare(spot) && startsAFight(table, spots, spot));
  // The furthest from its square first, so that its pointer passes under the others.
  const units = spots.filter(({ unit }) => unit).sort((a, b) => distance(b, b.square) - distance(a, a.square));
  const ring = (kind) => (spot) => html`<circle class=${kind} r="1.25" transform=${placed(spot)} />`;
  return html`<g>${spots.filter((spot) => spot.sign).map(sign)}</g>
    <g>${units.map((spot) => html`<${Unit} key=${spot.unit.piece.tag} table=${table} spot=${spot} isOffered=${offers.includes(spot)} />`)}</g>
    <g>${spots.filter(({ thing }) => table.choosing.has(thing)).map(ring("dede-opened"))}${cursor && ring("dede-cursor")(cursor)}</g>
    <g>${fights.map(({ x, y }) => badge("swords", "red", { x: x - 0.8, y: y + 0.8 }))}</g>`;
}
