// A card or piece on the table: its picture, its name and its figures. Its text is one touch away.

import { Icon } from "../ui/icons.js";
import { html } from "../view.js";
import { labelOf } from "../words.js";
import { opening } from "./choosing.js";
import { FigureMark, figureText, figuresOf } from "./figures.js";
import { pieceThing } from "./things.js";

const TINTS = ["red", "orange", "yellow", "green", "teal", "blue", "violet", "pink"];

/** With no layout to say otherwise, a kind at least keeps one colour. @param {Table} table @returns {Look} */
export function lookOf(table, kind) {
  const sum = [...kind].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return table.layout.lookOf?.(table.kind(kind)) ?? { icon: "card", tint: TINTS[sum % TINTS.length] };
}

/** Its states that are worth showing, each as `[mark, value]`. @param {Table} table @param {Piece} piece */
export function statesOf({ layout: { states } }, piece) {
  return Object.entries(piece.marks ?? {}).filter(([mark]) => !states || mark in states);
}

/**
 * `size` is "chip", "tile" or "card", which also has room for text on a wide screen.
 * `signs` are `[icon, meaning]` besides those of its states.
 * @param {{table: Table, zone: string, seat?: number, piece: Piece, copies?: number, size?: string, signs?: string[][], role?: string}} props
 */
export function Tile({ table, zone, seat = null, piece, copies = 1, size = "tile", signs = [], role }) {
  const [{ name, text }, { icon, tint }] = [table.kind(piece.kind), lookOf(table, piece.kind)];
  const [thing, figures] = [pieceThing(table, zone, seat, piece), figuresOf(table, piece)];
  const allSigns = [...statesOf(table, piece).map(([mark]) => [table.layout.states?.[mark] ?? "star", labelOf(table.game, mark)]), ...signs];
  const said = [copies === 1 ? name : `${name} ×${copies}`, ...figures.map((figure) => figureText(table, figure)), ...allSigns.map(([, meaning]) => meaning)];
  return html`<button class="tile" data-size=${size} data-tint=${tint} data-kind=${piece.kind} data-piece=${thing.id} data-role=${role}
    data-empty=${copies === 0 || null} ...${opening(table, thing)}>
    <span class="unseen">${said.join(", ")}</span>
    <span class="picture"><${Icon} name=${icon} /></span>
    <span class="name" aria-hidden="true">${name}</span>
    ${size === "card" && html`<span class="text" aria-hidden="true">${text}</span>`}
    <span class="figures" aria-hidden="true">${figures.map((figure) => html`<${FigureMark} key=${figure[0]} table=${table} figure=${figure} />`)}</span>
    ${copies !== 1 && html`<span class="copies" aria-hidden="true">×${copies}</span>`}
    ${allSigns.length > 0 && html`<span class="signs">${allSigns.map(([sign]) => html`<${Icon} name=${sign} />`)}</span>`}
  </button>`;
}
