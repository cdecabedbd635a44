// Which part of the board is in its window. It follows the action until the user drags, pinches or zooms it.

import { useEffect, useLayoutEffect, useRef, useState } from "../../../view.js";

/** The whole drawing, in the board's units. A square is two across. */
export const CANVAS = { x: -4, y: -2, width: 128, height: 74 };

/** In pixels to a unit. Following never makes a square smaller than a fingertip. */
const [SMALLEST_FOLLOWING, USUAL, LARGEST] = [12.5, 17, 45];
const MARGIN = 3;
const DRAG_PIXELS = 6;

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

function framing(points, { width, height }) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [middle, span] = [(values) => (Math.min(...values) + Math.max(...values)) / 2, (values) => Math.max(...values) - Math.min(...values) + 2 * MARGIN];
  return { x: middle(xs), y: middle(ys), scale: clamp(Math.min(width / span(xs), height / span(ys)), SMALLEST_FOLLOWING, USUAL) };
}

/** `focus` is the squares to keep in view. `onTap` is given a point of the board. */
export function useCamera(focus, onTap) {
  const [frame, pointers, hasDragged] = [useRef(), useRef(new Map()), useRef(false)];
  const [size, setSize] = useState({ width: 1, height: 1 });
  const fit = { x: CANVAS.x + CANVAS.width / 2, y: CANVAS.y + CANVAS.height / 2, scale: Math.min(size.width / CANVAS.width, size.height / CANVAS.height) };
  const [moved, setMoved] = useState(null);
  const camera = moved ?? fit;

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect: { width, height } }]) => width && height && setSize({ width, height }));
    observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => void (focus.length && setMoved({ ...framing(focus, size), isSmooth: true })), [focus.map(({ key }) => key).join(), size]);

  const move = (change) =>
    setMoved((before) => {
      const { x, y, scale } = { ...(before ?? fit), ...change(before ?? fit) };
      return { x: clamp(x, CANVAS.x, CANVAS.x + CANVAS.width), y: clamp(y, CANVAS.y, CANVAS.y + CANVAS.height), scale: clamp(scale, fit.scale, LARGEST) };
    });
  const fromTheMiddle = ({ clientX, clientY }) => {
    const box = frame.current.getBoundingClientRect();
    return { x: clientX - box.x - box.width / 2, y: clientY - box.y - box.height / 2 };
  };
  /** The point under `about` stays where it is. */
  const zoom = (factor, about = { x: 0, y: 0 }) =>
    move(({ x, y, scale }) => {
      const next = clamp(scale * factor, fit.scale, LARGEST);
      return { scale: next, x: x + about.x / scale - about.x / next, y: y + about.y / scale - about.y / next };
    });

  function onPointerMove(event) {
    const [before, now] = [pointers.current.get(event.pointerId), fromTheMiddle(event)];
    if (!before || (!hasDragged.current && Math.hypot(now.x - before.x, now.y - before.y) < DRAG_PIXELS)) return;
    hasDragged.current = true;
    pointers.current.set(event.pointerId, now);
    const other = [...pointers.current].find(([id]) => id !== event.pointerId)?.[1];
    if (other) zoom(Math.hypot(now.x - other.x, now.y - other.y) / (Math.hypot(before.x - other.x, before.y - other.y) || 1), other);
    else move(({ x, y, scale }) => ({ x: x - (now.x - before.x) / scale, y: y - (now.y - before.y) / scale }));
  }
  const release = (event) => pointers.current.delete(event.pointerId);

  const handlers = {
    ref: frame,
    onPointerMove,
    onPointerUp: release,
    onPointerCancel: release,
    onPointerDown(event) {
      if (!pointers.current.size) hasDragged.current = false;
      pointers.current.set(event.pointerId, fromTheMiddle(event));
      frame.current.setPointerCapture(event.pointerId);
    },
    onWheel(event) {
      event.preventDefault();
      zoom(Math.exp(-event.deltaY / 400), fromTheMiddle(event));
    },
    onClick(event) {
      const { x, y } = fromTheMiddle(event);
      if (!hasDragged.current) onTap({ x: camera.x + x / camera.scale, y: camera.y + y / camera.scale });
    },
  };
  const transform = `translate(${size.width / 2}px, ${size.height / 2}px) scale(${camera.scale}) translate(${-camera.x}px, ${-camera.y}px)`;
  return { handlers, transform, isSmooth: camera.isSmooth, zoom, showAll: () => setMoved(null) };
}
