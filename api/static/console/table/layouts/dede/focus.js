// What the camera should show. Each list is of spots, with the one that matters most first.

import { distance } from "./geometry.js";
import { offersOf } from "./spots.js";
import { walkOf } from "./units.js";

const tagged = (spots, tags) => tags.flatMap((tag) => spots.filter(({ unit }) => unit && unit.piece.tag === tag));

/** Where a fact took place. A pawn that has gone out is no longer there to be found. */
function sceneOf(spots, { name, data }) {
  const isThere = ({ key, kind }) => key === data.square || (name === "pawn_exited" && kind === "door");
  return [...tagged(spots, [data.tag, data.attacker, data.defender]), ...spots.filter(({ square }) => isThere(square))];
}

/** The units that a move or a combat under way is about. @param {Table} table */
export const busyTags = ({ view: { pending } }) => [pending?.unit, pending?.attacker, pending?.defender].filter(Boolean);

/** What is being decided, or else what has just happened. It is empty if neither is on the board. @param {Table} table */
export function actionOf(table, spots) {
  const [busy, offers] = [tagged(spots, busyTags(table)), offersOf(table, spots)];
  // Of more stops than fit, the nearest are shown, so that the unit is in the middle of its choices.
  const deciding = [...busy, ...(busy.length ? offers.toSorted((a, b) => distance(a, busy[0]) - distance(b, busy[0])) : offers)];
  if (deciding.length) return deciding;
  return [...table.entry.facts.toReversed().flatMap((fact) => sceneOf(spots, fact)), ...walkOf(table).reverse()];
}

/** What is open, and whatever a move could go on to from it. @param {Table} table */
export function openedOf({ choosing }, spots) {
  return [...spots.filter(({ thing }) => thing.id === choosing.opened?.id), ...spots.filter(({ thing }) => choosing.follows(thing))];
}
