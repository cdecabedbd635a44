// Taking a real table back to the step that is shown, with a list of what to put back.

import { t } from "../language.js";
import { moment } from "../match/telling.js";
import { submitting, useAction } from "../ui/actions.js";
import { Problem, useQuery, whenLoaded } from "../ui/states.js";
import { html, useState } from "../view.js";

const STEPS = "query ($id: ID!, $to: Int!, $chance: ChanceAfterRewind) { match(id: $id) { rewindPreview(to: $to) { steps(chance: $chance) } } }";

function Checklist({ steps }) {
  if (!steps.length) return html`<p>${t("It changes nothing on the table.")}</p>`;
  return html`<ol class="plain stack put-back">${steps.map((step) => html`<li><label class="check"><input type="checkbox" /> <bdi>${step}</bdi></label></li>`)}</ol>`;
}

export function GoingBackForm({ page }) {
  const { match, entries, latest, pacing, panel, send } = page;
  const [action, [isFresh, setFresh]] = [useAction(pacing.version), useState(true)];
  const chance = isFresh ? "FRESH" : "SAME";
  const preview = useQuery(STEPS, { id: match.id, to: pacing.version, chance }, latest.version);
  async function goBack({ reason }) {
    await send("raiseDispute", { rewindTo: pacing.version, reason, chance, expectedVersion: latest.version });
    pacing.show(null);
    panel.close();
  }
  return html`<form class="stack" aria-label=${t("Go back")} onSubmit=${submitting(action, goBack)}>
    <h2><bdi>${t("Go back to {moment}", { moment: moment(pacing.version, entries, match.seats) })}</bdi></h2>
    <label class="check"><input type="checkbox" checked=${isFresh} onChange=${() => setFresh(!isFresh)} /> <span>${t("Shuffle the piles that get cards back")}</span></label>
    <h3>${t("Put back, in this order")}</h3>
    ${whenLoaded(preview, (data) => html`<${Checklist} steps=${data.match.rewindPreview.steps} />`)}
    <label class="field">${t("Reason")} <input name="reason" required maxlength="1000" /></label>
    <button class="primary" disabled=${action.busy}>${t("All is put back: go back")}</button>
    <${Problem} error=${action.error} />
  </form>`;
}
