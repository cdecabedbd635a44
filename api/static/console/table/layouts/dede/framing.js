// Where a camera must be to show some points. A camera is its middle, `x` and `y`, and its `scale` in pixels to a unit of the board.

import { distance } from "./geometry.js";

/** The whole drawing. */
const CANVAS = { x: -6, y: -3, width: 131, height: 77 };
/** Following never makes a square much smaller than a fingertip. */
const [SMALLEST_FOLLOWING, USUAL, LARGEST] = [11, 16, 45];
/** Points that lie this far apart, such as the ends of the tail, are easy to touch at a smaller scale. */
const [FAR_APART, SMALLEST_WHEN_APART] = [8, 6.5];
const MARGIN = 2.2;

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
const extent = (points, axis) => [Math.min(...points.map((point) => point[axis])) - MARGIN, Math.max(...points.map((point) => point[axis])) + MARGIN];

export const scaleWithin = (scale, { width, height }) => clamp(scale, Math.min(width / CANVAS.width, height / CANVAS.height), LARGEST);

/** The nearest camera that wastes none of the window beyond the drawing. */
export function bounded(camera, size) {
  const scale = scaleWithin(camera.scale, size);
  const along = (axis, length) => {
    const half = Math.min(size[length] / scale, CANVAS[length]) / 2;
    return clamp(camera[axis], CANVAS[axis] + half, CANVAS[axis] + CANVAS[length] - half);
  };
  return { x: along("x", "width"), y: along("y", "height"), scale };
}

export const whole = (size) => bounded({ x: 0, y: 0, scale: 0 }, size);

function around(points, { width, height }) {
  const [[left, right], [top, bottom]] = [extent(points, "x"), extent(points, "y")];
  return { x: (left + right) / 2, y: (top + bottom) / 2, scale: Math.min(width / (right - left), height / (bottom - top), USUAL) };
}

/** It takes the points in order, and leaves out any that would make the squares too small. */
export function framing(wanted, size) {
  const [first, ...rest] = wanted;
  const areApart = wanted.every((a) => wanted.every((b) => a === b || distance(a, b) >= FAR_APART));
  if (areApart && around(wanted, size).scale >= SMALLEST_WHEN_APART) return bounded(around(wanted, size), size);
  const kept = rest.reduce((points, next) => (around([...points, next], size).scale < SMALLEST_FOLLOWING ? points : [...points, next]), [first]);
  return bounded(around(kept, size), size);
}

/** Whether they are all in view, and large enough to read. */
export function shows({ x, y, scale }, points, { width, height }) {
  const isInside = (point) => Math.abs(point.x - x) + MARGIN <= width / scale / 2 && Math.abs(point.y - y) + MARGIN <= height / scale / 2;
  return scale >= SMALLEST_FOLLOWING && points.every(isInside);
}
