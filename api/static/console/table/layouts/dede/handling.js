// Dragging, pinching, scrolling and tapping the board's window.

import { useRef } from "../../../view.js";
import { distance } from "./geometry.js";

const DRAG_PIXELS = 8;
const WHEEL_PIXELS = 400;

function fromTheMiddle({ clientX, clientY, currentTarget }) {
  const box = currentTarget.getBoundingClientRect();
  return { x: clientX - box.x - box.width / 2, y: clientY - box.y - box.height / 2 };
}

/** The window's handlers. `onTap` is given a point of the board, and is not called after a drag. */
export function useHandling(camera, onTap) {
  const [{ current: pointers }, hasDragged] = [useRef(new Map()), useRef(false)];
  const release = (event) => pointers.delete(event.pointerId);
  return {
    onPointerUp: release,
    onPointerCancel: release,
    onPointerDown(event) {
      if (event.button !== 0) return;
      if (!pointers.size) hasDragged.current = false;
      pointers.set(event.pointerId, fromTheMiddle(event));
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      const [before, now] = [pointers.get(event.pointerId), fromTheMiddle(event)];
      if (!before || (!hasDragged.current && distance(now, before) < DRAG_PIXELS)) return;
      hasDragged.current = true;
      pointers.set(event.pointerId, now);
      const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
      if (other) camera.zoom(distance(now, other) / (distance(before, other) || 1), other);
      else camera.pan({ x: now.x - before.x, y: now.y - before.y });
    },
    onWheel(event) {
      event.preventDefault();
      camera.zoom(Math.exp(-event.deltaY / WHEEL_PIXELS), fromTheMiddle(event));
    },
    onClick(event) {
      if (!hasDragged.current) onTap(camera.pointAt(fromTheMiddle(event)));
    },
  };
}
