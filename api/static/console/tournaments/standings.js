// Who has entered a tournament, and once it has started how they stand.

import { isMe } from "../api/player.js";
import { fineFigure, t, tn } from "../language.js";
import { PlayerLink } from "../ratings/player-link.js";
import { Empty } from "../ui/states.js";
import { html } from "../view.js";

const GONE = { DROPPED_OUT: () => t("Dropped out"), REMOVED: () => t("Removed") };
const TIE_BREAKS = {
  SWISS: () => t("The tie-break adds up the points of a player's opponents, averaged at each table, so a harder path ranks higher."),
  ROUND_ROBIN: () => t("The tie-break adds up each opponent's points, multiplied by the points won against them, so beating the leaders ranks higher."),
};

/** @param {{tournament: Tournament}} props */
export function Entrants({ tournament: { players, game } }) {
  return html`<section class="panel stack" aria-label=${t("Players")}>
    <h2>${tn(players.length, "{count} player", "{count} players")}</h2>
    ${players.length
      ? html`<ol class="plain entrants">${players.map((player) => html`<li key=${player.id}><${PlayerLink} player=${player} game=${game} /></li>`)}</ol>`
      : html`<${Empty}>${t("Nobody has entered yet.")}<//>`}
  </section>`;
}

/** @param {{tournament: Tournament}} props */
export function Standings({ tournament: { id, game, format, standings } }) {
  const row = ({ place, player, points, tieBreak, played, byes, participation }) => html`<tr key=${player.id} class=${isMe(player) ? "own" : ""}>
    <th scope="row"><${PlayerLink} place=${place} player=${player} game=${game} /> ${participation in GONE && html`<small>${GONE[participation]()}</small>`}</th>
    <td><strong>${fineFigure(points)}</strong></td><td>${fineFigure(tieBreak)}</td><td>${played}</td><td>${byes}</td>
  </tr>`;
  return html`<section class="panel stack standings" aria-label=${t("Standings")}>
    <div class="row"><h2 class="grow">${t("Standings")}</h2><a href="/tournaments/${id}/standings.csv" download>${t("Download as CSV")}</a></div>
    <table class="data">
      <thead><tr>${[t("Player"), t("Points"), t("Tie-break"), t("Played"), t("Byes")].map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
      <tbody>${standings.map(row)}</tbody>
    </table>
    <small>${t("A win or a bye is worth 1 point, which winners who tie share.")} ${TIE_BREAKS[format]()}</small>
  </section>`;
}
