// Wizard Duel: two sides facing, with their creatures nearest each other and their decks as life.

import { html } from "../../../view.js";
import { among, distinct, having, noMove, pieceThing, placeId } from "../../things.js";
import { Tile } from "../../tiles.js";
import { Cards, Counter, Pile, Plate } from "../../zones.js";
import { lookOf } from "./looks.js";

const [first, second] = [(args) => args[0], (args) => args[1]];
const OWN = { hand: { play_lesson: first, play_creature: first, play_spell: first }, discard: { pick: first } };
const TARGETED = { play_spell: second };
const [draws, aimsAtOpponent] = [(move) => move.action === "draw_card", among(TARGETED, "opponent")];

/** @type {Layout["meaning"]} */
function meaning(table, zone, seat, { kind, tag }) {
  if (tag) return having(tag);
  if (seat === table.near) return among(OWN[zone] ?? {}, kind);
  return zone === "lessons" ? among(TARGETED, kind) : noMove;
}

/** The deck, with a bar for how much of the seat's cards are still in it. @param {{table: Table, seat: number}} props */
function Life({ table, seat }) {
  const owned = table.view.zones.filter((zone) => zone.seat === seat && zone.name !== "wizard").reduce((sum, { size }) => sum + size, 0);
  return html`<div class="duel-life">
    <${Pile} table=${table} seat=${seat} zone="deck" icon="heart" names=${seat === table.near ? draws : aimsAtOpponent} />
    <progress aria-hidden="true" max=${owned} value=${table.zone("deck", seat).size} />
  </div>`;
}

/** @param {{table: Table, seat: number}} props */
function Side({ table, seat }) {
  const at = { table, seat };
  return html`<div class="duel-side" data-side=${seat === table.near ? "near" : "far"}>
    <${Plate} ...${at}>
      <${Pile} ...${at} zone="hand" icon="cards" names=${noMove} />
      <${Pile} ...${at} zone="discard" icon="tomb" />
      <${Counter} ...${at} name="actions_left" icon="bolt" unlessZero />
    <//>
    <${Cards} ...${at} zone="wizard" />
    <${Life} ...${at} />
    <div class="duel-school"><${Pile} ...${at} zone="lessons" /><${Cards} ...${at} zone="lessons" size="chip" /></div>
    <div class="duel-field"><${Cards} ...${at} zone="creatures" /><${Cards} ...${at} zone="resolving" /></div>
  </div>`;
}

/** Cheapest first. While cards are being picked from the discard, those on offer take the hand's place. @param {{table: Table}} props */
function Hand({ table }) {
  const [seat, isPicking] = [table.near, table.view.phase === "picking" && table.choosing.isAsked];
  const zone = isPicking ? "discard" : "hand";
  const cost = (piece) => table.kind(piece.kind).traits.cost ?? 0;
  const shown = distinct(table.zone(zone, seat).pieces).filter(([piece]) => !isPicking || table.choosing.offers(pieceThing(table, zone, seat, piece)));
  return html`<div class="cards duel-hand" data-zone=${zone} data-seat=${seat} data-place=${placeId(zone, seat)}>
    ${shown
      .toSorted(([a], [b]) => cost(a) - cost(b))
      .map(([piece, copies]) => html`<${Tile} key=${piece.kind} table=${table} zone=${zone} seat=${seat} piece=${piece} copies=${copies} size="card" />`)}
  </div>`;
}

/** @type {Layout} */
export const DUEL = {
  Table: ({ table }) => html`<div class="duel"><${Side} table=${table} seat=${table.far[0]} /><${Side} table=${table} seat=${table.near} /></div>`,
  Hand,
  lookOf,
  states: {},
  meaning,
};
