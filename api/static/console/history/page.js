// Every match of this player, or of the whole server, newest first and searchable.

import { SUMMARY } from "../api/lists.js";
import { player } from "../api/player.js";
import { query } from "../api/socket.js";
import { plainly } from "../guide/guide.js";
import { t } from "../language.js";
import { MatchRow, standing } from "../lobby/row.js";
import { labelIn } from "../match/fixture.js";
import { setParams } from "../route.js";
import { Frame } from "../ui/frame.js";
import { Empty, Loading, Problem, useQuery } from "../ui/states.js";
import { html, useEffect, useState } from "../view.js";
import { seatName } from "../words.js";

const SHOWN_AT_FIRST = 30;
/** The API has no search by text, so pages are read until enough match. This many are searched for each press of More. */
const SEARCHED_AT_ONCE = 2000;
const PAGE = `query ($filter: MatchFilter, $after: String) {
  matches(filter: $filter, first: 100, after: $after) { edges { node { ${SUMMARY} } } pageInfo { hasNextPage endCursor } }
}`;
const UNREAD = { matches: [], hasNextPage: true, endCursor: null, error: null };

const textOf = (match) => plainly([match.game.name, labelIn(match) ?? "", standing(match), ...match.seats.map(seatName)].join(" "));

function Matches({ filter, search }) {
  const [[read, setRead], [presses, setPresses]] = [useState(UNREAD), useState(1)];
  const words = plainly(search).split(/\s+/);
  const found = read.matches.filter((match) => words.every((word) => textOf(match).includes(word)));
  const wanted = presses * SHOWN_AT_FIRST;
  const mustRead = read.hasNextPage && !read.error && found.length <= wanted && read.matches.length < presses * SEARCHED_AT_ONCE;
  useEffect(() => {
    if (!mustRead) return undefined;
    let isWanted = true;
    query(PAGE, { filter, after: read.endCursor }).then(
      ({ matches }) => isWanted && setRead({ ...read, ...matches.pageInfo, matches: [...read.matches, ...matches.edges.map(({ node }) => node)] }),
      (error) => isWanted && setRead({ ...read, error }),
    );
    return () => (isWanted = false);
  }, [mustRead, read]);
  const hasMore = found.length > wanted || read.hasNextPage;
  return html`<section class="panel stack match-list" aria-label=${t("Matches")}>
    ${found.length > 0 && html`<ul class="plain">${found.slice(0, wanted).map((match) => html`<${MatchRow} key=${match.id} match=${match} isDated />`)}</ul>`}
    <${Problem} error=${read.error} />
    ${mustRead ? html`<${Loading} />` : hasMore && !read.error && html`<button data-repeats onClick=${() => setPresses(presses + 1)}>${t("More")}</button>`}
    ${!hasMore && !found.length && html`<${Empty}>${t("No match was found.")}<//>`}
  </section>`;
}

export function HistoryPage({ params: { game = "", search = "", of } }) {
  const games = useQuery("{ games { id name } }").data?.games ?? [];
  const me = player.get();
  const filter = { game: game || null, player: of === "everyone" ? null : me?.id };
  const setting = (name) => (event) => setParams({ [name]: event.target.value || null });
  return html`<${Frame} title=${t("History")}>
    <div class="narrow stack">
      <h1>${t("History")}</h1>
      <div class="row end" role="search">
        <label class="field grow">${t("Search")} <input type="search" placeholder=${t("A player, a label, a result")} value=${search} onInput=${setting("search")} /></label>
        <label class="field">${t("Game")}
          <select value=${game} onChange=${setting("game")}>
            <option value="">${t("All games")}</option>
            ${games.map(({ id, name }) => html`<option value=${id}>${name}</option>`)}
          </select>
        </label>
        ${me && html`<label class="field">${t("Whose")}
          <select value=${of ?? ""} onChange=${setting("of")}><option value="">${t("Mine")}</option><option value="everyone">${t("Everyone's")}</option></select>
        </label>`}
      </div>
      <${Matches} key=${JSON.stringify(filter)} filter=${filter} search=${search} />
    </div>
  <//>`;
}
