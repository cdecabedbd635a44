// Any game's table: the other seats, what is shared, and the viewer's own seat nearest.

import { html } from "../../view.js";
import { Counters, NamePlate, Zone, markText } from "../pieces.js";

const MOST_SHOWN_OPEN = 16;

function Zones({ table, seat }) {
  const zones = table.view.zones.filter((zone) => zone.seat === seat);
  const isLong = ({ pieces }) => new Set(pieces.map((piece) => piece.tag ?? piece.kind)).size > MOST_SHOWN_OPEN;
  return html`<div class="zones">${zones.map((zone) => html`<${Zone} table=${table} name=${zone.name} seat=${seat} folded=${isLong(zone)} />`)}</div>`;
}

export function AnyTable({ table }) {
  const side = (seat) => html`<section class="side"><${NamePlate} table=${table} seat=${seat} /><${Zones} table=${table} seat=${seat} /></section>`;
  const pending = Object.entries(table.view.pending ?? {}).map(([name, value]) => [name, value?.constructor === Object ? JSON.stringify(value) : value]);
  return html`${table.far.map(side)}
    <section class="middle">
      <div class="row"><${Counters} table=${table} />${pending.map((item) => html`<span class="badge">${markText(item)}</span>`)}</div>
      <${Zones} table=${table} seat=${null} />
    </section>
    ${side(table.near)}`;
}
