// The viewer's own things: each unit as it looks on the board with the square that it holds, then the reserve and the secret cards.

import { Icon } from "../../../ui/icons.js";
import { html } from "../../../view.js";
import { labelOf, nameOf } from "../../../words.js";
import { opening } from "../../choosing.js";
import { distinct, pieceThing, placeId } from "../../things.js";
import { Tile, statesOf } from "../../tiles.js";
import { Cards } from "../../zones.js";
import { colourOf } from "./looks.js";
import { crest, face, inline } from "./shapes.js";
import { unitName, unitsOfSeat } from "./units.js";

/** @param {{table: Table, unit: import("./types.js").Unit}} props */
function UnitChip({ table, unit }) {
  const { seat, piece, square } = unit;
  const states = statesOf(table, piece).map(([mark]) => mark);
  return html`<button class="chip dede-own" data-people=${colourOf(table, seat)} data-kind=${piece.kind} data-piece=${piece.tag} ...${opening(table, pieceThing(table, "board", seat, piece))}>
    <span class="unseen">${[unitName(table, unit), square.name, ...states.map((mark) => labelOf(table.game, mark))].join(", ")}</span>
    ${inline(crest(table, unit))}<span class="name" aria-hidden="true">${table.kind(piece.kind).name}</span>${inline(face(table.game, square))}
    ${states.map((mark) => html`<${Icon} name=${table.layout.states[mark]} />`)}
  </button>`;
}

/** @param {{table: Table}} props */
export function Strip({ table }) {
  const own = { table, seat: table.inHand, size: "chip" };
  const waiting = ([piece, copies]) => html`<${Tile} key=${piece.kind} ...${own} zone="reserve" piece=${piece} copies=${copies} signs=${[["egg", nameOf(table.game, "reserve")]]} />`;
  return html`<div class="cards dede-units" data-place=${placeId("board", table.inHand)}>
      ${unitsOfSeat(table, table.inHand).map((unit) => html`<${UnitChip} key=${unit.piece.tag} table=${table} unit=${unit} />`)}
    </div>
    <div class="cards dede-reserve" data-place=${placeId("reserve", table.inHand)}>${distinct(table.zone("reserve", table.inHand).pieces).map(waiting)}</div>
    <${Cards} ...${own} zone="hand" />`;
}
