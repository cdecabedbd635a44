// Distances and free ground on Dédé's board, in its own units. A square is two across.

const DIRECTIONS_TRIED = 16;
/** How far from its square a token may lie, nearest first. */
const REACHES = [2.1, 3, 4, 5.8];
const ROOM_NEEDED = 1.9;
const STEP_AHEAD = 0.3;

export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
export const leastBy = (items, cost) => items.map((item) => [cost(item), item]).reduce((best, next) => (next[0] < best[0] ? next : best))[1];

/** The nearest point that way. One off to the side counts as further. */
export function towards(points, from, [right, down]) {
  const along = ({ x, y }) => (x - from.x) * right + (y - from.y) * down;
  const ahead = points.filter((point) => along(point) > STEP_AHEAD);
  return ahead.length ? leastBy(ahead, (point) => 3 * distance(point, from) - 2 * along(point)) : from;
}

/** Where a token can lie beside a square without covering any of `taken`: near, roomy, and above it if that is as good. */
export function groundBeside(square, taken) {
  const near = taken.filter((point) => point !== square && distance(point, square) < REACHES.at(-1) + ROOM_NEEDED);
  const around = (reach) =>
    Array.from({ length: DIRECTIONS_TRIED }, (_, turn) => (2 * Math.PI * turn) / DIRECTIONS_TRIED).map((angle) => ({
      x: square.x + reach * Math.sin(angle),
      y: square.y - reach * Math.cos(angle),
    }));
  return leastBy(REACHES.flatMap(around), (point) => {
    const room = Math.min(ROOM_NEEDED + 0.7, ...near.map((other) => distance(other, point)));
    return 100 * Math.max(ROOM_NEEDED - room, 0) + 2 * distance(point, square) - room + 0.05 * (point.y - square.y);
  });
}

/** How many steps each square is from the door, by the ways as they are drawn. @param {Map<string, Square>} squares */
export function stepsToTheDoor(squares) {
  const all = [...squares.values()];
  const steps = new Map([[all.find(({ kind }) => kind === "door").key, 0]]);
  for (const [key, count] of steps) {
    for (const before of all) if (!steps.has(before.key) && before.exits.includes(key)) steps.set(before.key, count + 1);
  }
  return steps;
}
