// Each seat's chance to win, as bands that fill the height. A click goes to that move.

import { t } from "../language.js";
import { setParams } from "../route.js";
import { html } from "../view.js";

const TINTS = ["blue", "orange", "green", "pink", "teal", "yellow", "violet", "brown"];

export const tintOf = (seat) => TINTS[seat % TINTS.length];
export const showMove = (version) => setParams({ v: version, autoplay: null });
/** The place in the curve of the last point up to a version. */
export const placeOf = (curve, version) => Math.max(curve.findLastIndex((point) => point.version <= version), 0);

export function Curve({ review: { curve, turningPoints }, version }) {
  const last = Math.max(curve.length - 1, 1);
  const above = (chances, seat) => chances.slice(0, seat).reduce((sum, chance) => sum + chance, 0);
  const edge = (seat) => curve.map(({ chances }, place) => `${place},${above(chances, seat).toFixed(3)}`);
  const band = (_, seat) => html`<polygon data-tint=${tintOf(seat)} points=${[...edge(seat), ...edge(seat + 1).reverse()].join(" ")} />`;
  const left = (wanted) => ({ left: `${(100 * placeOf(curve, wanted)) / last}%` });
  function pick({ currentTarget, clientX }) {
    const box = currentTarget.getBoundingClientRect();
    const away = (place) => Math.abs(box.left + (box.width * place) / last - clientX);
    const turn = turningPoints.map((point) => placeOf(curve, point.version)).sort((a, b) => away(a) - away(b))[0];
    const nearest = Math.min(Math.max(Math.round(((clientX - box.left) / box.width) * last), 0), curve.length - 1);
    // In a long match a move is narrower than a finger, so a turning point close by is taken to be meant.
    showMove(curve[turn !== undefined && away(turn) < 4 ? turn : nearest].version);
  }
  return html`<div class="curve" data-repeats role="img" aria-label=${t("Each seat's chance to win, move by move")} onClick=${pick}>
    <svg viewBox="0 0 ${last} 1" preserveAspectRatio="none">${curve[0].chances.map(band)}</svg>
    ${turningPoints.map((point) => html`<span class="turn" style=${left(point.version)} />`)}
    <span class="shown" style=${left(version)} />
  </div>`;
}
