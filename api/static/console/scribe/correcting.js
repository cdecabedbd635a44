// Replacing the entry that is shown with what should have been entered.

import { t } from "../language.js";
import { DECISION, decisionIn } from "../match/feed.js";
import { CarefulButton, useAction } from "../ui/actions.js";
import { Problem, useQuery, whenLoaded } from "../ui/states.js";
import { html, useState } from "../view.js";
import { spoken } from "../words.js";
import { Pad } from "./pad.js";
import { isScribe } from "./role.js";

const CHOICES = `query ($id: ID!, $before: Int, $seat: Int) { match(id: $id) { view(version: $before, seat: $seat) { ${DECISION} } } }`;

export function mayCorrect({ match, latest, pacing, table, undone }) {
  return isScribe(match) && pacing.isReplay && latest.status !== "SEALED" && table.entry.kind === "MOVED" && !undone.has(pacing.version);
}

export function CorrectingForm({ page }) {
  const { match, latest, table, pacing, panel, send } = page;
  const { version, seat, phrases } = table.entry;
  const [action, [tried, setTried]] = [useAction(version), useState(null)];
  const choices = useQuery(CHOICES, { id: match.id, before: version - 1, seat });
  async function correct(move, dropMisfits = false) {
    setTried(move);
    await send("correctEntry", { version, move: move.notation, dropMisfits, expectedVersion: latest.version });
    pacing.show(null);
    panel.close();
  }
  const pad = (data) => html`<${Pad} table=${table} decision=${decisionIn(data.match.view)} busy=${action.busy} onMove=${(move) => action.run(() => correct(move))} />`;
  const isLegal = choices.data?.match.view.legalMoves.some(({ notation }) => notation === tried?.notation);
  return html`<section class="correcting" aria-label=${t("Correct this entry")}>
    <p class="caution"><bdi>${t("Step {step} was entered as: {text}", { step: version, text: spoken(phrases, table.seats) })}</bdi></p>
    <${Problem} error=${action.error} />
    ${action.error?.code === "ILLEGAL_MOVE" && isLegal &&
    html`<${CarefulButton} action=${action} work=${() => correct(tried, true)} yes=${t("Correct it")}
      question=${t("That entry and all after it will have to be entered again.")}>${t("Correct it anyway")}<//>`}
    ${whenLoaded(choices, pad)}
  </section>`;
}
