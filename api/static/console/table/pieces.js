// The parts that every layout is made of: cards, zones, counters and a seat's name plate.

import { html } from "../view.js";
import { seatName, titled } from "../words.js";

const FIGURES = ["cost", "points", "strength", "damage", "health", "life", "move"];
/** The traits that a game may tint its cards by. */
const FAMILIES = ["lesson_type", "clan", "element", "tier"];

export function markText([name, value]) {
  return value === true ? titled(name) : `${titled(name)} ${[value].flat().join(", ").replaceAll("_", " ")}`;
}

/** The attributes that make an element pickable, if some legal move names one of these words. */
export function pickable(table, ...words) {
  const { offers, follows, picked, pick } = table.picking;
  const word = words.find((each) => each && offers(each));
  if (!word) return null;
  return { "data-word": word, "data-follows": follows(word), "aria-pressed": picked.includes(word), onClick: () => pick(word) };
}

/**
 * A `names` for one zone, since the same kind may lie in several and a move means only one of them.
 * `places` maps an action to a function that gives those of its arguments which mean a card of this zone.
 */
export function namedIn(table, places) {
  const meant = new Set(table.moves.flatMap(({ action, args }) => places[action]?.(args) ?? []));
  return (piece) => (meant.has(piece.kind) ? piece.kind : null);
}

/**
 * `names` says what a move would call it: its "tag", its "kind", what a function makes of the piece, or nothing at all.
 * `figures` are `[label, value]` pairs; by default, the usual ones among its traits.
 */
export function Card({ table, piece, copies = 1, small = false, names = piece.tag ? "tag" : "kind", heading, caption, figures, marks, children }) {
  const { name, text, traits } = table.kind(piece.kind);
  const picking = names && pickable(table, typeof names === "function" ? names(piece) : piece[names]);
  const shown = figures ?? FIGURES.filter((each) => traits[each] !== undefined).map((each) => [each, traits[each]]);
  const family = FAMILIES.map((each) => traits[each]).find(Boolean);
  const Element = picking ? "button" : "div";
  return html`<${Element} class="card ${small ? "small" : ""}" data-kind=${piece.kind} data-type=${traits.type} data-family=${family} title=${small ? text : null} ...${picking}>
    <span class="card-name">${heading ?? name}${copies > 1 && html` <b class="copies">×${copies}</b>`}</span>
    ${caption && html`<span class="card-caption">${caption}</span>`}
    ${!small && text && html`<span class="card-text">${text}</span>`}
    ${children}
    ${(marks ?? Object.entries(piece.marks ?? {})).map((mark) => html`<span class="mark">${markText(mark)}</span>`)}
    <span class="figures">
      ${shown.map(([label, value]) => html`<span class="figure"><b>${value}</b> ${label}</span>`)}
      ${piece.tag && html`<span class="tag">${piece.tag}</span>`}
    </span>
  <//>`;
}

/** `[piece, copies]`, with identical pieces together. */
export function grouped(pieces) {
  const groups = new Map();
  for (const piece of pieces) {
    const key = piece.tag ?? piece.kind;
    groups.set(key, [piece, (groups.get(key)?.[1] ?? 0) + 1]);
  }
  return [...groups.values()];
}

/** A zone, with backs for what the viewer cannot see. `folded` keeps a long one, such as a discard, shut until it is asked for. */
export function Zone({ table, name, seat = null, label = titled(name), folded = false, card: Shown = Card, ...look }) {
  const { size, pieces } = table.zone(name, seat);
  const hidden = size - pieces.length;
  const cards = html`<div class="cards">
    ${grouped(pieces).map(([piece, copies]) => html`<${Shown} key=${piece.tag ?? piece.kind} table=${table} piece=${piece} copies=${copies} ...${look} />`)}
    ${hidden > 0 && html`<div class="card back" role="img" aria-label="${hidden} face down"><b>${hidden}</b></div>`}
    ${size === 0 && html`<div class="vacancy">Empty</div>`}
  </div>`;
  const heading = html`${label} <span class="size">${size}</span>`;
  return folded && pieces.length
    ? html`<details class="zone" data-zone=${name} data-seat=${seat}><summary>${heading}</summary>${cards}</details>`
    : html`<div class="zone" data-zone=${name} data-seat=${seat}><h3>${heading}</h3>${cards}</div>`;
}

/** A bar for a figure that is also given in words. */
export function Gauge({ value, most }) {
  return html`<span class="gauge" aria-hidden="true"><span style=${{ width: `${(100 * Math.min(Math.max(value, 0), most)) / most}%` }} /></span>`;
}

export function Counters({ table, seat = null, names }) {
  const counters = table.view.counters.filter((counter) => counter.seat === seat && (!names || names.includes(counter.name)));
  return counters.map(({ name, value }) => html`<span class="badge">${titled(name)} <b>${value}</b></span>`);
}

export function NamePlate({ table, seat, counters, children }) {
  const holder = table.seats[seat];
  return html`<div class="row name-plate">
    <h2><bdi>${seatName(holder)}</bdi></h2>
    ${table.view.toAct.includes(seat) && html`<span class="badge to-act">▶ To act</span>`}
    ${holder.conceded && html`<span class="badge">Conceded</span>`}
    <${Counters} table=${table} seat=${seat} names=${counters} />
    ${children}
  </div>`;
}
