// Whose turn it is and the clock, with the ways out: the lobby, the guide and the panel.

import { t } from "../language.js";
import { link } from "../route.js";
import { TermLink } from "../table/phrases.js";
import { Clock } from "../ui/clock.js";
import { Icon } from "../ui/icons.js";
import { html } from "../view.js";
import { namesOf } from "../words.js";
import { whoWon } from "./telling.js";

function standing({ match, table, decision }) {
  const { entry, seats } = table;
  if (entry.status === "DISPUTED") return t("Stopped by a dispute");
  if (entry.outcome) return whoWon(entry.outcome, seats, match.mySeat);
  if (decision.moves.length && !match.scribe) return t("Your turn");
  if (match.scribe && entry.phase === "waiting") return t("Setting the table…");
  return entry.toAct.length ? t("{names} to play", { names: namesOf(seats, entry.toAct) }) : t("Waiting for players");
}

export function TopBar({ page }) {
  const { game, table, latest, pacing, panel } = page;
  return html`<section class="top-bar ${page.decision.moves.length ? "mine" : ""}" aria-label=${t("Status")}>
    <a class="button quiet" href=${link()} aria-label=${t("Lobby")}><${Icon} name="back" /></a>
    <h1>${game.name}</h1>
    <div class="standing">
      <strong role="status"><bdi>${standing(page)}</bdi></strong>
      ${table.entry.status === "PLAYING" && table.view.phase !== "waiting" && html`<${TermLink} table=${table} term=${table.view.phase} />`}
    </div>
    ${["PLAYING", "DISPUTED"].includes(latest.status) && html`<${Clock} deadline=${latest.deadline} />`}
    ${pacing.isReplay && html`<span class="badge">${t("Replay")}</span>`}
    <button class="quiet" aria-label=${t("How to play")} onClick=${() => panel.open("guide")}><${Icon} name="question" /></button>
    <button class="quiet opens-panel" aria-label=${t("Log and menu")} onClick=${() => panel.open("log")}><${Icon} name="menu" /></button>
  </section>`;
}
