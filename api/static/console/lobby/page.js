// The lobby: start a match, join one, or go back to one.

import { player } from "../api.js";
import { html } from "../view.js";
import { Loading, Problem, WithName, useQuery } from "../widgets.js";
import { CreateMatch } from "./create.js";
import { GameCards } from "./games.js";
import { MatchLists } from "./lists.js";

const GAMES = "{ games { id name minSeats maxSeats optionsSchema } }";

export function LobbyPage() {
  const { data, error } = useQuery(GAMES);
  const me = player.get();
  return html`<div class="lobby">
    <header class="welcome">
      <div class="stack">
        <h1>${me ? html`Welcome, <bdi>${me.name}</bdi>` : "Take a seat"}</h1>
        <p class="muted">Ludolog deals the cards, rolls the dice and referees. Every match can be replayed, disputed and checked afterwards.</p>
      </div>
      <${WithName} />
    </header>
    <${Problem} error=${error} />
    ${!data && !error && html`<${Loading}>Loading the games…<//>`}
    ${data && html`
      <${GameCards} games=${data.games} />
      <div class="lobby-columns">
        <${MatchLists} me=${me} />
        <${CreateMatch} games=${data.games} me=${me} />
      </div>`}
  </div>`;
}
