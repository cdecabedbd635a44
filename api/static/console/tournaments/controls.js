// What a tournament's organiser and its arbiter can do. Whatever cannot be taken back asks first.

import { isMe } from "../api/player.js";
import { t, tn } from "../language.js";
import { link } from "../route.js";
import { CarefulButton, useAction } from "../ui/actions.js";
import { Problem } from "../ui/states.js";
import { html, useState } from "../view.js";
import { send } from "./feed.js";
import { isOver } from "./telling.js";

const isOfficial = ({ organiser, arbiter }) => isMe(organiser) || isMe(arbiter);

/** @param {{tournament: Tournament, table: TournamentTable}} props */
export function VoidTableControls({ tournament, table: { matchId } }) {
  const action = useAction();
  if (isOver(tournament)) return null;
  if (!isOfficial(tournament)) return html`<small class="void-table">${t("The round waits for the organiser to replay or skip this table.")}</small>`;
  return html`<div class="row void-table">
    <${CarefulButton} action=${action} work=${() => send(tournament, "replayTable", { matchId })} look="primary"
      question=${t("The same players get a new match.")} yes=${t("Yes, replay it")}>${t("Replay the table")}<//>
    <${CarefulButton} action=${action} work=${() => send(tournament, "skipTable", { matchId })}
      question=${t("Nobody gets a point from this table.")} yes=${t("Yes, skip it")}>${t("Skip the table")}<//>
    <${Problem} error=${action.error} />
  </div>`;
}

function Removing({ tournament, action }) {
  const [id, setId] = useState("");
  const chosen = tournament.players.find((player) => player.id === id);
  return html`<div class="row end">
    <label class="field grow">${t("Remove a player")}
      <select value=${chosen?.id ?? ""} onChange=${(event) => setId(event.target.value)}>
        <option value="">${t("Choose…")}</option>
        ${tournament.players.map((player) => html`<option key=${player.id} value=${player.id}>${player.name}</option>`)}
      </select>
    </label>
    ${chosen && html`<${CarefulButton} key=${id} action=${action} work=${() => send(tournament, "removeFromTournament", { playerId: id })}
      question=${t("{name} will not be paired again, and cannot come back.", { name: chosen.name })} yes=${t("Yes, remove")}>${t("Remove")}<//>`}
  </div>`;
}

/** @param {{tournament: Tournament}} props */
export function Controls({ tournament }) {
  const { status, players, organiser, arbiter } = tournament;
  const round = tournament.rounds.at(-1);
  const action = useAction(`${players.length} ${round?.number}`);
  if (!isOfficial(tournament) || isOver(tournament) || (!isMe(organiser) && !round)) return null;
  return html`<section class="panel stack" aria-label=${t("Running the tournament")}>
    <h2>${t("Running the tournament")}</h2>
    <div class="row">
      ${isMe(organiser) && status === "OPEN" && html`<${CarefulButton} action=${action} work=${() => send(tournament, "startTournament")} look="primary" yes=${t("Yes, start")}
        question=${tn(players.length, "Pair the first round, with {count} player?", "Pair the first round, with {count} players?")}>${t("Start the tournament")}<//>`}
      ${isMe(arbiter) && round && !round.timeCalled && html`<${CarefulButton} key=${round.number} action=${action} work=${() => send(tournament, "callRound")} yes=${t("Yes, call time")}
        question=${t("Every table completes its turn order, and the scores then decide. This cannot be taken back.")}>${t("Call the round")}<//>`}
      ${isMe(arbiter) && round && html`<a class="button" href=${link("desk")}>${t("Arbiter's desk")}</a>`}
      ${isMe(organiser) && html`<${CarefulButton} action=${action} work=${() => send(tournament, "cancelTournament")} yes=${t("Yes, cancel it")}
        question=${t("It ends for good, with the standings as they are.")}>${t("Cancel the tournament")}<//>`}
    </div>
    ${isMe(organiser) && players.length > 0 && html`<${Removing} tournament=${tournament} action=${action} />`}
    <${Problem} error=${action.error} />
  </section>`;
}
