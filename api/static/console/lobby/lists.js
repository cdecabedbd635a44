// Your matches and the open ones, live, and the latest sealed ones.

import { SUMMARY, dutyIn, followList, myMatches } from "../api/lists.js";
import { player } from "../api/player.js";
import { connection } from "../api/socket.js";
import { t } from "../language.js";
import { termsOf } from "../match/terms.js";
import { link } from "../route.js";
import { useStore } from "../store.js";
import { Empty, Loading, Problem, useQuery } from "../ui/states.js";
import { html, useEffect, useState } from "../view.js";
import { MatchRow } from "./row.js";

const MOST_OPEN_SHOWN = 30;
const SEALED = `{ matches(filter: {status: SEALED}, first: 5) { edges { node { ${SUMMARY} } } } }`;
const TERMS = "query ($id: ID!) { match(id: $id) { rulesVersion secondsPerMove options rated arbiter { name } invited { id name } } }";

/** A summary lacks the terms, so this asks. */
function OpenRow({ match, games }) {
  const [found, game] = [useQuery(TERMS, { id: match.id }).data?.match, games.find(({ id }) => id === match.game.id)];
  return html`<${MatchRow} match=${match} terms=${found && game && termsOf(found, game, { inShort: true }).join(" · ")} />`;
}

function MatchList({ title, matches, error, empty, Row = MatchRow, games = null, children = null }) {
  const isOnline = useStore(connection) === "online";
  let body = html`<${Loading} />`;
  if (error) body = html`<${Problem} error=${error} />`;
  else if (matches?.length) body = html`<ul class="plain">${matches.map((match) => html`<${Row} key=${match.id} match=${match} games=${games} />`)}</ul>`;
  else if (matches && isOnline) body = html`<${Empty}>${empty}<//>`;
  return html`<section class="panel stack match-list" aria-label=${title}><h2>${title}</h2>${body}${children}</section>`;
}

function SealedMatches({ latest }) {
  const { data, error } = useQuery(SEALED, {}, latest);
  return html`<${MatchList} title=${t("Recently finished")} matches=${data?.matches.edges.map(({ node }) => node)} error=${error}
    empty=${t("Finished matches appear here, to replay with open cards.")}>
    <a href=${link("history")}>${t("The whole history")}</a>
  <//>`;
}

export function MatchLists({ games }) {
  const [[everyones, setEveryones], own] = [useState({ matches: [], error: null }), useStore(myMatches)];
  useEffect(() => followList("lobby", setEveryones), []);
  const mine = own.matches.filter(({ status }) => status !== "SEALED").sort((a, b) => Number(!dutyIn(a)) - Number(!dutyIn(b)));
  const open = everyones.matches.filter(({ id, status }) => status === "OPEN" && !mine.some((match) => match.id === id));
  return html`<div class="stack">
    ${player.get() && html`<${MatchList} title=${t("Your matches")} matches=${mine} error=${own.error} empty=${t("You have no match under way.")} />`}
    <${MatchList} title=${t("Open matches")} matches=${open.slice(0, MOST_OPEN_SHOWN)} error=${everyones.error} Row=${OpenRow} games=${games}
      empty=${t("Nobody is waiting for an opponent just now.")} />
    <${SealedMatches} latest=${everyones.matches.find(({ status }) => status === "SEALED")?.id} />
  </div>`;
}
