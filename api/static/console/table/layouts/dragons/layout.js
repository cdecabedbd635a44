// Game of Dragons: the rivals, then the lair and all else that is shared, then the viewer's own dragons and heroes.

import { t } from "../../../language.js";
import { html } from "../../../view.js";
import { seatName } from "../../../words.js";
import { opening } from "../../choosing.js";
import { Changing } from "../../figures.js";
import { noMove, placeId, termThing } from "../../things.js";
import { Tile } from "../../tiles.js";
import { Cards, Pile, SharedButton } from "../../zones.js";
import { lookOf } from "./looks.js";
import { meaning } from "./meaning.js";
import { Ruler } from "./ruler.js";

/** Each kind of dragon, with how many are left in the lair. @param {Table} table */
function lairPiles(table) {
  const { pieces } = table.zone("lair");
  const dragons = [...table.game.kinds.values()].filter(({ traits }) => traits.type === "dragon");
  return dragons.map(({ kind }) => ({ kind, copies: pieces.filter((piece) => piece.kind === kind).length }));
}

/** Every pile keeps its place, empty or not. @param {{table: Table}} props */
function Lair({ table }) {
  return html`<div class="lair" data-zone="lair" data-place=${placeId("lair", null)}>
    ${lairPiles(table).map(({ kind, copies }) => html`<${Tile} key=${kind} table=${table} zone="lair" piece=${{ kind }} copies=${copies} size="card" />`)}
  </div>`;
}

/** How near the end is. It opens the rule that says when that comes. @param {{table: Table}} props */
function EmptyPiles({ table }) {
  const empty = lairPiles(table).filter(({ copies }) => !copies).length;
  return html`<button class="chip empty-piles" ...${opening(table, termThing("five_empty_piles"))}>${t("Empty piles")} <${Changing} table=${table} value=${empty} /></button>`;
}

/** The heroes for hire, and the terrain. A hero's glossary entry stands in for its text, as only that has its price. @param {{table: Table}} props */
function Offer({ table }) {
  const priced = { ...table, kind: (id) => ({ ...table.kind(id), text: table.game.terms.get(id).text }) };
  return html`<div class="dragons-offer">
    ${["gold_heroes", "silver_heroes"].map((zone) => html`<${Cards} key=${zone} table=${priced} zone=${zone} size="card" />`)}
    <${Cards} table=${table} zone="terrain" size="card" />
  </div>`;
}

/** The deck lies beside the draft, as a turn starts with a choice between them. @param {{table: Table}} props */
function Supply({ table }) {
  return html`<div class="dragons-supply">
    <${Pile} table=${table} zone="deck" names=${({ action }) => ["draw_deck", "draw_more"].includes(action)} />
    <div class="dragons-draft"><${Pile} table=${table} zone="draft" names=${noMove} /><${Cards} table=${table} zone="draft" size="chip" /></div>
    <div class="dragons-rest"><${EmptyPiles} table=${table} /><${Pile} table=${table} zone="discard" /><${SharedButton} table=${table} /></div>
  </div>`;
}

/** @param {{table: Table}} props */
function DragonsTable({ table }) {
  const ruler = (seat) => html`<${Ruler} key=${seat} table=${table} seat=${seat} />`;
  return html`<div class="dragons">
    <div class="rivals">${table.far.map(ruler)}</div>
    <${Lair} table=${table} />
    <${Offer} table=${table} />
    <${Supply} table=${table} />
    ${ruler(table.near)}
  </div>`;
}

/** While a card is being taken from a rival, their hand takes the place of the viewer's. @param {{table: Table}} props */
function Hand({ table }) {
  const isPicking = table.view.phase === "picking" && table.choosing.isAsked;
  const seat = isPicking ? table.view.pending.victim : table.near;
  return html`<div class="dragons-hand">
    ${seat !== table.near && html`<bdi>${seatName(table.seats[seat])}</bdi>`}<${Cards} table=${table} zone="hand" seat=${seat} />
  </div>`;
}

/** @type {Layout} */
export const DRAGONS = { Table: DragonsTable, Hand, lookOf, states: { used: "check" }, meaning };
