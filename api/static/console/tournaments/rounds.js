// A round's pairings, each table's state, its byes and its clock.

import { isMe } from "../api/player.js";
import { t } from "../language.js";
import { link } from "../route.js";
import { useSecondsLeft } from "../time.js";
import { Clock } from "../ui/clock.js";
import { Icon } from "../ui/icons.js";
import { html } from "../view.js";
import { VoidTableControls } from "./controls.js";
import { namesIn, sittersOf, stateOf } from "./telling.js";

/** For the round that is being played. @param {{round: Round}} props */
export function RoundClock({ round }) {
  const isUp = useSecondsLeft(round.endsAt) === 0;
  if (round.timeCalled || isUp) return html`<strong class="badge call" role="status">${t("Time is called: last turns")}</strong>`;
  return round.endsAt && html`<span class="round-clock"><small>${t("Round ends in")}</small> <${Clock} deadline=${round.endsAt} /></span>`;
}

/** @param {{tournament: Tournament, table: TournamentTable}} props */
export function Pairing({ tournament, table }) {
  const state = stateOf(tournament, table);
  const sitter = ({ player, hasWon, isAwaited }) => html`<span class="sitter ${hasWon ? "winner" : ""} ${isAwaited ? "awaited" : ""}">
    ${hasWon && html`<${Icon} name="crown" />`}<bdi>${player.name}</bdi>
    ${(hasWon || isAwaited) && html`<span class="unseen">${hasWon ? t("(winner)") : t("(not seated yet)")}</span>`}
  </span>`;
  return html`<b class="table-number"><span class="unseen">${t("Table")} </span>${table.number}</b>
    <span class="sitters">${sittersOf(table).map(sitter)}</span>
    <span class="badge table-state" data-state=${state.key}>${state.text}</span>`;
}

/** @param {{round: Round}} props */
export const Byes = ({ round }) => round.byes.length > 0 && html`<p class="byes"><bdi>${t("Bye, worth a point: {names}", { names: namesIn(round.byes) })}</bdi></p>`;

/** @param {{tournament: Tournament, round: Round}} props */
function Tables({ tournament, round }) {
  return html`<ol class="plain pairings">
      ${round.tables.map((table) => html`<li key=${table.matchId} class=${table.players.some(isMe) ? "own" : ""}>
        <a class="pairing" href=${link("match", table.matchId)}><${Pairing} tournament=${tournament} table=${table} /></a>
        ${table.status === "VOID" && html`<${VoidTableControls} tournament=${tournament} table=${table} />`}
      </li>`)}
    </ol>
    <${Byes} round=${round} />`;
}

/** @param {{tournament: Tournament}} props */
export function Rounds({ tournament }) {
  const [latest, ...earlier] = tournament.rounds.toReversed();
  const title = ({ number }) => t("Round {round}", { round: number });
  return html`<section class="panel stack" aria-label=${t("Pairings")}>
      <div class="row"><h2 class="grow">${title(latest)}</h2>${tournament.status === "RUNNING" && html`<${RoundClock} round=${latest} />`}</div>
      <${Tables} tournament=${tournament} round=${latest} />
    </section>
    ${earlier.length > 0 && html`<section class="panel stack" aria-label=${t("Earlier rounds")}>
      <h2>${t("Earlier rounds")}</h2>
      ${earlier.map((round) => html`<details key=${round.number}><summary>${title(round)}</summary><${Tables} tournament=${tournament} round=${round} /></details>`)}
    </section>`}`;
}
