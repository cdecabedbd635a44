// How a square and a unit's crest are drawn, on the board and beside it. Each is about two units across, around the origin.

import { pathOf } from "../../../ui/icons.js";
import { html } from "../../../view.js";
import { lookOf } from "./looks.js";

const ROUND = html`<circle r="0.88" />`;
/** By family, so that colour is not all that tells a control from what it controls. */
const OUTLINES = {
  white: html`<rect x="-0.78" y="-0.78" width="1.56" height="1.56" rx="0.3" />`,
  black: html`<polygon points="-0.37,-0.88 0.37,-0.88 0.88,-0.37 0.88,0.37 0.37,0.88 -0.37,0.88 -0.88,0.37 -0.88,-0.37" />`,
  violet: html`<polygon points="0,-0.98 0.85,-0.49 0.85,0.49 0,0.98 -0.85,0.49 -0.85,-0.49" />`,
};

export const pointsOf = (squares) => squares.map(({ x, y }) => `${x},${y}`).join(" ");
export const placed = ({ x, y }) => `translate(${x} ${y})`;
export const glyph = (icon, size) => html`<path class="dede-glyph" d=${pathOf(icon)} transform="scale(${size / 24}) translate(-12 -12)" />`;

/** Scaled down from a usual size, since a browser may have a smallest font. */
const figure = (value, size) => html`<text dy="0.36em" font-size="24" transform="scale(${size / 24})">${value}</text>`;
const corner = (value, size) => html`<g class="dede-disc" data-paint="white" transform="translate(0.6 0.6)"><circle r=${size * 0.56} />${figure(value, size)}</g>`;

/** A die shows its faces. Any other square shows its picture, and in a corner its value. @param {Game} game @param {Square} square */
export function face(game, { kind, traits: { value, colour, species } }) {
  const { icon, tint } = lookOf(game.kinds.get(kind));
  if (kind === "die") return html`<g class="dede-disc" data-paint=${colour ?? tint}>${OUTLINES[tint]}${figure(value, 1)}</g>`;
  const picture = glyph(species ? lookOf(game.kinds.get(species)).icon : icon, 1.25);
  // Only the picture takes a people's colour, or the square would pass for one of its units.
  return html`<g class="dede-disc" data-paint=${tint}>
    ${OUTLINES[tint] ?? ROUND}${colour ? html`<g class="dede-coloured" data-people=${colour}>${picture}</g>` : picture}${value && corner(value, 0.68)}
  </g>`;
}

/** It takes its colour from the nearest `data-people`. @param {Table} table */
export function crest(table, { piece, number }) {
  const picture = glyph(lookOf(table.kind(piece.kind)).icon, 1.3);
  return html`<circle class="dede-crest" r="1" /><g class="dede-emblem" data-emblem=${piece.kind}>${picture}</g>${number > 0 && corner(number, 0.8)}`;
}

/** A shape as a picture among words. */
export const inline = (shape) => html`<svg class="dede-inline" viewBox="-1.12 -1.12 2.24 2.24" aria-hidden="true">${shape}</svg>`;
