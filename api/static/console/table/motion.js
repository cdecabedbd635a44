// Cards that change zones fly from the one to the other. It is worked out from an entry's `changes`, so it serves every game.

import { prefersStillness } from "../preferences.js";
import { useLayoutEffect, useRef } from "../view.js";
import { pieceId, placeId } from "./things.js";

const MOST_IN_FLIGHT = 8;
const FLIGHT = { duration: 520, easing: "ease-in-out", fill: /** @type {const} */ ("both") };
const MS_BETWEEN_FLIGHTS = 70;

/** Where each tile and zone is on the screen, by its id. A tile's look is copied, since the next render may take it apart. */
function survey(root) {
  const drawn = root.querySelectorAll(":is(.table, .own-things) :is([data-piece], [data-place])");
  function seen(element) {
    const { piece, place, tint = "" } = element.dataset;
    return /** @type {const} */ ([piece ?? place, { box: element.getBoundingClientRect(), tint, icon: piece && element.querySelector(".icon")?.cloneNode(true) }]);
  }
  return new Map([...drawn].map(seen));
}

/** What left a zone and what entered one, each as `{zone, seat, piece}`. A card that the viewer cannot see has no `piece`. */
function departuresAndArrivals(changes, sizeBefore) {
  const [departures, arrivals] = [[], []];
  for (const { zone, seat, value, added, removed } of changes.filter((change) => change.zone)) {
    const unless = (others) => (piece) => !piece.tag || !others.some(({ tag }) => tag === piece.tag);
    const unseen = value - sizeBefore(zone, seat) - added.length + removed.length;
    const hidden = (count) => Array.from({ length: Math.min(Math.max(count, 0), MOST_IN_FLIGHT) }, () => null);
    departures.push(...[...removed.filter(unless(added)), ...hidden(-unseen)].map((piece) => ({ zone, seat, piece })));
    arrivals.push(...[...added.filter(unless(removed)), ...hidden(unseen)].map((piece) => ({ zone, seat, piece })));
  }
  return { departures, arrivals };
}

/** Takes the likeliest departure off the list: the same piece, the same kind, or a hidden card. */
function takeOrigin(departures, { piece, seat }) {
  const likelihood = (other) => {
    if (piece && other.piece) return piece.kind === other.piece.kind ? 4 + Number(other.seat === seat) : 0;
    return 1 + Number(other.seat === seat);
  };
  const best = departures.toSorted((a, b) => likelihood(b) - likelihood(a))[0];
  return best && likelihood(best) ? departures.splice(departures.indexOf(best), 1)[0] : null;
}

function fly(root, from, to, delay) {
  const tile = [to, from].find(({ icon }) => icon);
  const ghost = Object.assign(document.createElement("div"), { className: "in-flight" });
  if (tile) {
    ghost.dataset.tint = tile.tint;
    ghost.append(tile.icon.cloneNode(true));
  }
  const at = ({ box }) => `${box.x + box.width / 2}px ${box.y + box.height / 2}px`;
  root.append(ghost);
  const frames = [{ translate: at(from), opacity: 0 }, { opacity: 1, offset: 0.1 }, { opacity: 1, offset: 0.85 }, { translate: at(to), opacity: 0 }];
  ghost.animate(frames, { ...FLIGHT, delay }).finished.finally(() => ghost.remove());
}

/** @param {{current: HTMLElement}} root @param {Table} table */
export function useMotion(root, table) {
  const drawn = useRef({ table, before: null });
  const earlier = drawn.current.table;
  // While this renders, the page still shows the earlier table.
  if (earlier.view.version !== table.view.version) drawn.current.before ??= table.isStep && !prefersStillness() && survey(root.current);

  useLayoutEffect(() => {
    const { before } = drawn.current;
    drawn.current = { table, before: null };
    if (!before) return;
    const after = survey(root.current);
    const seen = (places, { zone, seat, piece }) => places.get(piece && pieceId(zone, seat, piece)) ?? places.get(placeId(zone, seat));
    const { departures, arrivals } = departuresAndArrivals(table.entry.changes, (zone, seat) => earlier.zone(zone, seat).size);
    const flights = arrivals.map((arrival) => [takeOrigin(departures, arrival), arrival]).map(([from, to]) => [from && seen(before, from), seen(after, to)]);
    for (const [index, [from, to]] of flights.filter((ends) => ends.every(Boolean)).slice(0, MOST_IN_FLIGHT).entries()) {
      fly(root.current, from, to, index * MS_BETWEEN_FLIGHTS);
    }
  }, [table.view.version]);
}
