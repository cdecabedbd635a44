// One seat of Game of Dragons. What it owns grows all game, so the more it has, the less is said of each card.

import { store, useStore } from "../../../store.js";
import { html } from "../../../view.js";
import { distinct, noMove } from "../../things.js";
import { Cards, Counter, Pile, Plate } from "../../zones.js";

/** styles/dragons.css has the same width. */
const narrow = matchMedia("(max-width: 48rem)");
const isNarrow = store(narrow.matches);
narrow.addEventListener("change", () => isNarrow.set(narrow.matches));

/** Widths in pixels, near enough. `start` is that of the name, score and hand. Up to `fewRivals`, each has two lines. */
const NARROW = { line: 376, start: 142, dragon: 26, copies: 17, hero: 29, letter: 7.5, pile: 40, fewRivals: 2 };
const WIDE = { line: 940, start: 290, dragon: 64, copies: 23, hero: 33, letter: 8, pile: 105, fewRivals: 3 };

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** The fullest way to show a seat's cards that fits. A zone that is "folded" is one pile, which opens them all. */
function detailFor(table, seat, widths) {
  const [dragons, heroes] = ["dragons", "heroes"].map((zone) => distinct(table.zone(zone, seat).pieces));
  const width = (cards, each) => sum(cards.map(([, copies]) => each + (copies > 1 ? widths.copies : 0)));
  const [ofDragons, ofHeroes] = [width(dragons, widths.dragon), width(heroes, widths.hero)];
  const ofNames = sum(heroes.map(([{ kind }]) => table.kind(kind).name.length * widths.letter));
  const hasTwoLines = seat === table.near || table.far.length <= widths.fewRivals;
  // A line that wraps leaves a gap at its end.
  const room = widths.line * (hasTwoLines ? 1.78 : 1) - widths.start;
  const foldsDragons = ofDragons + Math.min(ofHeroes, widths.pile) > room;
  const left = room - (foldsDragons ? widths.pile : ofDragons);
  return { foldsDragons, foldsHeroes: ofHeroes > left, namesHeroes: ofHeroes + ofNames <= left };
}

/** @param {{table: Table, seat: number}} props */
export function Ruler({ table, seat }) {
  const own = { table, seat };
  const { foldsDragons, foldsHeroes, namesHeroes } = detailFor(table, seat, useStore(isNarrow) ? NARROW : WIDE);
  const shown = (zone, icon, isFolded) => (isFolded ? html`<${Pile} ...${own} zone=${zone} icon=${icon} />` : html`<${Cards} ...${own} zone=${zone} size="chip" />`);
  return html`<div class="ruler ${namesHeroes ? "" : "unnamed"}">
    <${Plate} ...${own}>
      <${Counter} ...${own} name="score" icon="star" />
      <${Pile} ...${own} zone="hand" icon="cards" names=${seat === table.near ? noMove : null} />
      ${shown("dragons", "egg", foldsDragons)}${shown("heroes", "person", foldsHeroes)}
    <//>
  </div>`;
}
