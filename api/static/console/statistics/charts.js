// Charts drawn in CSS. Every figure in them is also there as text.

import { figure, language, t, tn } from "../language.js";
import { html } from "../view.js";
import { labelOf, nameOf } from "../words.js";

const MOST_BANDS = 10;

const percent = (part) => `${(100 * part).toFixed(1)}%`;
const share = (part) => part.toLocaleString(language.get(), { style: "percent", minimumFractionDigits: 1 });

export function WinRates({ game, rates, dimension }) {
  return html`<table class="data win-rates">
    <thead><tr>
      <th scope="col">${labelOf(game, dimension)}</th>
      <td class="plot" aria-hidden="true"><div class="scale"><span>0%</span><span>50%</span><span>100%</span></div></td>
      <th scope="col">${t("Win rate")}</th><th scope="col">${t("95% interval")}</th><th scope="col">${t("Won")}</th>
    </tr></thead>
    <tbody>${rates.map(
      ({ key, played, won, low, high }) => html`<tr>
        <th scope="row">${nameOf(game, key)}</th>
        <td class="plot" aria-hidden="true"><div class="track">
          <span class="interval" style=${{ left: percent(low), width: percent(high - low) }} />
          <span class="estimate" style=${{ left: percent(won / played) }} />
        </div></td>
        <td><strong>${share(won / played)}</strong></td>
        <td>${share(low)}–${share(high)}</td>
        <td>${t("{part} of {whole}", { part: won, whole: played })}</td>
      </tr>`,
    )}</tbody>
  </table>`;
}

export function Matchups({ game, matchups }) {
  const keys = [...new Set(matchups.map(({ key }) => key))];
  function cell(row, column) {
    const found = row !== column && matchups.find(({ key, against }) => key === row && against === column);
    if (!found) return html`<td>–</td>`;
    const { played, won, low, high } = found;
    return html`<td class=${low > 0.5 ? "ahead" : high < 0.5 ? "behind" : ""}>${share(won / played)} <small>${t("{part} of {whole}", { part: won, whole: played })}</small></td>`;
  }
  return html`<div class="matchups" tabindex="0"><table class="data">
    <thead><tr><td />${keys.map((key) => html`<th scope="col">${nameOf(game, key)}</th>`)}</tr></thead>
    <tbody>${keys.map((row) => html`<tr><th scope="row">${nameOf(game, row)}</th>${keys.map((column) => cell(row, column))}</tr>`)}</tbody>
  </table></div>`;
}

/** One bar for each `{name, count}`. */
export function Bars({ rows, heading }) {
  const most = Math.max(...rows.map(({ count }) => count));
  return html`<table class="data">
    <thead><tr><th scope="col">${heading}</th><td class="plot" aria-hidden="true" /><th scope="col">${t("Matches")}</th></tr></thead>
    <tbody>${rows.map(
      ({ name, count }) => html`<tr>
        <th scope="row">${name}</th>
        <td class="plot" aria-hidden="true"><div class="bar" style=${{ width: percent(count / most) }} /></td>
        <td>${figure(count)}</td>
      </tr>`,
    )}</tbody>
  </table>`;
}

/** Groups lengths, given shortest first, into bands of one round width. Empty bands stay, so that the shape is true. */
export function bands(lengths) {
  const [shortest, longest] = [lengths[0].moves, lengths.at(-1).moves];
  const least = (longest - shortest + 1) / MOST_BANDS;
  const magnitude = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  const width = [1, 2, 5, 10].map((step) => step * magnitude).find((each) => each >= least);
  const first = Math.floor(shortest / width);
  const rows = Array.from({ length: Math.floor(longest / width) - first + 1 }, (_, place) => {
    const from = (first + place) * width;
    return { name: width === 1 ? figure(from) : `${figure(from)}–${figure(from + width - 1)}`, count: 0 };
  });
  for (const { moves, matches } of lengths) rows[Math.floor(moves / width) - first].count += matches;
  return rows;
}

export function Die({ faces, counts, pValue }) {
  const rolls = counts.reduce((sum, count) => sum + count, 0);
  const most = Math.max(...counts, 1);
  return html`<figure class="die-chart">
    <figcaption><strong>${t("{count} faces", { count: faces })}</strong> <small>${tn(rolls, "{count} roll", "{count} rolls")}, ${t("{count} expected of each", { count: rolls / faces })}</small></figcaption>
    <ol>${counts.map(
      (count, place) => html`<li>
        <strong>${place + 1}<span class="spoken"> ${t("came up")}</span></strong>
        <div class="column" aria-hidden="true">
          <span class="bar" style=${{ height: percent(count / most) }} />
          <span class="expected" style=${{ bottom: percent(rolls / faces / most) }} />
        </div>
        <small>${figure(count)}</small>
      </li>`,
    )}</ol>
    <small>${pValue === null ? t("Too few rolls to tell whether it is fair.") : t("A fair die is at least this uneven {share} of the time.", { share: share(pValue) })}</small>
  </figure>`;
}
