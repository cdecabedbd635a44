// Moving through the log: a slider, the arrow keys, playback, and whose eyes to use once the match is sealed.

import { t } from "../language.js";
import { Curve } from "../review/curve.js";
import { mayFork } from "../review/forking.js";
import { hasReview, openReview } from "../review/loading.js";
import { setParams } from "../route.js";
import { mayCorrect } from "../scribe/correcting.js";
import { Icon } from "../ui/icons.js";
import { html, useLayoutEffect } from "../view.js";
import { seatName } from "../words.js";
import { mayDispute } from "./disputes/raising.js";
import { eyesAllowed } from "./feed.js";

export function useArrowKeys({ version, show }) {
  useLayoutEffect(() => {
    function onKeyDown(event) {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!step || event.defaultPrevented || event.altKey || event.metaKey || event.target.closest("input, select, textarea")) return;
      event.preventDefault();
      show(version + step);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}

function Eyes({ match, eyes }) {
  const { seat, open } = eyesAllowed(match, eyes);
  const look = ({ target: { value } }) => setParams({ seat: /^\d/.test(value) ? value : null, open: value === "open" ? 1 : null });
  return html`<label class="row">${t("Seen by")}
    <select value=${open ? "open" : String(seat ?? match.mySeat ?? "")} onChange=${look}>
      ${match.mySeat === null && html`<option value="">${t("A spectator")}</option>`}
      ${match.seats.map((each) => html`<option value=${String(each.number)}>${seatName(each)}</option>`)}
      <option value="open">${t("Open cards")}</option>
    </select>
  </label>`;
}

export function Replay({ page }) {
  const { match, eyes, undone, panel, review } = page;
  const { version, last, isPlayingBack, show } = page.pacing;
  const button = (label, icon, onClick, disabled = false) =>
    html`<button data-repeats aria-label=${label} disabled=${disabled} onClick=${onClick}><${Icon} name=${icon} /></button>`;
  // The slider stays in the replay at its end, or it would vanish from under the finger.
  const slide = (event) => setParams({ v: event.target.value, autoplay: null });
  const toggle = () => setParams({ autoplay: isPlayingBack ? null : 1, v: version === last ? 1 : version });
  return html`<div class="row transport">
      ${button(t("Previous step"), "back", () => show(version - 1), version === 1)}
      ${isPlayingBack ? button(t("Pause"), "pause", toggle) : button(t("Play back"), "play", toggle)}
      ${button(t("Next step"), "forward", () => setParams({ v: version + 1, autoplay: null }), version === last)}
      <input type="range" class="grow" aria-label=${t("Step")} min="1" max=${last} value=${version} onInput=${slide} />
      <span class="muted">${t("Step {step} of {last}", { step: version, last })}${undone.has(version) && ` · ${t("undone")}`}</span>
    </div>
    ${review.data && html`<${Curve} review=${review.data} version=${version} />`}
    <div class="row">
      <button class="primary" onClick=${() => show(null)}>${page.latest.outcome ? t("Go to the result") : t("Back to the game")}</button>
      ${match.status === "SEALED" && !match.scribe && html`<${Eyes} match=${match} eyes=${eyes} />`}
      ${hasReview(page) && !review.data && html`<button onClick=${() => openReview(page)}>${t("Where was it won?")}</button>`}
      ${mayFork(page) && html`<button onClick=${() => panel.open("fork")}>${t("Play on from here")}</button>`}
      ${mayDispute(page) && html`<button onClick=${() => panel.open("dispute")}>${match.scribe ? t("Go back to here") : t("Ask to go back to here")}</button>`}
      ${mayCorrect(page) && html`<button onClick=${() => panel.open("correct")}>${t("Correct this entry")}</button>`}
    </div>`;
}
