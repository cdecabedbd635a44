// One game's leaderboard and charts. The choices live in the address, so every view has a link.

import { player } from "../api.js";
import { link, setParams } from "../route.js";
import { html } from "../view.js";
import { Empty, Loading, Problem, useQuery } from "../widgets.js";
import { titled } from "../words.js";
import { Bars, Die, WinRates, bands, figure } from "./charts.js";

const ORIGINS = { LIVE: "Played", SIMULATED: "Simulated", SETUP: "Set-up", IMPORTED: "Imported" };
const ORIGIN_COUNTS = `query ($game: ID!) { ${Object.keys(ORIGINS).map((origin) => `${origin}: stats(game: $game, origin: ${origin}) { matches }`)} }`;
const LEADERBOARD = "query ($game: ID!) { leaderboard(game: $game) { rating matches wins player { id name } } }";
const STATS = `query ($game: ID!, $origin: Origin) {
  stats(game: $game, origin: $origin) {
    matches moves turns undos rewinds dimensions lengths { moves matches } endings { name count } dice { faces counts }
  }
}`;
const WIN_RATES = `query ($game: ID!, $origin: Origin, $by: String!) {
  stats(game: $game, origin: $origin) { winRates(by: $by) { key played won low high } }
}`;

/** What `show` makes of a query's data, once there is some. */
function whenLoaded({ data, error }, show) {
  if (error) return html`<${Problem} error=${error} />`;
  return data ? show(data) : html`<${Loading} />`;
}

function Leaderboard({ game }) {
  const table = ({ leaderboard }) =>
    leaderboard.length === 0
      ? html`<${Empty}>Nobody is rated yet.<//>`
      : html`<table class="data">
          <thead><tr>${["Player", "Rating", "Won", "Played"].map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
          <tbody>${leaderboard.map(
            ({ player: { id, name }, rating, wins, matches }, place) => html`<tr>
              <th scope="row"><span class="muted">${place + 1}.</span> <bdi>${name}</bdi> ${id === player.get()?.id && html`<span class="badge">You</span>`}</th>
              <td><strong>${rating.toFixed(1)}</strong></td><td>${figure(wins)}</td><td>${figure(matches)}</td>
            </tr>`,
          )}</tbody>
        </table>`;
  return html`<section class="panel stack leaderboard">
    <h2>Leaderboard</h2>
    ${whenLoaded(useQuery(LEADERBOARD, { game }), table)}
    <small>Only matches played between people, with no bot and no arbiter, are rated. A rating is a cautious estimate that starts at 0.</small>
  </section>`;
}

function WinRatePanel({ game, origin, dimensions, wanted }) {
  const by = dimensions.includes(wanted) ? wanted : "turn_order";
  const chart = ({ stats: { winRates } }) =>
    winRates.length ? html`<${WinRates} rates=${winRates} dimension=${by} />` : html`<${Empty}>No match counts towards this yet.<//>`;
  return html`<section class="panel stack">
    <div class="row">
      <h2 class="grow">Win rates</h2>
      <label class="row">By
        <select value=${by} onChange=${(event) => setParams({ by: event.target.value })}>
          ${dimensions.map((each) => html`<option value=${each}>${titled(each)}</option>`)}
        </select>
      </label>
    </div>
    ${whenLoaded(useQuery(WIN_RATES, { game, origin, by }), chart)}
    <small>The dot is the share won. The line is its 95% Wilson interval, which narrows as matches add up.</small>
  </section>`;
}

function Charts({ game, origin, by, stats }) {
  const totals = {
    Matches: stats.matches,
    "Moves a match": stats.moves / stats.matches,
    "Turns a match": stats.turns / stats.matches,
    "Undos and rewinds": stats.undos + stats.rewinds,
  };
  const endings = stats.endings.map(({ name, count }) => ({ name: titled(name), count }));
  return html`
    <dl class="totals">${Object.entries(totals).map(([name, value]) => html`<div class="panel"><dt>${name}</dt><dd>${figure(value)}</dd></div>`)}</dl>
    <${WinRatePanel} game=${game} origin=${origin} dimensions=${stats.dimensions} wanted=${by} />
    <div class="chart-grid">
      <section class="panel stack"><h2>Match lengths</h2><${Bars} heading="Moves" rows=${bands(stats.lengths)} /></section>
      <section class="panel stack"><h2>How matches ended</h2><${Bars} heading="Ending" rows=${endings} /></section>
    </div>
    ${stats.dice.length > 0 && html`<section class="panel stack">
      <h2>Dice</h2>
      <div class="chart-grid">${stats.dice.map((die) => html`<${Die} ...${die} />`)}</div>
      <small>How often each face came up. The dashed line is what a fair die averages.</small>
    </section>`}
  `;
}

function NoMatches({ game, origin }) {
  return html`<section class="panel stack state no-matches">
    <h2>No ${ORIGINS[origin].toLowerCase()} matches yet</h2>
    <p>A match counts once it is sealed. <a href=${link()}>Play one</a>, or have bots play a few hundred into this server's database:</p>
    <code>ludolog simulate ${game} --matches 200</code>
    <p>Then reload, and choose the origin “Simulated”.</p>
  </section>`;
}

function Report({ game, origin, by }) {
  return whenLoaded(useQuery(STATS, { game, origin }), ({ stats }) =>
    stats.matches ? html`<${Charts} game=${game} origin=${origin} by=${by} stats=${stats} />` : html`<${NoMatches} game=${game} origin=${origin} />`,
  );
}

function Origins({ game, params }) {
  return whenLoaded(useQuery(ORIGIN_COUNTS, { game }), (counts) => {
    const origins = Object.keys(ORIGINS);
    const origin = origins.includes(params.origin) ? params.origin : (origins.find((each) => counts[each].matches) ?? "LIVE");
    return html`
      <label class="row">Origin
        <select value=${origin} onChange=${(event) => setParams({ origin: event.target.value })}>
          ${origins.map((each) => html`<option value=${each}>${ORIGINS[each]} (${figure(counts[each].matches)})</option>`)}
        </select>
      </label>
      <${Report} game=${game} origin=${origin} by=${params.by} />
    `;
  });
}

export function StatisticsPage({ subject, params }) {
  const page = ({ games }) => {
    const game = subject || games[0].id;
    return html`
      <nav class="row game-tabs" aria-label="Games">
        ${games.map(({ id, name }) => html`<a href=${link("statistics", id, { origin: params.origin })} aria-current=${id === game ? "page" : null}>${name}</a>`)}
      </nav>
      ${games.some(({ id }) => id === game)
        ? html`<div class="statistics-columns">
            <div class="stack"><${Origins} game=${game} params=${params} /></div>
            <${Leaderboard} game=${game} />
          </div>`
        : html`<${Empty}>This server has no game called “${game}”. Choose one above.<//>`}
    `;
  };
  return html`<div class="stack statistics"><h1>Statistics</h1>${whenLoaded(useQuery("{ games { id name } }"), page)}</div>`;
}
