// A match that is still filling its seats. Only the buttons that would work are shown.

import { WithName } from "../account/naming.js";
import { command } from "../api/commands.js";
import { player } from "../api/player.js";
import { t } from "../language.js";
import { BotLevelField, botLevel } from "../lobby/bot-level.js";
import { takeSeat } from "../lobby/opening.js";
import { OptionFields, optionsFrom } from "../options-form.js";
import { link, setParams } from "../route.js";
import { ActionButton, CarefulButton, submitting, useAction } from "../ui/actions.js";
import { Problem } from "../ui/states.js";
import { html } from "../view.js";
import { seatName } from "../words.js";
import { Sharing } from "./sharing.js";
import { Terms } from "./terms.js";

function whyNoSeat({ arbiter, invited }, me) {
  if (arbiter?.id === me) return t("You are the arbiter, and hold no seat.");
  return invited.length > 0 && !invited.some(({ id }) => id === me) ? t("The seats are kept for invited players.") : null;
}

function Commands({ match, game, invite }) {
  const action = useAction(match.mySeat);
  const me = player.get().id;
  const [isSeated, isCreator, barred] = [match.mySeat !== null, match.creator?.id === me, whyNoSeat(match, me)];
  const send = (name, given) => command(name, { matchId: match.id, ...given });
  const join = async (fields) => takeSeat(match.id, match.fork ? {} : optionsFrom(game.seatOptionsSchema, fields), invite);
  function leave() {
    setParams({ invite: match.invite ?? invite }); // Without it, a private match would vanish with the seat.
    return send("leaveMatch");
  }
  return html`<form class="stack" onSubmit=${submitting(action, join)}>
    ${!isSeated && (barred || isCreator) && html`<p class="caution">${barred ?? t("You opened this match, but have no seat in it yet.")}</p>`}
    ${!isSeated && !barred && !match.fork && html`<${OptionFields} game=${game} schema=${game.seatOptionsSchema} />`}
    ${(isSeated || isCreator) && html`<${BotLevelField} />`}
    <div class="row">
      ${!isSeated && !barred && html`<button class="primary" disabled=${action.busy}>${t("Take a seat")}</button>`}
      ${(isSeated || isCreator) && html`<${ActionButton} action=${action} work=${() => send("addBot", { level: botLevel() })}>${t("Add a bot")}<//>`}
      ${isSeated && html`<${ActionButton} action=${action} work=${leave}>${t("Leave")}<//>`}
      ${(isCreator || match.arbiter?.id === me) &&
      html`<${CarefulButton} action=${action} work=${() => send("closeMatch", { note: t("Cancelled before it began.") })}
        question=${t("Cancel this match for everyone?")} yes=${t("Yes, cancel it")}>${t("Cancel the match")}<//>`}
    </div>
    <${Problem} error=${action.error} />
  </form>`;
}

/** @param {{match: Match, game: Game, invite?: string}} props */
export function Seating({ match, game, invite }) {
  return html`<section class="panel stack narrow seating" data-status="OPEN">
    <div class="row"><h1 class="grow">${game.name}</h1><a href=${link("guide", game.id)}>${t("How to play")}</a></div>
    <${Terms} match=${match} game=${game} />
    <h2>${t("Play starts when every seat is taken")}</h2>
    <ol class="plain seats">
      ${match.seats.map(
        (seat) => html`<li class=${seat.player || seat.isBot ? "" : "vacant"}>
          <bdi>${seatName(seat)}</bdi> ${seat.number === match.mySeat && html`<span class="badge">${t("You")}</span>`}
        </li>`,
      )}
    </ol>
    <${WithName}><${Commands} match=${match} game=${game} invite=${invite} /><//>
    <${Sharing} match=${match} label=${t("Invite link")} params=${{ invite }} />
  </section>`;
}
