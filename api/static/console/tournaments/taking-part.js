// The viewer's own part in a tournament: entering, leaving, and the way to their table.

import { WithName } from "../account/naming.js";
import { keepsMySeat } from "../api/lists.js";
import { isMe } from "../api/player.js";
import { t } from "../language.js";
import { link } from "../route.js";
import { ActionButton, CarefulButton, useAction } from "../ui/actions.js";
import { Clock } from "../ui/clock.js";
import { Problem } from "../ui/states.js";
import { html } from "../view.js";
import { send } from "./feed.js";
import { namesIn } from "./telling.js";

/** @param {{tournament: Tournament}} props */
export function YourTable({ tournament }) {
  const round = tournament.rounds.at(-1);
  const table = round?.tables.find(({ status, players }) => status === "UNDER_WAY" && players.some(isMe));
  if (tournament.status !== "RUNNING" || !table) return null;
  const isWaiting = table.live && keepsMySeat(table.live);
  return html`<section class="panel row your-table" aria-label=${t("Your table")}>
    <div>
      <h2 role="status"><bdi>${t("Table {table}, against {names}", { table: table.number, names: namesIn(table.players.filter((each) => !isMe(each))) })}</bdi></h2>
      ${isWaiting && table.live.deadline && html`<p>${t("An empty seat is forfeited in")} <${Clock} deadline=${table.live.deadline} /></p>`}
    </div>
    <a class="button primary" href=${link("match", table.matchId)}>${t("Go to your table")}</a>
  </section>`;
}

/** @param {Tournament} tournament */
function whatComesNext({ rounds, plannedRounds }) {
  const round = rounds.at(-1);
  if (!round) return t("You have entered. Your table appears here when the tournament starts.");
  if (round.byes.some(isMe)) return t("You have a bye this round, which is worth a point.");
  return round.number < plannedRounds ? t("The next round is paired once every table is counted.") : t("This is the last round.");
}

/** @param {{tournament: Tournament}} props */
export function TakingPart({ tournament }) {
  const { status, format, players, standings, rounds, plannedRounds } = tournament;
  const [isPlaying, own] = [players.some(isMe), standings.find(({ player }) => isMe(player))];
  const action = useAction(isPlaying);
  if (status === "RUNNING" && !own && isMe(tournament.arbiter)) return null;
  const leave = () => send(tournament, "leaveTournament");
  const beside = (text, button = null) => html`<div class="row"><p>${text}</p>${button}</div>`;
  let body;
  if (isPlaying) {
    body = beside(whatComesNext(tournament), status === "OPEN"
      ? html`<${ActionButton} action=${action} work=${leave}>${t("Leave the tournament")}<//>`
      : html`<${CarefulButton} action=${action} work=${leave} yes=${t("Yes, leave")}
          question=${t("You will not be paired again. Your points stay, and so does your seat in this round.")}>${t("Leave the tournament")}<//>`);
  } else if (own?.participation === "REMOVED") {
    body = beside(t("The organiser has removed you from this tournament."));
  } else if (status === "RUNNING" && !own && (format === "ROUND_ROBIN" || rounds.length === plannedRounds)) {
    body = beside(t("Entries are closed."));
  } else {
    const join = html`<${ActionButton} class="primary" action=${action} work=${() => send(tournament, "joinTournament")}>${t("Join the tournament")}<//>`;
    body = html`<${WithName}>${beside(status === "OPEN" ? t("Entries are open.") : t("You can join from the next round on."), join)}<//>`;
  }
  return html`<section class="panel stack taking-part" aria-label=${t("Taking part")}>${body}<${Problem} error=${action.error} /></section>`;
}
