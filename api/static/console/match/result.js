// How a match ended, and what can be done then.

import { t } from "../language.js";
import { hasReview, openReview } from "../review/loading.js";
import { setParams } from "../route.js";
import { UndoLast } from "../scribe/entering.js";
import { isScribe } from "../scribe/role.js";
import { CarefulButton } from "../ui/actions.js";
import { Clock } from "../ui/clock.js";
import { html } from "../view.js";
import { seatName, spoken } from "../words.js";
import { NextInTournament } from "./fixture.js";
import { Rematch } from "./rematch.js";
import { toldByUs } from "./telling.js";
import { WhyUnrated } from "./terms.js";

export function Result({ page: { match, game, entries, latest, table } }) {
  const { ranks, scores, reason } = latest.outcome;
  const ending = game.terms.get(reason);
  const last = entries.findLast((entry, index) => entry.outcome && !entries[index - 1].outcome);
  const lastWords = toldByUs(last, entries, table.seats) ?? last.facts.slice(-3).map(({ phrases }) => spoken(phrases, table.seats));
  const row = (seat) => html`<li>
    <b>${ranks[seat.number]}.</b> <bdi>${seatName(seat)}</bdi> <span class="badge">${t("Score {score}", { score: scores[seat.number] })}</span>
    ${seat.conceded && html` <small>${seat.absent ? t("Did not come to the table.") : t("Left the game, so ranks last whatever the score.")}</small>`}
  </li>`;
  return html`<section class="reading result" aria-label=${t("Result")} tabindex="0">
    ${reason !== "void" && html`<ol class="plain">${table.seats.toSorted((a, b) => ranks[a.number] - ranks[b.number]).map(row)}</ol>`}
    ${ending && html`<p><strong>${ending.name}.</strong> ${ending.text}</p>`}
    <p class="muted"><bdi>${lastWords.join(" ")}</bdi></p>
    ${match.seats.every(({ player }) => player) && html`<${WhyUnrated} match=${match} />`}
  </section>`;
}

export function AfterTheEnd({ page }) {
  const { match, latest, action, send, panel } = page;
  const [seat, isFinal] = [match.seats[match.mySeat], latest.status === "SEALED"];
  const start = page.entries.find(({ kind }) => kind === "STARTED");
  return html`<p class="prompt">
      ${isFinal ? t("The result is final.") : html`${t("It can still be disputed. It is final once everyone accepts it, or in")} <${Clock} deadline=${latest.deadline} />`}
    </p>
    <div class="row">
      ${!isFinal && isScribe(match) && html`<${UndoLast} page=${page} />`}
      ${!isFinal && (isScribe(match) || (seat && !seat.accepted && !seat.absent)) &&
      html`<${CarefulButton} key=${latest.outcome.reason} action=${action} work=${() => send("acceptResult")} look="primary"
        question=${t("Once everyone has accepted, it can no longer be disputed.")} yes=${t("Accept")}>${t("Accept the result")}<//>`}
      ${match.fixture && html`<${NextInTournament} fixture=${match.fixture} isNext=${isFinal} />`}
      ${seat && start && ["LIVE", "SETUP"].includes(match.origin) && html`<${Rematch} page=${page} />`}
      <button onClick=${() => setParams({ v: start?.version ?? 1, autoplay: 1 })}>${t("Watch the replay")}</button>
      ${hasReview(page) && html`<button onClick=${() => openReview(page)}>${t("Where was it won?")}</button>`}
      ${isFinal && html`<button onClick=${() => panel.open("match")}>${t("Check the record")}</button>`}
    </div>`;
}
