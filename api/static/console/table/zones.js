// Zones, counters and name plates: the parts that every layout is made of.

import { t } from "../language.js";
import { Icon } from "../ui/icons.js";
import { html } from "../view.js";
import { nameOf, seatName } from "../words.js";
import { opening } from "./choosing.js";
import { Changing } from "./figures.js";
import { distinct, placeId, seatThing, termThing, zoneThing } from "./things.js";
import { Tile } from "./tiles.js";

/** The pieces of a zone that the viewer can see. @param {{table: Table, zone: string, seat?: number, size?: string}} props */
export function Cards({ table, zone, seat = null, size = "tile" }) {
  return html`<div class="cards" data-zone=${zone} data-seat=${seat} data-place=${placeId(zone, seat)}>
    ${distinct(table.zone(zone, seat).pieces).map(
      ([piece, copies]) => html`<${Tile} key=${piece.tag ?? piece.kind} table=${table} zone=${zone} seat=${seat} piece=${piece} copies=${copies} size=${size} />`,
    )}
  </div>`;
}

/** A name and a number that open something. With an icon, the name shows only where there is room. */
function Chip({ table, thing, icon, name, value, most = null, ...attributes }) {
  return html`<button class="chip" ...${opening(table, thing)} ...${attributes}>
    <span class="unseen">${name} ${value}${most !== null && `/${most}`}</span>
    ${icon && html`<${Icon} name=${icon} />`}<span class=${icon ? "roomy" : ""} aria-hidden="true">${name}</span>
    <span aria-hidden="true"><${Changing} table=${table} value=${value} />${most !== null && `/${most}`}</span>
  </button>`;
}

/** A zone as one small button with its size. `names` says which moves are about the zone itself, such as drawing from it. */
export function Pile({ table, zone, seat = null, icon = null, names = null, unlessEmpty = false }) {
  const { size } = table.zone(zone, seat);
  if (unlessEmpty && !size) return null;
  return html`<${Chip} table=${table} thing=${zoneThing(table, zone, seat, names)} icon=${icon} name=${nameOf(table.game, zone)} value=${size}
    data-pile=${zone} data-seat=${seat} data-place=${placeId(zone, seat)} />`;
}

export function Counter({ table, name, seat = null, icon = null, most = null, unlessZero = false }) {
  const value = table.counter(name, seat);
  if (unlessZero && !value) return null;
  const thing = { ...termThing(name), id: `counter ${placeId(name, seat)}` };
  return html`<${Chip} table=${table} thing=${thing} icon=${icon} name=${nameOf(table.game, name)} value=${value} most=${most} data-counter=${name} />`;
}

/** A seat's name, which opens all that it has, and whatever of that a layout puts beside it. */
export function Plate({ table, seat, tint = null, children }) {
  const [holder, isToAct] = [table.seats[seat], table.view.toAct.includes(seat)];
  return html`<div class="plate ${isToAct ? "to-act" : ""}" data-seat=${seat} data-tint=${tint}>
    <button class="holder" ...${opening(table, seatThing(seat))}>
      ${isToAct && html`<span role="img" aria-label=${t("To play")}><${Icon} name="play" /></span>`}<bdi>${seatName(holder)}</bdi>
    </button>
    ${holder.conceded && html`<span class="badge">${t("Out")}</span>`}
    ${children}
  </div>`;
}

/** Opens every zone and counter that is shared. */
export function SharedButton({ table }) {
  return html`<button class="chip" aria-label=${t("The rest of the table")} ...${opening(table, seatThing(null))}>…</button>`;
}
