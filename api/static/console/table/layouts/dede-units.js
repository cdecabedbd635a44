// Dédé's units: who they are, and the token that stands for each.

import { html } from "../../view.js";
import { seatName } from "../../words.js";

const diamond = (letter) => ({ outline: "M0-1.85 1.85 0 0 1.85-1.85 0Z", letter });

export const TOKENS = {
  chief: { outline: "M-1.3 1.25-1.65-1.5-.7-.8 0-1.9.7-.8 1.65-1.5 1.3 1.25Z" },
  pawn: { outline: "M-1.25-1.15Q0-1.65 1.25-1.15V.2Q1.2 1.15 0 1.65Q-1.2 1.15-1.25.2Z" },
  unicorn: diamond("U"),
  pegasus: diamond("P"),
  centaur: diamond("C"),
  chimera: diamond("X"),
};

export const colourOf = (table, seat) => table.zone("colour", seat).pieces[0]?.kind;

export function unitsOf(table) {
  return table.seats.flatMap((_, seat) => table.zone("board", seat).pieces.map((piece) => ({ ...piece, seat })));
}

export const unitName = (table, { seat, kind, tag }) => `${seatName(table.seats[seat])}’s ${table.kind(kind).name} (${tag})`;

/** The first letter of a seat's name, or the seat's number where two names start alike, as bots' do. */
export function initialOf(table, seat) {
  const initials = table.seats.map((holder) => [...seatName(holder)][0].toUpperCase());
  const isShared = initials.filter((initial) => initial === initials[seat]).length > 1;
  return isShared || /\d/.test(initials[seat]) ? String(seat + 1) : initials[seat];
}

export function token(kind, colour, initial = "") {
  const { outline, letter = "" } = TOKENS[kind];
  return html`<g class="dede-token" data-colour=${colour}>
    <path class="halo" d=${outline} /><path d=${outline} />
    <text dy="0.38em" font-size=${letter ? 1.15 : 1.7}>${letter}${letter ? initial.toLowerCase() : initial}</text>
  </g>`;
}

export const icon = (drawing, radius = 2.1) =>
  html`<svg class="dede-icon" viewBox="${-radius} ${-radius} ${2 * radius} ${2 * radius}" aria-hidden="true">${drawing}</svg>`;
