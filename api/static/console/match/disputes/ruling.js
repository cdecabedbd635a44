// The arbiter's ruling.

import { capitalised, t } from "../../language.js";
import { submitting, useAction } from "../../ui/actions.js";
import { Problem } from "../../ui/states.js";
import { html, useState } from "../../view.js";
import { seatName } from "../../words.js";
import { moment } from "../telling.js";
import { ChanceField, Cost, usePreview } from "./cost.js";
import { isArbiter, standingSteps } from "./raising.js";

export const mayRule = (page) => isArbiter(page) && page.latest.disputeState?.status === "REFERRED";

function RewindFields({ page }) {
  const { match, entries, latest } = page;
  const [to, setTo] = useState(latest.disputeState.rewindTo);
  const option = ({ version }) => html`<option value=${version}>${capitalised(moment(version, entries, match.seats))}</option>`;
  return html`<label class="field">${t("Back to")}
      <select name="rewindTo" value=${to} onChange=${(event) => setTo(Number(event.target.value))}>${standingSteps(page).reverse().map(option)}</select>
    </label>
    <${Cost} match=${match} preview=${usePreview(page, to)} />
    <${ChanceField} chosen=${latest.disputeState.chance} />`;
}

export function RulingForm({ page }) {
  const { match, latest, pacing, panel, send } = page;
  const [action, [verdict, setVerdict]] = [useAction(), useState("REWIND")];
  const verdicts = { REWIND: t("Go back"), DISMISS: t("Dismiss the request"), FORFEIT: t("Make a seat forfeit"), VOID: t("Void the match") };
  async function rule({ note, rewindTo, chance, seat }) {
    const particulars = { REWIND: { rewindTo: Number(rewindTo), chance }, FORFEIT: { seat: Number(seat) } }[verdict];
    await send("ruleOnDispute", { disputeId: latest.disputeState.disputeId, ruling: { verdict, note, ...particulars } });
    pacing.show(null);
    panel.close();
  }
  return html`<form class="stack" aria-label=${t("Your ruling")} onSubmit=${submitting(action, rule)}>
    <label class="field">${t("Verdict")}
      <select onChange=${(event) => setVerdict(event.target.value)}>${Object.entries(verdicts).map(([value, text]) => html`<option value=${value}>${text}</option>`)}</select>
    </label>
    ${verdict === "REWIND" && html`<${RewindFields} page=${page} />`}
    ${verdict === "FORFEIT" &&
    html`<label class="field">${t("Who forfeits")} <select name="seat">${match.seats.map((seat) => html`<option value=${seat.number}>${seatName(seat)}</option>`)}</select></label>`}
    <label class="field">${t("Why")} <input name="note" required maxlength="1000" /> <small>${t("Everyone who sees the match reads this.")}</small></label>
    <button class="primary" disabled=${action.busy}>${t("Give the ruling")}</button>
    <${Problem} error=${action.error} />
  </form>`;
}
