// A dispute that is open: what is asked, what it would cost, and the answers.

import { player } from "../../api/player.js";
import { t } from "../../language.js";
import { ActionButton, CarefulButton } from "../../ui/actions.js";
import { html } from "../../view.js";
import { namesOf } from "../../words.js";
import { chanceName, raising, request } from "../telling.js";
import { Cost, usePreview } from "./cost.js";
import { mayRule } from "./ruling.js";

/** The last entry of a disputed match is always about its dispute. @returns {Dispute} */
const disputeOf = ({ latest }) => latest.disputeState;

export function DisputeSummary({ page }) {
  const { match, entries } = page;
  const dispute = disputeOf(page);
  return html`<section class="reading dispute" aria-label=${t("Dispute")} tabindex="0">
    <p><strong><bdi>${request(raising(dispute, entries), entries, match.seats)}</bdi></strong></p>
    <${Cost} match=${match} preview=${usePreview(page, dispute.rewindTo)} />
    <blockquote><bdi>${dispute.reason}</bdi></blockquote>
    <p class="muted">${chanceName(dispute.chance)}</p>
  </section>`;
}

export function DisputeAnswers({ page }) {
  const { match, entries, action, pacing, panel, send } = page;
  const dispute = disputeOf(page);
  const { disputeId, agreed, objected } = dispute;
  const awaited = dispute.status === "OPEN" ? dispute.asked.filter((seat) => !agreed.includes(seat)) : [];
  const names = (seats) => ({ names: namesOf(match.seats, seats) });
  const standing = [
    agreed.length > 0 && t("Agreed: {names}.", names(agreed)),
    objected.length > 0 && t("Objected: {names}.", names(objected)),
    awaited.includes(match.mySeat) && t("Do you agree?"),
    awaited.length > 0 && !awaited.includes(match.mySeat) && t("Waiting for {names}.", names(awaited)),
    dispute.status === "REFERRED" && t("The arbiter will decide."),
  ];
  const answer = (agree) => () => send("answerDispute", { disputeId, agree });
  const ifObjected = match.arbiter ? t("The arbiter will decide.") : t("The request will be dismissed.");
  return html`<p class="prompt"><bdi>${standing.filter(Boolean).join(" ")}</bdi></p>
    <div class="row" key=${disputeId}>
      ${awaited.includes(match.mySeat) &&
      html`<${CarefulButton} action=${action} work=${answer(true)} look="primary" question=${t("If everyone agrees, the table goes back.")} yes=${t("Yes, agree")}>${t("Agree")}<//>
        <${CarefulButton} action=${action} work=${answer(false)} question=${ifObjected} yes=${t("Yes, object")}>${t("Object")}<//>`}
      ${mayRule(page) && html`<button class="primary" onClick=${() => panel.open("dispute")}>${t("Rule on it")}</button>`}
      ${raising(dispute, entries).actor.id === player.get()?.id &&
      html`<${ActionButton} action=${action} work=${() => send("withdrawDispute", { disputeId })}>${t("Withdraw")}<//>`}
      <button onClick=${() => pacing.show(dispute.rewindTo)}>${t("See that table")}</button>
    </div>`;
}
