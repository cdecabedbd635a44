// Which moves each card of Game of Dragons is about.

import { among, having, noMove } from "../../things.js";

// Which of a move's arguments mean a card of each zone.
const at = (index) => (args) => args[index];
const from = (index) => (args) => args.slice(index);
const ofSeat = (seat, index) => (args) => (args[index] === String(seat) ? args[index + 1] : []);
const SOURCES = { raise_with: at(0), steal_with: at(0), look_with: at(0), exchange: at(0), draw_more: at(0) };
const PAID = { raise: from(1), raise_with: from(2), steal: from(2), steal_with: from(3), exchange: from(2), recruit: from(1), draw_more: from(1) };
const OFFERED = { recruit: at(0) };
const SHARED = { lair: { raise: at(0), raise_with: at(1) }, gold_heroes: OFFERED, silver_heroes: OFFERED, draft: { draw_draft: at(0) } };
const OWN = { hand: PAID, dragons: PAID, heroes: SOURCES };
const rivals = (seat) => ({
  hand: { pick: at(0) },
  dragons: { steal: ofSeat(seat, 0), steal_with: ofSeat(seat, 1) },
  heroes: { assassinate: ofSeat(seat, 0), swap_wizard: ofSeat(seat, 0) },
});

/** A plain payment, or a hero's own move, names its cards only in its label. */
const inLabel = (kind) => (move) => move.phrases.some((phrase) => phrase.kind === kind);

/** @type {Layout["meaning"]} */
export function meaning(table, zone, seat, { kind }) {
  if (zone === "terrain") return having("terrain");
  const places = (seat === null ? SHARED : seat === table.near ? OWN : rivals(seat))[zone];
  if (!places) return noMove;
  const isNamed = among(places, kind);
  return seat === table.near && zone !== "dragons" ? (move) => isNamed(move) || (move.action !== "draw_draft" && inLabel(kind)(move)) : isNamed;
}
