// An arrow from each attacker to its target. They are decoration: the tiles say the same in words.

import { html, useLayoutEffect, useRef, useState } from "../../../view.js";

const HEAD = { length: 9, halfWidth: 5 };

/** The paths, from where the tiles are within `field`. The heads are spread along the target's edge so that they can be counted. */
function arrowsIn(field) {
  const [origin, target] = [field, field.querySelector("[data-role=target]")].map((each) => each?.getBoundingClientRect());
  if (!target) return [];
  const attackers = [...field.querySelectorAll("[data-role=attacker]")].map((each) => each.getBoundingClientRect()).sort((a, b) => a.x - b.x);
  return attackers.map((attacker, index) => {
    const down = Math.sign(target.y - attacker.y);
    const [fromX, fromY] = [attacker.x + attacker.width / 2 - origin.x, (down > 0 ? attacker.bottom : attacker.top) - origin.y];
    const [toX, toY] = [target.x + (target.width * (index + 1)) / (attackers.length + 1) - origin.x, (down > 0 ? target.top : target.bottom) - origin.y];
    const neck = toY - down * HEAD.length;
    return {
      shaft: `M${fromX} ${fromY}C${fromX} ${(fromY + neck) / 2} ${toX} ${(fromY + neck) / 2} ${toX} ${neck}`,
      head: `M${toX} ${toY}L${toX - HEAD.halfWidth} ${neck}h${2 * HEAD.halfWidth}z`,
    };
  });
}

/** It lies over its parent. @param {{table: Table}} props */
export function Arrows({ table }) {
  const [sheet, [arrows, setArrows]] = [useRef(), useState([])];
  useLayoutEffect(() => {
    const field = sheet.current.parentElement;
    // An observer also reports once as it starts.
    const observer = new ResizeObserver(() => setArrows(arrowsIn(field)));
    observer.observe(field);
    return () => observer.disconnect();
  }, [table.view]);
  return html`<svg class="battle-arrows" ref=${sheet} aria-hidden="true">
    ${arrows.map(({ shaft, head }) => html`<g><path d=${shaft} /><path class="head" d=${head} /></g>`)}
  </svg>`;
}
