// Which part of the board is in its window. It moves the `viewBox`, since a browser may blur what a CSS transform scales.

import { prefersStillness } from "../../../preferences.js";
import { useLayoutEffect, useMemo, useRef } from "../../../view.js";
import { bounded, framing, scaleWithin, shows, whole } from "./framing.js";

const GLIDE_MS = 450;
/** A view that already has the action in it is kept, unless its scale is less than this share of the best. */
const CLOSE_ENOUGH = 0.8;

/** Points on the screen are in pixels from the middle of the window. @param {{current: SVGSVGElement}} svg */
function cameraOf(svg) {
  let [size, now, goal, frame] = [{ width: 1, height: 1 }, null, null, 0];

  function draw(camera) {
    const [width, height] = [size.width / camera.scale, size.height / camera.scale];
    now = camera;
    svg.current.setAttribute("viewBox", `${camera.x - width / 2} ${camera.y - height / 2} ${width} ${height}`);
  }
  const stop = () => cancelAnimationFrame(frame);
  function jump(camera) {
    stop();
    draw((goal = bounded(camera, size)));
  }
  function glide(camera) {
    if (prefersStillness()) return jump(camera);
    const [from, start] = [now, performance.now()];
    function step() {
      const done = Math.min((performance.now() - start) / GLIDE_MS, 1);
      const between = (key) => camera[key] + (from[key] - camera[key]) * (1 - done) ** 3;
      draw({ x: between("x"), y: between("y"), scale: between("scale") });
      if (done < 1) frame = requestAnimationFrame(step);
    }
    stop();
    goal = camera;
    step();
  }

  return {
    stop,
    /** The first size frames these points. A later one keeps the place, unless that would lose sight of them. */
    resize({ width, height }, points) {
      if (!width || !height) return;
      const isToFrame = points.length > 0 && (!goal || shows(goal, points.slice(0, 1), size));
      size = { width, height };
      jump(isToFrame && !(goal && shows(goal, points, size)) ? framing(points, size) : (goal ?? whole(size)));
    },
    frame: (points) => goal && glide(points.length ? framing(points, size) : whole(size)),
    /** It stays still if it can, so that what is about to be touched does not slide away. */
    reveal: (points) => goal && points.length > 0 && !shows(goal, points, size) && glide(framing(points, size)),
    follow(points) {
      if (!goal || !points.length) return;
      const best = framing(points, size);
      if (!shows(goal, points, size) || goal.scale < CLOSE_ENOUGH * best.scale) glide(best);
    },
    pointAt: ({ x, y }) => ({ x: now.x + x / now.scale, y: now.y + y / now.scale }),
    pan: ({ x, y }) => jump({ ...now, x: now.x - x / now.scale, y: now.y - y / now.scale }),
    /** The point under `about` stays where it is. */
    zoom(factor, about = { x: 0, y: 0 }) {
      const scale = scaleWithin(now.scale * factor, size);
      jump({ scale, x: now.x + about.x / now.scale - about.x / scale, y: now.y + about.y / now.scale - about.y / scale });
    },
  };
}

/** `action` is the points to show at first, and to keep in view when the window changes size. */
export function useCamera(svg, action) {
  const [camera, latest] = [useMemo(() => cameraOf(svg), []), useRef(action)];
  latest.current = action;
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => camera.resize(contentRect, latest.current));
    observer.observe(svg.current.parentElement);
    return () => {
      observer.disconnect();
      camera.stop();
    };
  }, []);
  return camera;
}
