// Dédé le Dragon: a plate for each people above the board, and the viewer's units and cards below it.

import { html } from "../../../view.js";
import { having, noMove } from "../../things.js";
import { Board } from "./board.js";
import { JAWS } from "./drawings.js";
import { dieName, lookOf } from "./looks.js";
import { Peoples } from "./peoples.js";
import { Strip } from "./strip.js";

/** @param {{table: Table}} props */
function DedeTable({ table }) {
  return html`<div class="dede"><${Peoples} table=${table} /><${Board} table=${table} /></div>`;
}

/** @type {Layout} */
export const DEDE = {
  Table: DedeTable,
  Hand: Strip,
  lookOf,
  nameOf: dieName,
  figuresOf: () => [],
  states: { captive: JAWS, frozen: "snow", bitten: "snake", drowsy: "sleep", moved: "check" },
  meaning(table, zone, seat, { kind, tag }) {
    if (tag) return having(tag);
    return seat === table.near && ["reserve", "hand", "eliminated"].includes(zone) ? having(kind) : noMove;
  },
};
