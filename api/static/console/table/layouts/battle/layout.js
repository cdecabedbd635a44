// Battle of the Generals: three lines a side, with the two fronts facing each other.

import { Icon } from "../../../ui/icons.js";
import { html } from "../../../view.js";
import { nameOf } from "../../../words.js";
import { opening } from "../../choosing.js";
import { among, having, noMove, placeId, zoneThing } from "../../things.js";
import { Tile } from "../../tiles.js";
import { Counter, Pile, Plate } from "../../zones.js";
import { Arrows } from "./arrows.js";
import { STATES, lookOf } from "./looks.js";
import { Phases } from "./phases.js";
import { Troop } from "./troop.js";

/** Each line's emblem stands in for its name where there is no room for that. */
const LINES = { front: "swords", back: "crown", plain: "dune" };
/** With more cards than these, a line on a phone drops its name, and then narrows its tiles. */
const [MOST_WITH_A_NAME, MOST_WIDE] = [3, 4];

const first = (args) => args[0];
const FROM_HAND = { deploy: first, equip: first, cast: first, discard: first };

/** @type {Layout["meaning"]} */
function meaning(table, zone, seat, { kind, tag }) {
  if (!tag) return zone === "hand" && seat === table.near ? among(FROM_HAND, kind) : noMove;
  const isEnemyGeneral = table.kind(kind).traits.type === "general" && seat !== table.near;
  return (move) => having(tag)(move) || (isEnemyGeneral && having("general")(move));
}

/** Both seats have a line of each name. A move means the mover's own, but telekinesis means its target's. */
const leadsTo = (table, seat, line) => ({ action, args }) => args.at(-1) === line && seat === (action === "shift" ? table.find(args[1])?.seat : table.near);

/** The ground lies under the whole line, so that a touch anywhere beside the cards picks it. @param {{table: Table, seat: number, line: string}} props */
function Line({ table, seat, line }) {
  const { pieces } = table.zone(line, seat);
  const crowd = (pieces.length > MOST_WIDE && "packed") || (pieces.length > MOST_WITH_A_NAME && "busy") || (pieces.length ? "few" : "none");
  const troop = (piece) => html`<${Troop} key=${piece.tag} table=${table} seat=${seat} line=${line} piece=${piece} mostSigns=${crowd === "few" ? 4 : 3} />`;
  return html`<div class="battle-line" data-zone=${line} data-seat=${seat} data-place=${placeId(line, seat)} data-crowd=${crowd}
    data-side=${seat === table.near ? "near" : "far"}>
    <button class="battle-ground" ...${opening(table, zoneThing(table, line, seat, leadsTo(table, seat, line)))}>
      <${Icon} name=${LINES[line]} /><span>${nameOf(table.game, line)}</span>
    </button>
    <div class="cards">${pieces.map(troop)}</div>
  </div>`;
}

/** @param {{table: Table, seat: number}} props */
function Army({ table, seat }) {
  const at = { table, seat };
  const rows = [
    ...Object.keys(LINES).map((line) => html`<${Line} key=${line} ...${at} line=${line} />`),
    html`<${Plate} key="plate" ...${at}>
      <${Counter} ...${at} name="life" icon="heart" />
      <${Counter} ...${at} name="gold" icon="coin" most=${table.counter("gold_max", seat)} />
      <${Pile} ...${at} zone="hand" icon="cards" names=${noMove} />
      <${Pile} ...${at} zone="reserve" icon="card" />
      <${Pile} ...${at} zone="graveyard" icon="tomb" />
      <${Pile} ...${at} zone="items" icon="chest" unlessEmpty />
      <${Counter} ...${at} name="war_chest" icon="chest" unlessZero />
      <${Counter} ...${at} name="failed_draws" icon="skull" unlessZero />
    <//>`,
  ];
  return seat === table.near ? rows : rows.reverse();
}

/** Between the fronts: the items that the dead have dropped, or else the course of the turn. @param {{table: Table}} props */
function Midfield({ table }) {
  const dropped = table.seats.flatMap(({ number: seat }) =>
    table.zone("items", seat).pieces.filter(({ marks }) => !table.find(marks.bearer)).map((piece) => ({ seat, piece })),
  );
  const item = (place) => html`<${Tile} key=${place.piece.tag} table=${table} zone="items" size="chip" ...${place} />`;
  return html`<div class="battle-midfield">${dropped.length ? dropped.map(item) : html`<${Phases} table=${table} />`}</div>`;
}

/** @type {Layout} */
export const BATTLE = {
  Table: ({ table }) => html`<div class="battle">
    <${Army} table=${table} seat=${table.far[0]} />
    <${Midfield} table=${table} />
    <${Army} table=${table} seat=${table.near} />
    ${table.view.pending?.target && html`<${Arrows} table=${table} />`}
  </div>`,
  lookOf,
  states: STATES,
  meaning,
};
