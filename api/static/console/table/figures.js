// Numbers on the table. One that has just changed shows by how much.

import { Icon } from "../ui/icons.js";
import { html, useRef } from "../view.js";
import { labelOf } from "../words.js";

const ICONS = { cost: "coin", damage: "sword", strength: "sword", health: "heart", life: "heart", points: "star", move: "boot" };
const USUAL = Object.keys(ICONS);

/** A piece's figures as they stand, or else as they are printed. @param {Table} table @param {Piece} piece @returns {Figure[]} */
export function figuresOf(table, piece) {
  const kind = table.kind(piece.kind);
  if (table.layout.figuresOf) return table.layout.figuresOf(piece, kind);
  const values = piece.figures ?? kind.traits;
  return USUAL.filter((key) => typeof values[key] === "number").map((key) =>
    `${key}_left` in values ? [key, values[`${key}_left`], values[key]] : [key, values[key]],
  );
}

/** @param {Table} table @param {Figure} figure */
export const figureText = (table, [key, value, most]) => `${labelOf(table.game, key)} ${value}${most === undefined ? "" : `/${most}`}`;

/** @param {{table: Table, value: number}} props */
export function Changing({ table: { view, isStep }, value }) {
  const seen = useRef({ version: view.version, value, change: 0 });
  if (seen.current.version !== view.version) seen.current = { version: view.version, value, change: isStep ? value - seen.current.value : 0 };
  const { change } = seen.current;
  return html`<b class="changing">
    ${value}${change !== 0 && html`<span key=${view.version} class="change ${change < 0 ? "loss" : "gain"}" aria-hidden="true" data-by="${change < 0 ? "−" : "+"}${Math.abs(change)}" />`}
  </b>`;
}

/** @param {{table: Table, figure: Figure}} props */
export function FigureMark({ table, figure: [key, value, most] }) {
  return html`<span class="figure ${value < most ? "hurt" : ""}" data-figure=${key}><${Icon} name=${ICONS[key] ?? "star"} /><${Changing} table=${table} value=${value} /></span>`;
}
