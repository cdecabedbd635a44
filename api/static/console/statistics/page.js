// One game's leaderboard and charts. The choices live in the address, so every view has a link.

import { VOCABULARY, indexed } from "../api/games.js";
import { figure, t } from "../language.js";
import { Leaderboard } from "../ratings/leaderboard.js";
import { link, setParams } from "../route.js";
import { Frame } from "../ui/frame.js";
import { Empty, useQuery, whenLoaded } from "../ui/states.js";
import { html } from "../view.js";
import { labelOf, nameOf } from "../words.js";
import { Bars, Die, Matchups, WinRates, bands } from "./charts.js";

const ORIGINS = { LIVE: () => t("Played"), SIMULATED: () => t("Simulated"), SETUP: () => t("Set-up"), IMPORTED: () => t("Imported"), TABLETOP: () => t("At a real table") };
const ORIGIN_COUNTS = `query ($game: ID!) { ${Object.keys(ORIGINS).map((origin) => `${origin}: stats(game: $game, origin: ${origin}) { matches }`)} }`;
const STATS = `query ($game: ID!, $origin: Origin) {
  stats(game: $game, origin: $origin) {
    matches moves turns undos rewinds dimensions lengths { moves matches } endings { name count } dice { faces counts pValue }
    matchupsBy matchups { key against played won low high }
  }
}`;
const WIN_RATES = `query ($game: ID!, $origin: Origin, $by: String!) {
  stats(game: $game, origin: $origin) { winRates(by: $by) { key played won low high } }
}`;

function WinRatePanel({ game, origin, dimensions, wanted }) {
  const by = dimensions.includes(wanted) ? wanted : "turn_order";
  const chart = ({ stats: { winRates } }) =>
    winRates.length ? html`<${WinRates} rates=${winRates} game=${game} dimension=${by} />` : html`<${Empty}>${t("No match counts towards this yet.")}<//>`;
  return html`<section class="panel stack">
    <div class="row">
      <h2 class="grow">${t("Win rates")}</h2>
      <label class="row">${t("By")}
        <select value=${by} onChange=${(event) => setParams({ by: event.target.value })}>
          ${dimensions.map((each) => html`<option value=${each}>${labelOf(game, each)}</option>`)}
        </select>
      </label>
    </div>
    ${whenLoaded(useQuery(WIN_RATES, { game: game.id, origin, by }), chart)}
    <small>${t("The dot is the share won. The line is its 95% Wilson interval, which narrows as matches add up.")}</small>
  </section>`;
}

function Charts({ game, origin, by, stats }) {
  const totals = {
    [t("Matches")]: stats.matches,
    [t("Moves a match")]: stats.moves / stats.matches,
    [t("Turns a match")]: stats.turns / stats.matches,
    [t("Undos and rewinds")]: stats.undos + stats.rewinds,
  };
  const endings = stats.endings.map(({ name, count }) => ({ name: nameOf(game, name), count }));
  return html`
    <dl class="totals">${Object.entries(totals).map(([name, value]) => html`<div class="panel"><dt>${name}</dt><dd>${figure(value)}</dd></div>`)}</dl>
    <${WinRatePanel} game=${game} origin=${origin} dimensions=${stats.dimensions} wanted=${by} />
    ${stats.matchups.length > 0 && html`<section class="panel stack">
      <h2>${t("{name} against {name}", { name: labelOf(game, stats.matchupsBy) })}</h2>
      <${Matchups} game=${game} matchups=${stats.matchups} />
      <small>${t("How often the row beat the column, in matches of two seats. Bold marks an edge that luck is unlikely to explain.")}</small>
    </section>`}
    <div class="chart-grid">
      <section class="panel stack"><h2>${t("Match lengths")}</h2><${Bars} heading=${t("Moves")} rows=${bands(stats.lengths)} /></section>
      <section class="panel stack"><h2>${t("How matches ended")}</h2><${Bars} heading=${t("Ending")} rows=${endings} /></section>
    </div>
    ${stats.dice.length > 0 && html`<section class="panel stack">
      <h2>${t("Dice")}</h2>
      <div class="chart-grid">${stats.dice.map((die) => html`<${Die} ...${die} />`)}</div>
      <small>${t("How often each face came up. The dashed line is what a fair die averages.")} ${t("Of many fair dice, one in twenty will show a figure under 5%.")}</small>
    </section>`}
  `;
}

function NoMatches({ game }) {
  return html`<section class="panel stack state no-matches">
    <h2>${t("No match of this origin yet")}</h2>
    <p>${t("A match counts once its result is final. Play one, or have bots play a few hundred into this server's database:")}</p>
    <code>ludolog simulate ${game.id} --matches 200</code>
    <p>${t("Then reload, and choose the origin “Simulated”.")}</p>
  </section>`;
}

function Report({ game, origin, by }) {
  return whenLoaded(useQuery(STATS, { game: game.id, origin }), ({ stats }) =>
    stats.matches ? html`<${Charts} game=${game} origin=${origin} by=${by} stats=${stats} />` : html`<${NoMatches} game=${game} />`,
  );
}

function Origins({ game, params }) {
  return whenLoaded(useQuery(ORIGIN_COUNTS, { game: game.id }), (counts) => {
    const origins = Object.keys(ORIGINS);
    const origin = origins.includes(params.origin) ? params.origin : (origins.find((each) => counts[each].matches) ?? "LIVE");
    return html`
      <label class="row">${t("Origin")}
        <select value=${origin} onChange=${(event) => setParams({ origin: event.target.value })}>
          ${origins.map((each) => html`<option value=${each}>${ORIGINS[each]()} (${figure(counts[each].matches)})</option>`)}
        </select>
      </label>
      <${Report} game=${game} origin=${origin} by=${params.by} />
    `;
  });
}

export function StatisticsPage({ subject, params }) {
  const page = ({ games }) => {
    const found = games.find(({ id }) => id === (subject || games[0].id));
    const game = found && indexed(found);
    return html`
      <nav class="row game-tabs" aria-label=${t("Games")}>
        ${games.map(({ id, name }) => html`<a href=${link("statistics", id, { origin: params.origin })} aria-current=${id === game?.id ? "page" : null}>${name}</a>`)}
      </nav>
      ${game
        ? html`<div class="statistics-columns">
            <div class="stack"><${Origins} game=${game} params=${params} /></div>
            <${Leaderboard} game=${game} />
          </div>`
        : html`<${Empty}>${t("This server has no game called “{name}”.", { name: subject })}<//>`}
    `;
  };
  return html`<${Frame} title=${t("Statistics")}>
    <div class="stack statistics"><h1>${t("Statistics")}</h1>${whenLoaded(useQuery(`{ games { ${VOCABULARY} } }`), page)}</div>
  <//>`;
}
