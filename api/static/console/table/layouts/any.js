// Any game's table: the other seats, what is shared, and the viewer's own seat nearest.

import { html } from "../../view.js";
import { labelOf } from "../../words.js";
import { distinct } from "../things.js";
import { Cards, Counter, Pile, Plate } from "../zones.js";

const MOST_SHOWN_OPEN = 16;

/** @param {{table: Table, seat: number | null}} props */
function Holdings({ table, seat }) {
  const own = (items) => items.filter((item) => item.seat === seat);
  const isOpen = ({ name, pieces }) => pieces.length > 0 && distinct(pieces).length <= MOST_SHOWN_OPEN && !(name === "hand" && seat === table.near);
  return html`${own(table.view.counters).map(({ name }) => html`<${Counter} key=${name} table=${table} name=${name} seat=${seat} />`)}
    ${own(table.view.zones).map(
      (zone) => html`<${Pile} key=${zone.name} table=${table} zone=${zone.name} seat=${seat} />
        ${isOpen(zone) && html`<${Cards} table=${table} zone=${zone.name} seat=${seat} size="chip" />`}`,
    )}`;
}

/** @param {{table: Table}} props */
function AnyTable({ table }) {
  const side = (seat) => html`<${Plate} key=${seat} table=${table} seat=${seat}><${Holdings} table=${table} seat=${seat} /><//>`;
  const pending = ([name, value]) => html`<span class="badge">${labelOf(table.game, name)} <b>${typeof value === "string" ? value : JSON.stringify(value)}</b></span>`;
  return html`<div class="any-table">
    ${table.far.map(side)}
    <div class="row shared"><${Holdings} table=${table} seat=${null} />${Object.entries(table.view.pending ?? {}).map(pending)}</div>
    ${side(table.near)}
  </div>`;
}

/** @type {Layout} */
export const ANY_GAME = { Table: AnyTable };
