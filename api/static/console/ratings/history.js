// How one player's rating in one game came to be: a chart, and what each match did to it.

import { figure, fineFigure, percent, t } from "../language.js";
import { link } from "../route.js";
import { dateAndTime } from "../time.js";
import { usePaging } from "../ui/paging.js";
import { useQuery, whenLoaded } from "../ui/states.js";
import { html } from "../view.js";

const [PAGE, MOST_CHARTED, MOST_DOTTED] = [10, 200, 40];
const HISTORY = `query ($id: ID!, $game: ID!, $first: Int, $before: Int) {
  playerById(id: $id) { rating(game: $game) { history(first: $first, before: $before) { number matchId at rating change weight } } }
}`;

const historyIn = ({ playerById }) => playerById?.rating?.history ?? [];

/** `changes` are newest first. The line starts from the rating before the oldest. */
function Chart({ changes }) {
  const oldest = changes.at(-1);
  if (!oldest) return null;
  const ratings = [oldest.rating - oldest.change, ...changes.map(({ rating }) => rating).reverse()];
  const low = Math.floor(Math.min(...ratings) + 1e-6);
  const high = Math.max(Math.ceil(Math.max(...ratings)), low + 1);
  const points = ratings.map((rating, place) => ({ x: (100 * place) / changes.length, y: (100 * (high - rating)) / (high - low) }));
  const line = points.map(({ x, y }) => `${x},${y}`).join(" ");
  return html`<div class="rating-chart" role="img" aria-label=${t("The rating went from {first} to {last}.", { first: Math.round(ratings[0] * 10) / 10 || 0, last: ratings.at(-1) })}>
    <div class="levels">${[high, (high + low) / 2, low].map((level) => html`<small>${figure(level)}</small>`)}</div>
    <div class="plotted">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none"><polygon points="0,100 ${line} 100,100" /><polyline points=${line} /></svg>
      ${changes.length <= MOST_DOTTED && points.slice(1).map(({ x, y }) => html`<span style=${{ left: `${x}%`, top: `${y}%` }} />`)}
    </div>
    <div class="span"><small>${dateAndTime(oldest.at)}</small><small>${dateAndTime(changes[0].at)}</small></div>
  </div>`;
}

function Change({ matchId, at, rating, change, weight }) {
  return html`<tr>
    <th scope="row">${matchId ? html`<a href=${link("match", matchId)}>${dateAndTime(at)}</a>` : html`${dateAndTime(at)} <span class="badge">${t("Private")}</span>`}</th>
    <td class=${change < 0 ? "loss" : "gain"}>${fineFigure(change, { signDisplay: "exceptZero", minimumFractionDigits: 2 })}</td>
    <td>${percent(weight)}</td>
    <td><strong>${figure(rating)}</strong></td>
  </tr>`;
}

export function RatingHistory({ id, game, title }) {
  const paging = usePaging(PAGE);
  const charted = useQuery(HISTORY, { id, game, first: MOST_CHARTED });
  const table = (changes) => html`<table class="data">
      <thead><tr>${[t("Match"), t("Change"), t("Weight"), t("Rating")].map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
      <tbody>${paging.shown(changes).map((change) => html`<${Change} key=${change.number} ...${change} />`)}</tbody>
    </table>
    ${paging.buttons(changes, ({ number }) => number)}`;
  return html`<section class="panel stack rating-history">
    <h2>${t("Rating history: {game}", { game: title })}</h2>
    ${whenLoaded(charted, (data) => html`<${Chart} changes=${historyIn(data)} />`)}
    ${whenLoaded(useQuery(HISTORY, { id, game, first: paging.first, before: paging.cursor }), (data) => table(historyIn(data)))}
    <small>${t("A match weighs less against an opponent met in the 24 hours before.")}</small>
  </section>`;
}
