// The server's sentences, in which each card, piece, square and term can be opened.

import { html } from "../view.js";
import { labelOf, phraseText } from "../words.js";
import { kindThing, pieceThing, squareThing, termThing } from "./things.js";

/** A real button could not break across lines, and would leave its full stop behind. */
function Link({ table, thing, children }) {
  function open(event) {
    if (event.type === "keydown" && !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    table.choosing.open(thing);
  }
  return html`<span role="button" tabindex="0" class="inline" onClick=${open} onKeyDown=${open}>${children}</span>`;
}

/** @param {Table} table @param {Phrase} phrase */
function thingIn(table, { kind, tag, square }) {
  const found = tag && table.find(tag);
  if (found) return pieceThing(table, found.zone, found.seat, found.piece);
  if (square && table.game.squares.has(square)) return squareThing(square);
  return kind && table.game.kinds.has(kind) ? kindThing(kind) : null;
}

/** @param {{table: Table, phrases: Phrase[]}} props */
export function Phrases({ table, phrases }) {
  return phrases.map((phrase) => {
    const [thing, text] = [thingIn(table, phrase), phraseText(phrase, table.seats)];
    if (thing) return html`<${Link} table=${table} thing=${thing}>${text}<//>`;
    return phrase.seat === null ? text : html`<bdi>${text}</bdi>`;
  });
}

/** A word of the glossary or the catalogue. Any other is plain text. @param {{table: Table, term: string}} props */
export function TermLink({ table, term }) {
  const { terms, kinds } = table.game;
  const thing = terms.has(term) ? termThing(term) : kinds.has(term) && kindThing(term);
  return thing ? html`<${Link} table=${table} thing=${thing}>${labelOf(table.game, term)}<//>` : html`<span>${labelOf(table.game, term)}</span>`;
}

export const SquareLink = ({ table, square }) => html`<${Link} table=${table} thing=${squareThing(square)}>${table.game.squares.get(square).name}<//>`;
