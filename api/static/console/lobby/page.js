// The lobby: start a match, join one, or go back to one.

import { NameForm } from "../account/naming.js";
import { UnsavedRecoveryCode } from "../account/recovery.js";
import { GAMES, indexed } from "../api/games.js";
import { player } from "../api/player.js";
import { t } from "../language.js";
import { Frame } from "../ui/frame.js";
import { useQuery, whenLoaded } from "../ui/states.js";
import { html } from "../view.js";
import { CreateMatch } from "./create.js";
import { GameCards } from "./games.js";
import { MatchLists } from "./lists.js";
import { FindOpponent } from "./seeking.js";

export function LobbyPage() {
  const me = player.get();
  // A newcomer is shown the games first.
  const body = (games) => html`${me && html`<${FindOpponent} games=${games} />`}
    <${GameCards} games=${games} />
    <${UnsavedRecoveryCode} />
    ${!me && html`<${FindOpponent} games=${games} />`}
    <div class="lobby-columns"><${MatchLists} games=${games} /><${CreateMatch} games=${games} /></div>`;
  return html`<${Frame}>
    <div class="lobby">
      <div class="welcome">
        <div class="stack">
          <h1><bdi>${me ? t("Welcome, {name}", { name: me.name }) : t("Take a seat")}</bdi></h1>
          <p class="muted">${t("Ludolog deals the cards, rolls the dice and referees. Every match can be replayed, disputed and checked afterwards.")}</p>
        </div>
        ${!me && html`<${NameForm} />`}
      </div>
      ${whenLoaded(useQuery(GAMES), ({ games }) => body(games.map(indexed)))}
    </div>
  <//>`;
}
