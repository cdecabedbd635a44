// Asking to go back to the step that is shown.

import { player } from "../../api/player.js";
import { t } from "../../language.js";
import { isScribe } from "../../scribe/role.js";
import { submitting, useAction } from "../../ui/actions.js";
import { Problem } from "../../ui/states.js";
import { html } from "../../view.js";
import { moment } from "../telling.js";
import { ChanceField, Cost, usePreview } from "./cost.js";

export const isArbiter = ({ match }) => match.arbiter !== null && match.arbiter.id === player.get()?.id;
export const isParty = (page) => page.match.mySeat !== null || isArbiter(page) || isScribe(page.match);

/** The steps that a rewind can go to. */
export function standingSteps({ entries, undone }) {
  return entries.filter(({ status, version }) => ["PLAYING", "FINISHED"].includes(status) && !undone.has(version));
}

export function mayDispute(page) {
  const { latest, pacing } = page;
  const isTarget = pacing.version < latest.version && standingSteps(page).some(({ version }) => version === pacing.version);
  return isParty(page) && ["PLAYING", "FINISHED"].includes(latest.status) && isTarget;
}

export function RaisingForm({ page }) {
  const { match, entries, pacing, panel, send } = page;
  const [action, preview] = [useAction(pacing.version), usePreview(page, pacing.version)];
  async function raise({ reason, chance }) {
    await send("raiseDispute", { rewindTo: pacing.version, reason: reason.trim(), chance });
    pacing.show(null);
    panel.close();
  }
  return html`<form class="stack" aria-label=${t("Raise a dispute")} onSubmit=${submitting(action, raise)}>
    <h2><bdi>${t("Go back to {moment}", { moment: moment(pacing.version, entries, match.seats) })}</bdi></h2>
    <${Cost} match=${match} preview=${preview} />
    <label class="field">${t("Reason")} <input name="reason" required maxlength="1000" /></label>
    <${ChanceField} />
    <small>${t("Play stops until the others have answered. Bots always agree.")}</small>
    <button class="primary" disabled=${action.busy}>${t("Raise a dispute")}</button>
    <${Problem} error=${action.error} />
  </form>`;
}
