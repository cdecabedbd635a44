// Moving through the log: a slider, the arrow keys, playback, and whose eyes to use once the match is sealed.

import { link, setParams } from "../route.js";
import { html, useEffect, useLayoutEffect } from "../view.js";
import { CopyLink } from "../widgets.js";
import { seatName } from "../words.js";

const PLAYBACK_MS = 700;

export function Replay({ match, last, version, params, eyes, show }) {
  const playing = params.autoplay === "1";
  const isSealed = match.status === "SEALED";
  const to = (wanted) => show(wanted >= last && !isSealed ? null : Math.min(Math.max(wanted, 1), last));

  useLayoutEffect(() => {
    function onKey(event) {
      const wanted = { ArrowLeft: version - 1, ArrowRight: version + 1 }[event.key];
      if (wanted === undefined || event.altKey || event.metaKey || event.target.closest("input, select, textarea")) return;
      event.preventDefault();
      to(wanted);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  const atTheEnd = version >= last;
  useEffect(() => {
    if (!playing || atTheEnd) return undefined;
    const timer = setTimeout(() => setParams({ v: version + 1 }), PLAYBACK_MS);
    return () => clearTimeout(timer);
  }, [playing, version, atTheEnd]);

  const step = (label, symbol, wanted, disabled) =>
    html`<button aria-label=${label} title=${label} disabled=${disabled} onClick=${() => to(wanted)}>${symbol}</button>`;
  const toggle = () => setParams(playing ? { autoplay: null } : { autoplay: 1, v: atTheEnd ? 1 : version });
  const look = ({ target: { value } }) => setParams({ seat: /^\d/.test(value) ? value : null, open: value === "open" ? 1 : null });

  return html`<section class="panel stack" aria-label="Replay">
    <div class="row"><h2 class="grow">Replay</h2><span class="muted">Version ${version} of ${last}</span></div>
    <input type="range" aria-label="Version" min="1" max=${last} value=${version} onInput=${(event) => to(Number(event.target.value))} />
    <div class="row transport">
      ${step("First version", "«", 1, version === 1)} ${step("Previous version", "‹", version - 1, version === 1)}
      <button onClick=${toggle}>${playing ? "Pause" : "Play back"}</button>
      ${step("Next version", "›", version + 1, atTheEnd)} ${step("Last version", "»", last, atTheEnd)}
    </div>
    ${isSealed &&
    html`<label class="field">
      Seen by
      <select value=${eyes.open ? "open" : String(eyes.seat ?? match.mySeat ?? "")} onChange=${look}>
        ${match.mySeat === null && html`<option value="">A spectator</option>`}
        ${match.seats.map((seat) => html`<option value=${String(seat.number)}>${seatName(seat)}</option>`)}
        <option value="open">Open cards</option>
      </select>
    </label>`}
    <${CopyLink} label="Link to this position" hash=${link("match", match.id, { ...params, invite: match.invite ?? params.invite, v: version, autoplay: null })} />
  </section>`;
}
