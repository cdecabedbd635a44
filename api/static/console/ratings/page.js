// A player's page: their rating in each game, its history, and their recent matches.

import { SUMMARY } from "../api/lists.js";
import { figure, t, tn } from "../language.js";
import { MatchRow } from "../lobby/row.js";
import { link } from "../route.js";
import { Frame } from "../ui/frame.js";
import { Empty, useQuery, whenLoaded } from "../ui/states.js";
import { html } from "../view.js";
import { RatingHistory } from "./history.js";

const PLAYER = "query ($id: ID!) { playerById(id: $id) { id name ratings { game place rating matches wins } } games { id name } }";
const RECENT = `query ($id: ID!) { matches(filter: {player: $id}, first: 10) { edges { node { ${SUMMARY} } } } }`;

function RecentMatches({ id }) {
  const list = ({ matches: { edges } }) =>
    edges.length ? html`<ul class="plain">${edges.map(({ node }) => html`<${MatchRow} key=${node.id} match=${node} isDated />`)}</ul>` : html`<${Empty}>${t("No match was found.")}<//>`;
  return html`<section class="panel stack match-list" aria-label=${t("Recent matches")}><h2>${t("Recent matches")}</h2>${whenLoaded(useQuery(RECENT, { id }), list)}</section>`;
}

function Profile({ player: { id, name, ratings }, games, wanted }) {
  const titleOf = (game) => games.find((each) => each.id === game)?.name ?? game;
  const shown = ratings.find(({ game }) => game === wanted) ?? ratings.toSorted((a, b) => b.matches - a.matches)[0];
  const card = ({ game, place, rating, matches, wins }) => html`<a class="panel" href=${link("player", id, { game })} aria-current=${game === shown.game ? "true" : null}>
    <span>${titleOf(game)}</span>
    <span class="row"><strong>${figure(rating)}</strong> <span class="badge">${t("Place {place}", { place })}</span></span>
    <small>${tn(matches, "{count} rated match", "{count} rated matches")} · ${tn(wins, "{count} win", "{count} wins")}</small>
  </a>`;
  return html`<h1><bdi>${name}</bdi></h1>
    ${shown && html`<nav class="rating-cards" aria-label=${t("Ratings")}>${ratings.map(card)}</nav>`}
    <div class="halves">
      ${shown
        ? html`<div class="stack">
            <${RatingHistory} key=${shown.game} id=${id} game=${shown.game} title=${titleOf(shown.game)} />
            <a href=${link("statistics", shown.game)}>${t("See the leaderboard")}</a>
          </div>`
        : html`<div class="panel"><${Empty}>${t("No rated match yet.")}<//></div>`}
      <${RecentMatches} id=${id} />
    </div>`;
}

export function PlayerPage({ subject: id, params }) {
  const found = useQuery(PLAYER, { id });
  const page = ({ playerById, games }) =>
    playerById ? html`<${Profile} player=${playerById} games=${games} wanted=${params.game} />` : html`<${Empty}>${t("There is no such player.")}<//>`;
  return html`<${Frame} title=${found.data?.playerById?.name}><div class="stack wide profile">${whenLoaded(found, page)}</div><//>`;
}
