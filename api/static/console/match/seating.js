// A match that is still filling its seats. Only the buttons that would work are shown.

import { WithName } from "../account/naming.js";
import { command } from "../api/commands.js";
import { keepsMySeat } from "../api/lists.js";
import { isMe } from "../api/player.js";
import { listed, t } from "../language.js";
import { BotLevelField, botLevel } from "../lobby/bot-level.js";
import { takeSeat } from "../lobby/opening.js";
import { OptionFields, optionsFrom } from "../options-form.js";
import { go, link, setParams } from "../route.js";
import { ActionButton, CarefulButton, submitting, useAction } from "../ui/actions.js";
import { Clock } from "../ui/clock.js";
import { Problem } from "../ui/states.js";
import { html } from "../view.js";
import { seatName } from "../words.js";
import { Sharing } from "./sharing.js";
import { Terms } from "./terms.js";

const isVacant = (seat) => !seat.player && !seat.isBot;

/** @param {Match} match */
function whyNoSeat({ arbiter, invited, declined }) {
  if (isMe(arbiter)) return t("You are the arbiter, and hold no seat.");
  if (declined.some(isMe)) return t("You have declined this match.");
  return invited.length > 0 && !invited.some(isMe) ? t("The seats are kept for invited players.") : null;
}

function Decline({ match, action }) {
  async function decline() {
    await command("declineInvitation", { matchId: match.id });
    go(...(match.fixture ? ["tournament", match.fixture.tournamentId] : []));
  }
  if (!match.fixture) return html`<${ActionButton} action=${action} work=${decline}>${t("Decline")}<//>`;
  return html`<${CarefulButton} action=${action} work=${decline} question=${t("You will forfeit this round's match.")} yes=${t("Yes, forfeit")}>${t("Decline")}<//>`;
}

function Commands({ match, game, invite }) {
  const action = useAction(match.mySeat);
  const [isSeated, isCreator, barred] = [match.mySeat !== null, isMe(match.creator), whyNoSeat(match)];
  const addsBots = (isSeated || isCreator) && match.seats.some((seat) => isVacant(seat) && !seat.reservedFor);
  if (match.seats[match.mySeat]?.absent) return html`<p class="caution">${t("Your seat has been forfeited.")}</p>`;
  const send = (name, given) => command(name, { matchId: match.id, ...given });
  const join = async (fields) => takeSeat(match.id, match.fork ? {} : optionsFrom(game.seatOptionsSchema, fields), invite);
  function leave() {
    setParams({ invite: match.invite ?? invite }); // Without it, a private match would vanish with the seat.
    return send("leaveMatch");
  }
  return html`<form class="stack" onSubmit=${submitting(action, join)}>
    ${!isSeated && (barred || isCreator) && html`<p class="caution">${barred ?? t("You opened this match, but have no seat in it yet.")}</p>`}
    ${!isSeated && !barred && !match.fork && html`<${OptionFields} game=${game} schema=${game.seatOptionsSchema} />`}
    ${addsBots && html`<${BotLevelField} />`}
    <div class="row">
      ${!isSeated && !barred && html`<button class="primary" disabled=${action.busy}>${t("Take a seat")}</button>`}
      ${!isSeated && !barred && !isCreator && match.invited.some(isMe) && html`<${Decline} match=${match} action=${action} />`}
      ${addsBots && html`<${ActionButton} action=${action} work=${() => send("addBot", { level: botLevel() })}>${t("Add a bot")}<//>`}
      ${isSeated && html`<${ActionButton} action=${action} work=${leave}>${t("Leave")}<//>`}
      ${(isCreator || isMe(match.arbiter)) &&
      html`<${CarefulButton} action=${action} work=${() => send("closeMatch", { note: t("Cancelled before it began.") })}
        question=${t("Cancel this match for everyone?")} yes=${t("Yes, cancel it")}>${t("Cancel the match")}<//>`}
    </div>
    <${Problem} error=${action.error} />
  </form>`;
}

/** @param {{match: Match, seat: Seat}} props */
function SeatLine({ match, seat }) {
  const action = useAction();
  const [name, isAwaited] = [seatName(seat), isVacant(seat) && seat.reservedFor !== null];
  const forfeit = () => command("closeMatch", { matchId: match.id, forfeitSeat: seat.number, note: t("Did not come to the table.") });
  return html`<li class="row ${isVacant(seat) ? "vacant" : ""}">
    <span class="grow">
      <bdi>${isAwaited ? t("Reserved for {name}", { name }) : name}</bdi> ${isMe(seat.player ?? seat.reservedFor) && html`<span class="badge">${t("You")}</span>`}
    </span>
    ${seat.reservedFor && !isAwaited && html`<span class="badge">${seat.absent ? t("Forfeited") : t("Seated")}</span>`}
    ${isAwaited && match.fixture && isMe(match.arbiter) &&
    html`<${CarefulButton} action=${action} work=${forfeit} question=${t("{name} will forfeit this match.", { name })} yes=${t("Yes, forfeit")}>${t("Forfeit this seat")}<//>`}
    <${Problem} error=${action.error} />
  </li>`;
}

/** @param {{match: Match, game: Game, invite?: string, deadline: string | null}} props */
export function Seating({ match, game, invite, deadline }) {
  const isReserved = match.seats.some(({ reservedFor }) => reservedFor);
  return html`<section class="panel stack narrow seating" data-status="OPEN">
    <div class="row"><h1 class="grow">${game.name}</h1><a href=${link("guide", game.id)}>${t("How to play")}</a></div>
    <${Terms} match=${match} game=${game} />
    <h2>${keepsMySeat(match) ? t("Your seat is waiting") : t("Play starts when every seat is taken")}</h2>
    ${deadline && html`<p class="time-to-sit">${match.fixture ? t("An empty seat is forfeited in") : t("Time left to sit down")} <${Clock} deadline=${deadline} /></p>`}
    <ol class="plain seats">${match.seats.map((seat) => html`<${SeatLine} key=${seat.number} match=${match} seat=${seat} />`)}</ol>
    ${match.declined.length > 0 && html`<p class="muted"><bdi>${t("Declined: {names}.", { names: listed(match.declined.map(({ name }) => name)) })}</bdi></p>`}
    <${WithName}><${Commands} match=${match} game=${game} invite=${invite} /><//>
    ${!isReserved && html`<${Sharing} match=${match} label=${t("Invite link")} params=${{ invite }} />`}
  </section>`;
}
