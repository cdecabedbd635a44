// A tournament on one screen that nobody touches, for a projector. A list that does not fit turns its own pages.

import { fineFigure, t, tn } from "../language.js";
import { usePageTitle } from "../title.js";
import { whenLoaded } from "../ui/states.js";
import { html, useEffect, useState } from "../view.js";
import { useGameOf, useQrCode, useTournament } from "./feed.js";
import { Byes, Pairing, RoundClock } from "./rounds.js";
import { progress, victory } from "./telling.js";

const MS_FOR_A_PAGE = 10_000;
/** Lines of text in a column. Fewer lines are set larger, down to the first figure. */
const [FEWEST_LINES, MOST_LINES] = [9, 15];

/** As many columns as the items need, up to `mostColumns`, and then pages. Each item takes `lines` lines. */
function Board({ kind, title, items, draw, mostColumns, lines = 1, note = null, children = null }) {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((count) => count + 1), MS_FOR_A_PAGE);
    return () => clearInterval(timer);
  }, []);
  const mostRows = Math.round(MOST_LINES / lines);
  const columns = Math.min(Math.ceil(items.length / mostRows) || 1, mostColumns);
  const pages = Math.ceil(items.length / (mostRows * columns)) || 1;
  const rows = Math.max(Math.ceil(items.length / pages / columns), Math.ceil(FEWEST_LINES / lines));
  const [page, size] = [turns % pages, rows * columns];
  const shape = { "--rows": String(rows), "--columns": String(columns), "--lines": String(lines) };
  return html`<section class="panel wall-board wall-${kind}" aria-label=${title} data-columns=${columns} data-lines=${lines} style=${shape}>
    <header><h2>${title}</h2>${pages > 1 && html`<small>${t("Page {page} of {pages}", { page: page + 1, pages })}</small>`}<small class="note">${note}</small></header>
    <ol class="plain">${items.slice(page * size, (page + 1) * size).map(draw)}</ol>
    ${children}
  </section>`;
}

/** @param {Standing} standing */
const standingLine = ({ place, player, points, tieBreak, participation }) => html`<li key=${player.id} class=${participation === "PLAYING" ? "" : "muted"}>
  <span class="place">${place}</span><bdi>${player.name}</bdi><b>${fineFigure(points)}</b><small>${fineFigure(tieBreak)}</small>
</li>`;

/** @param {{tournament: Tournament}} props */
function Boards({ tournament }) {
  const { players, standings, seatsPerTable, status } = tournament;
  const round = tournament.rounds.at(-1);
  if (!round) {
    return html`<${Board} key="players" kind="players" title=${tn(players.length, "{count} player", "{count} players")} items=${players} mostColumns=${4}
      draw=${({ id, name }) => html`<li key=${id}><bdi>${name}</bdi></li>`} />`;
  }
  const pairing = (table) => html`<li key=${table.number} class="pairing"><${Pairing} tournament=${tournament} table=${table} /></li>`;
  // A few tables have the room to put each name on a line of its own.
  const lines = Math.max(Math.ceil(seatsPerTable / 2), round.tables.length < MOST_LINES / 2 ? 2 : 1);
  return html`${status === "RUNNING" &&
    html`<${Board} key=${round.number} kind="pairings" title=${t("Pairings")} items=${round.tables} draw=${pairing} mostColumns=${2} lines=${lines}><${Byes} round=${round} /><//>`}
    <${Board} key="standings" kind="standings" title=${t("Standings")} note="${t("Points")} · ${t("Tie-break")}" items=${standings} draw=${standingLine}
      mostColumns=${status === "RUNNING" ? 1 : 4} />`;
}

/** @param {{tournament: Tournament}} props */
function Wall({ tournament }) {
  const [game, shared, round] = [useGameOf(tournament), useQrCode(tournament.id), tournament.rounds.at(-1)];
  const qrCode = shared && html`<figure class="wall-qr">
    <img src=${shared.qrCode} alt=${t("A QR picture of the link")} />
    <figcaption>${tournament.status === "OPEN" ? t("Scan to join") : t("Scan to follow")}</figcaption>
  </figure>`;
  return html`<header>
      <div class="heading">
        <h1><bdi>${tournament.name}</bdi></h1>
        <p><bdi>${[game?.name, victory(tournament) ?? progress(tournament)].filter(Boolean).join(" · ")}</bdi></p>
      </div>
      ${tournament.status === "RUNNING" && round && html`<${RoundClock} round=${round} />`}
      ${round && qrCode}
    </header>
    <div class="wall-boards"><${Boards} tournament=${tournament} />${!round && qrCode}</div>`;
}

export function WallPage({ subject: id }) {
  const feed = useTournament(id);
  usePageTitle(feed.data?.name);
  return html`<main class="wall">${whenLoaded(feed, (tournament) => html`<${Wall} tournament=${tournament} />`)}</main>`;
}
