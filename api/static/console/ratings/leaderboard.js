// One game's rated players, best first, and the viewer's own place among them.

import { isMe } from "../api/player.js";
import { figure, t } from "../language.js";
import { link } from "../route.js";
import { usePaging } from "../ui/paging.js";
import { Empty, useQuery, whenLoaded } from "../ui/states.js";
import { html } from "../view.js";
import { PlayerLink } from "./player-link.js";

const PAGE = 20;
const LEADERBOARD = `query ($game: ID!, $first: Int, $after: ID) {
  leaderboard(game: $game, first: $first, after: $after) { place rating matches wins player { id name } }
  me { id rating(game: $game) { place rating } }
}`;

export function Leaderboard({ game }) {
  const paging = usePaging(PAGE);
  const row = ({ player, place, rating, wins, matches }) => html`<tr class=${isMe(player) ? "own" : ""}>
    <th scope="row"><${PlayerLink} place=${place} player=${player} game=${game.id} /></th>
    <td><strong>${figure(rating)}</strong></td><td>${figure(wins)}</td><td>${figure(matches)}</td>
  </tr>`;
  const table = ({ leaderboard, me }) => html`
    ${me?.rating && html`<a class="own-place" href=${link("player", me.id, { game: game.id })}>${t("Your place: {place}, with a rating of {rating}", me.rating)}</a>`}
    ${leaderboard.length === 0
      ? html`<${Empty}>${t("Nobody is rated yet.")}<//>`
      : html`<table class="data">
          <thead><tr>${[t("Player"), t("Rating"), t("Won"), t("Matches")].map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
          <tbody>${paging.shown(leaderboard).map(row)}</tbody>
        </table>`}
    ${paging.buttons(leaderboard, ({ player }) => player.id)}`;
  return html`<section class="panel stack leaderboard">
    <h2>${t("Leaderboard")}</h2>
    ${whenLoaded(useQuery(LEADERBOARD, { game: game.id, first: paging.first, after: paging.cursor }), table)}
    <small>${t("A match is rated if it is played live between people, and each seat has played two turns. It must have no arbiter, unless it is in a tournament whose arbiter does not play.")}</small>
    <small>${t("Meeting the same opponent again within 24 hours counts for less. A rating is a cautious estimate that starts at 0.")}</small>
  </section>`;
}
