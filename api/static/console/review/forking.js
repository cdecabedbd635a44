// Playing on from the step shown, in a new match.

import { WithName } from "../account/naming.js";
import { command } from "../api/commands.js";
import { t } from "../language.js";
import { BotLevelField, botLevel } from "../lobby/bot-level.js";
import { takeSeat } from "../lobby/opening.js";
import { go } from "../route.js";
import { ActionButton, submitting, useAction } from "../ui/actions.js";
import { Problem } from "../ui/states.js";
import { html } from "../view.js";
import { seatName } from "../words.js";
import { hasReview } from "./loading.js";

export function mayFork(page) {
  const shown = page.entries[page.pacing.version - 1];
  return hasReview(page) && page.pacing.isReplay && shown.status !== "OPEN" && !shown.outcome;
}

export function ForkingForm({ page: { match, game, entries, pacing: { version }, params } }) {
  const action = useAction(version);
  const input = { game: game.id, seats: match.seats.length, fork: { match: match.id, version, invite: params.invite } };
  const open = async () => (await command("createMatch", { input })).matchId;
  async function againstBots({ seat }) {
    const matchId = await open();
    // Seats are filled in order.
    for (const { number } of match.seats) await (number === Number(seat) ? takeSeat(matchId, {}) : command("addBot", { matchId, level: botLevel() }));
    go("match", matchId);
  }
  const usual = match.mySeat ?? entries[version - 1].toAct[0] ?? 0;
  return html`<div class="stack">
    <p>${t("A new, unrated match starts from the table of step {step}. The hands stay as they were. The piles are shuffled, and the dice are new.", { step: version })}</p>
    <${WithName}>
      <form class="stack" onSubmit=${submitting(action, againstBots)}>
        <label class="field">${t("Take the place of")}
          <select name="seat">${match.seats.map((each) => html`<option value=${each.number} selected=${each.number === usual}>${seatName(each)}</option>`)}</select>
        </label>
        <${BotLevelField} />
        <div class="row">
          <button class="primary" disabled=${action.busy}>${t("Play on against bots")}</button>
          <${ActionButton} action=${action} work=${async () => go("match", await open())}>${t("Open it for people")}<//>
        </div>
        <${Problem} error=${action.error} />
      </form>
    <//>
  </div>`;
}
