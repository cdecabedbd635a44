// Dédé le Dragon: a plate for each people above the board, and the viewer's units and cards below it.

import { t } from "../../../language.js";
import { Icon } from "../../../ui/icons.js";
import { html } from "../../../view.js";
import { namesOf } from "../../../words.js";
import { having, noMove } from "../../things.js";
import { Cards, Counter, Pile, Plate, SharedButton } from "../../zones.js";
import { Board } from "./board.js";
import { colourOf, dieName, lookOf } from "./looks.js";
import { unitsOf } from "./play.js";

/** @param {Table} table */
function alliesOf(table, seat) {
  const pairs = unitsOf(table).filter(({ piece }) => piece.marks.ally !== undefined).map((unit) => [unit.seat, Number(unit.piece.marks.ally)]);
  return pairs.filter((pair) => pair.includes(seat)).map((pair) => pair.find((other) => other !== seat));
}

/** @param {{table: Table, seat: number}} props */
function People({ table, seat }) {
  const [own, allies] = [{ table, seat }, alliesOf(table, seat)];
  return html`<${Plate} ...${own} tint=${colourOf(table, seat)}>
    <${Counter} ...${own} name="exits" icon="door" />
    <${Counter} ...${own} name="gold" icon="coin" />
    <${Pile} ...${own} zone="hand" icon="cards" unlessEmpty />
    <${Pile} ...${own} zone="commands" icon="scroll" unlessEmpty />
    <${Pile} ...${own} zone="bonuses" icon="star" unlessEmpty />
    ${table.counter("out", seat) > 0 && html`<span class="badge">${t("Out")}</span>`}
    ${allies.length > 0 && html`<span class="badge"><${Icon} name="link" /><bdi>${t("Allied with {names}", { names: namesOf(table.seats, allies) })}</bdi></span>`}
  <//>`;
}

/** @param {{table: Table}} props */
function DedeTable({ table }) {
  return html`<div class="dede">
    <div class="dede-peoples">
      ${[table.near, ...table.far].map((seat) => html`<${People} key=${seat} table=${table} seat=${seat} />`)}<${SharedButton} table=${table} />
    </div>
    <${Board} table=${table} />
  </div>`;
}

/** @param {{table: Table}} props */
function Hand({ table }) {
  const own = { table, seat: table.near };
  return html`<${Cards} ...${own} zone="board" size="chip" />
    <${Pile} ...${own} zone="reserve" unlessEmpty /><${Cards} ...${own} zone="reserve" size="chip" />
    <${Cards} ...${own} zone="hand" size="chip" />`;
}

/** @type {Layout} */
export const DEDE = {
  Table: DedeTable,
  Hand,
  lookOf,
  nameOf: dieName,
  figuresOf: () => [],
  states: { captive: "trap", frozen: "snow", bitten: "snake", drowsy: "sleep", moved: "check" },
  meaning(table, zone, seat, { kind, tag }) {
    if (tag) return having(tag);
    return seat === table.near && ["reserve", "hand", "eliminated"].includes(zone) ? having(kind) : noMove;
  },
};
