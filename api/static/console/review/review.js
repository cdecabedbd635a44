// Where a match was won and lost: the curve, the chances at the step shown, and the turning points.

import { percent, t } from "../language.js";
import { setParams } from "../route.js";
import { Loading, Problem } from "../ui/states.js";
import { html, useEffect } from "../view.js";
import { seatName, spoken } from "../words.js";
import { Curve, placeOf, showMove, tintOf } from "./curve.js";

function TurningPoint({ page: { entries, table, panel, pacing }, curve, point: { version, seat, swing, luck, better } }) {
  const [entry, after] = [entries[version - 1], curve[placeOf(curve, version)].chances[seat]];
  const change = { name: seatName(table.seats[seat]), before: percent(Math.abs(after - swing)), after: percent(after) };
  function pick() {
    showMove(version);
    panel.close();
  }
  return html`<li>
    <button class="entry" data-version=${version} aria-current=${version === pacing.version} onClick=${pick}>
      <span class="number">${version}</span>
      <span>
        <span class="badge">${luck ? t("Luck") : t("Choice")}</span> <bdi>${spoken(entry.phrases, table.seats)}</bdi>
        <small><bdi>${t("{name} goes from {before} to {after}.", change)}</bdi></small>
        ${better && html`<small><bdi>${t("Better, on what they knew: {move}", { move: spoken(better, table.seats) })}</bdi></small>`}
      </span>
    </button>
  </li>`;
}

export function Review({ page }) {
  const { review: { data, error }, pacing, table } = page;
  useEffect(() => setParams({ review: 1 }), []);
  if (error) return html`<${Problem} error=${error} />`;
  if (!data) return html`<${Loading}>${t("A bot is going through the match. This can take a minute.")}<//>`;
  const { curve, turningPoints, calibration } = data;
  return html`<div class="stack review">
    <${Curve} review=${data} version=${pacing.version} />
    <ul class="plain row chances">
      ${curve[placeOf(curve, pacing.version)].chances.map(
        (chance, seat) => html`<li data-tint=${tintOf(seat)}><bdi>${seatName(table.seats[seat])}</bdi> <strong>${percent(chance)}</strong></li>`,
      )}
    </ul>
    <small>${calibration === null
      ? t("This is a bot's estimate. How far it can be trusted in this game has not been measured.")
      : t("This is a bot's estimate. Between bots, seats that it gave 70% to 80% won {share} of the time.", { share: percent(calibration) })}</small>
    <h2>${t("Turning points")}</h2>
    ${turningPoints.length
      ? html`<ol class="plain turning-points">${turningPoints.map((point) => html`<${TurningPoint} page=${page} curve=${curve} point=${point} />`)}</ol>`
      : html`<p>${t("No one move changed much.")}</p>`}
  </div>`;
}
