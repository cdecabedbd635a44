// A match's terms, ways to end it early, a link to what is shown, its record, and how the user likes to play.

import { Evidence } from "../evidence/verify.js";
import { t } from "../language.js";
import { confirmsMoves, pace } from "../preferences.js";
import { ScribesParticulars } from "../scribe/particulars.js";
import { isScribe } from "../scribe/role.js";
import { useStore } from "../store.js";
import { CarefulButton, useAction } from "../ui/actions.js";
import { Switches } from "../ui/settings.js";
import { Problem } from "../ui/states.js";
import { html } from "../view.js";
import { isArbiter } from "./disputes/raising.js";
import { OfferDraw } from "./drawing.js";
import { eyesAllowed } from "./feed.js";
import { Sharing } from "./sharing.js";
import { Terms } from "./terms.js";

function Resigning({ page }) {
  const { match, entries, latest, panel, send } = page;
  const action = useAction(latest.version);
  if (latest.status !== "PLAYING" || match.mySeat === null || match.seats[match.mySeat].conceded) return null;
  const othersGoOn = match.seats.filter(({ conceded }) => !conceded).length > 2;
  const question = othersGoOn ? t("A bot will play your seat to the end, and you will rank last.") : t("You will lose this match.");
  return html`<div class="row">
      <${CarefulButton} key=${entries.findLast(({ kind }) => kind !== "MOVED").version} action=${action} work=${() => send("resign").then(panel.close)}
        question=${question} yes=${t("Yes, resign")}>${t("Resign")}<//>
      <${OfferDraw} page=${page} action=${action} />
    </div>
    <${Problem} error=${action.error} />`;
}

function CallingTime({ page }) {
  const { match, latest, panel, send } = page;
  const action = useAction(latest.version);
  if (!isArbiter(page) || latest.status !== "PLAYING" || match.timeCalled || match.scribe) return null;
  return html`<div class="row">
      <${CarefulButton} action=${action} work=${() => send("callTime").then(panel.close)} yes=${t("Yes, call time")}
        question=${t("The turn order is completed, and the scores then decide. This cannot be taken back.")}>${t("Call time")}<//>
    </div>
    <${Problem} error=${action.error} />`;
}

function Preferences() {
  const paces = { slow: t("Slow"), normal: t("Normal"), fast: t("Fast"), instant: t("At once") };
  const confirms = useStore(confirmsMoves);
  return html`<h2>${t("Settings")}</h2>
    <label class="field">${t("Pace of the others' moves")}
      <select value=${useStore(pace)} onChange=${(event) => pace.set(event.target.value)}>
        ${Object.entries(paces).map(([value, text]) => html`<option value=${value}>${text}</option>`)}
      </select>
    </label>
    <label class="check"><input type="checkbox" checked=${confirms} onChange=${() => confirmsMoves.set(!confirms)} /> <span>${t("Ask me to confirm a move")}</span></label>
    <div class="row"><${Switches} /></div>`;
}

export function Particulars({ page }) {
  const { match, game, params, eyes, pacing } = page;
  const { seat, open } = eyesAllowed(match, eyes);
  const shown = { invite: params.invite, v: pacing.version, seat: open ? null : (seat ?? match.mySeat), open: open ? 1 : null };
  return html`<div class="stack">
    <h2>${game.name}</h2>
    <${Terms} match=${match} game=${game} />
    <${isScribe(match) ? ScribesParticulars : Resigning} page=${page} />
    <${CallingTime} page=${page} />
    <${Evidence} match=${match} invite=${params.invite} />
    <${Sharing} match=${match} label=${t("Link to this position")} params=${shown} />
    ${match.status !== "SEALED" && match.mySeat !== null && html`<small>${t("Others see your cards by it only once the result is final.")}</small>`}
    <${Preferences} />
  </div>`;
}
