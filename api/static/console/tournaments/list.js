// The server's tournaments, newest first, beside the form for a new one.

import { GAMES, indexed } from "../api/games.js";
import { isMe } from "../api/player.js";
import { t, tn } from "../language.js";
import { link, setParams } from "../route.js";
import { dateAndTime } from "../time.js";
import { Frame } from "../ui/frame.js";
import { usePaging } from "../ui/paging.js";
import { Empty, useQuery, whenLoaded } from "../ui/states.js";
import { html } from "../view.js";
import { CreateTournament } from "./create.js";
import { FORMATS, isOver, progress } from "./telling.js";

const PAGE = 15;
const TOURNAMENTS = `query ($status: TournamentStatus, $first: Int, $after: ID) {
  tournaments(status: $status, first: $first, after: $after) { id name status game format plannedRounds createdAt players { id } rounds { number } }
}`;
const STATUSES = { OPEN: () => t("Open for entries"), RUNNING: () => t("Under way"), FINISHED: () => t("Finished"), CANCELLED: () => t("Cancelled") };

function Row({ tournament, games }) {
  const { id, name, game, format, players, createdAt } = tournament;
  const details = [games.find((each) => each.id === game)?.name ?? game, FORMATS[format](), tn(players.length, "{count} player", "{count} players"), dateAndTime(createdAt)];
  return html`<li><a href=${link("tournament", id)}>
    <span class="grow">
      <span class="row"><strong><bdi>${name}</bdi></strong>${players.some(isMe) && html`<span class="badge">${t("Entered")}</span>`}</span>
      <small>${details.join(" · ")}</small>
    </span>
    <span class="badge table-state" data-state=${isOver(tournament) ? "COUNTED" : "PLAYING"}>${progress(tournament)}</span>
  </a></li>`;
}

function Rows({ games, status }) {
  const paging = usePaging(PAGE);
  return whenLoaded(useQuery(TOURNAMENTS, { status, first: paging.first, after: paging.cursor }), ({ tournaments }) => html`
    ${tournaments.length
      ? html`<ul class="plain">${paging.shown(tournaments).map((each) => html`<${Row} key=${each.id} tournament=${each} games=${games} />`)}</ul>`
      : html`<${Empty}>${t("No tournament was found.")}<//>`}
    ${paging.buttons(tournaments, ({ id }) => id)}`);
}

export function TournamentsPage({ params }) {
  const status = Object.hasOwn(STATUSES, params.status ?? "") ? params.status : null;
  const body = (games) => html`<div class="lobby-columns">
    <section class="panel stack match-list" aria-label=${t("Tournaments")}>
      <label class="row">${t("Status")}
        <select value=${status ?? ""} onChange=${(event) => setParams({ status: event.target.value || null })}>
          <option value="">${t("All tournaments")}</option>
          ${Object.entries(STATUSES).map(([value, name]) => html`<option value=${value}>${name()}</option>`)}
        </select>
      </label>
      <${Rows} key=${status} games=${games} status=${status} />
    </section>
    <${CreateTournament} games=${games} />
  </div>`;
  return html`<${Frame} title=${t("Tournaments")}>
    <div class="stack wide"><h1>${t("Tournaments")}</h1>${whenLoaded(useQuery(GAMES), ({ games }) => body(games.map(indexed)))}</div>
  <//>`;
}
