// Game of Dragons: the rivals, then the lair and all else that is shared, then the viewer's own cards.

import { html } from "../../view.js";
import { titled } from "../../words.js";
import { Card, Gauge, NamePlate, Zone, namedIn } from "../pieces.js";

const TYPES = ["sand", "forest", "ice", "fire", "silver", "gold", "elemental", "gem", "fusion", "magic"];
const PILES = ["small", "large"].flatMap((size) => TYPES.map((type) => `${size}_${type}`));
const EMPTY_PILES_TO_END = 5;

// Which of a move's arguments mean a card of each zone.
const at = (index) => (args) => args[index];
const from = (index) => (args) => args.slice(index);
const ofSeat = (seat, index) => (args) => (args[index] === String(seat) ? args[index + 1] : []);
const RAISED = { raise: at(0), raise_with: at(1) };
const SOURCES = { raise_with: at(0), steal_with: at(0), look_with: at(0), exchange: at(0), draw_more: at(0) };
const PAID = { raise: from(1), raise_with: from(2), steal: from(2), steal_with: from(3), exchange: from(2), recruit: from(1), draw_more: from(1) };
const ownPlaces = { hand: PAID, dragons: PAID, heroes: SOURCES };
const rivalPlaces = (seat) => ({
  hand: { pick: at(0) },
  dragons: { steal: ofSeat(seat, 0), steal_with: ofSeat(seat, 1) },
  heroes: { assassinate: ofSeat(seat, 0), swap_wizard: ofSeat(seat, 0) },
});

function Dragon(props) {
  const { points } = props.table.kind(props.piece.kind).traits;
  return html`<${Card} figures=${[[points === 1 ? "point" : "points", points]]} ...${props} small heading=${titled(props.piece.kind)} />`;
}

function Hero(props) {
  const { tier } = props.table.kind(props.piece.kind).traits;
  return html`<${Card} ...${props} caption="${titled(tier)} hero" />`;
}

function Recruit(props) {
  return html`<${Card} ...${props} figures=${[["to recruit", props.table.kind(props.piece.kind).traits.price]]} />`;
}

function Lair({ table }) {
  const { pieces } = table.zone("lair");
  const piles = PILES.map((kind) => ({ kind, left: pieces.filter((piece) => piece.kind === kind).length }));
  const empty = piles.filter(({ left }) => left === 0).length;
  const names = namedIn(table, RAISED);
  return html`<div class="zone" data-zone="lair">
    <div class="row lair-heading">
      <h3>Lair</h3>
      <${Gauge} value=${empty} most=${EMPTY_PILES_TO_END} />
      <small>Empty piles: <b>${empty}</b>. The game ends at ${EMPTY_PILES_TO_END}.</small>
    </div>
    <div class="lair">
      ${piles.map(({ kind, left }) => {
        const figures = [["pts", table.kind(kind).traits.points], left ? ["left", left] : ["", "Empty"]];
        return html`<div key=${kind} class="pile ${left ? "" : "empty"}"><${Dragon} table=${table} piece=${{ kind }} names=${names} figures=${figures} /></div>`;
      })}
    </div>
  </div>`;
}

function Ruler({ table, seat }) {
  const places = seat === table.near ? ownPlaces : rivalPlaces(seat);
  const zone = (name, look) => html`<${Zone} table=${table} name=${name} seat=${seat} names=${namedIn(table, places[name])} ...${look} />`;
  return html`<section class="side ruler">
    <${NamePlate} table=${table} seat=${seat} counters=${["score"]} />
    <div class="zones">${zone("hand", { small: true })}${zone("dragons", { card: Dragon })}${zone("heroes", { card: Hero, small: seat !== table.near })}</div>
  </section>`;
}

export function DragonsTable({ table }) {
  const zone = (name, look) => html`<${Zone} table=${table} name=${name} names=${null} ...${look} />`;
  const ifAny = (name) => table.zone(name).size > 0 && zone(name, { card: Hero, folded: true });
  const tier = (name) => zone(`${name}_heroes`, { card: Recruit, names: namedIn(table, { recruit: at(0) }) });
  return html`<div class="rivals">${table.far.map((seat) => html`<${Ruler} key=${seat} table=${table} seat=${seat} />`)}</div>
    <section class="middle">
      <${Lair} table=${table} />
      <div class="zones dragons-offer">${tier("gold")}${tier("silver")}${zone("terrain", { names: () => "terrain" })}</div>
      <div class="zones">
        ${zone("deck")}
        ${zone("draft", { small: true, names: namedIn(table, { draw_draft: at(0) }) })}
        ${zone("discard", { small: true })}
        ${["gold_renewed", "silver_renewed", "removed_heroes"].map(ifAny)}
      </div>
    </section>
    <${Ruler} table=${table} seat=${table.near} />`;
}
