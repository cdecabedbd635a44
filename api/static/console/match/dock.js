// The foot of the screen. One half is for reading: what was opened, or else what happened. The other is for acting.

import { t } from "../language.js";
import { Entering } from "../scribe/entering.js";
import { isScribe } from "../scribe/role.js";
import { Choices } from "../table/choices.js";
import { Inspector } from "../table/inspector.js";
import { useSecondsLeft } from "../time.js";
import { ActionButton } from "../ui/actions.js";
import { Icon } from "../ui/icons.js";
import { Problem } from "../ui/states.js";
import { html, useEffect, useRef } from "../view.js";
import { namesOf } from "../words.js";
import { DisputeAnswers, DisputeSummary } from "./disputes/answering.js";
import { DrawOnOffer } from "./drawing.js";
import { News } from "./news.js";
import { Replay } from "./replay.js";
import { AfterTheEnd, Result } from "./result.js";

/** The viewer's last move, if no other seat has moved since. */
function lastOwnMove({ entries, undone, match }) {
  const move = entries.findLast(({ kind, version }) => kind === "MOVED" && !undone.has(version));
  return move?.seat === match.mySeat && !match.seats[match.mySeat].conceded ? move : null;
}

function Undo({ page }) {
  const { action, latest, pacing, panel, undone, send } = page;
  const move = lastOwnMove(page);
  if (!move) return null;
  if (action.error?.code !== "NEEDS_CONSENT") {
    return html`<${ActionButton} class="undo" action=${action} work=${() => send("undo", { expectedVersion: latest.version })}>
      <${Icon} name="undo" />${t("Undo")}
    <//>`;
  }
  function ask() {
    pacing.show(page.entries.findLast(({ version }) => version < move.version && !undone.has(version)).version);
    panel.open("dispute");
  }
  return html`<button onClick=${ask}>${t("Ask to take it back")}</button>`;
}

function Playing({ page }) {
  const { match, table, decision, latest, action, send } = page;
  const isOverdue = useSecondsLeft(latest.deadline) === 0;
  // Where seats decide at once, another's move must not make this one stale.
  const expectedVersion = latest.toAct.length > 1 ? null : latest.version;
  const play = (move) => action.run(() => send("play", { move: move.notation, expectedVersion }).then(table.choosing.close));
  const undo = html`<${Undo} page=${page} />`;
  return html`${isOverdue && html`<p class="caution">${t("Time is up. A move still counts until the server calls it.")}</p>`}
    ${decision.moves.length
      ? html`<${Choices} key=${latest.version} table=${table} decision=${decision} busy=${action.busy} onMove=${play}>${undo}<//>`
      : html`<p class="prompt"><bdi>${t("Waiting for {names}.", { names: namesOf(table.seats, latest.toAct) })}</bdi></p>
          ${match.seats[match.mySeat]?.conceded && html`<p>${t("You are out of this match. A bot plays your seat, which ranks last.")}</p>`}
          <div class="row">${undo}</div>`}`;
}

function Acting({ page }) {
  const { pacing, latest } = page;
  if (pacing.isReplay) return html`<${Replay} page=${page} />`;
  if (!pacing.isLive) return html`<div class="row"><button class="skip" onClick=${() => pacing.show(null)}><${Icon} name="last" />${t("Skip ahead")}</button></div>`;
  if (latest.status === "DISPUTED") return html`<${DisputeAnswers} page=${page} />`;
  if (!latest.outcome && isScribe(page.match)) return html`<${Entering} page=${page} />`;
  return latest.outcome ? html`<${AfterTheEnd} page=${page} />` : html`<${Playing} page=${page} />`;
}

function Reading({ page }) {
  const { table, pacing, latest } = page;
  if (table.choosing.opened) return html`<${Inspector} key=${table.choosing.opened.id} table=${table} />`;
  if (pacing.isLive && latest.status === "DISPUTED") return html`<${DisputeSummary} page=${page} />`;
  return pacing.isLive && latest.outcome ? html`<${Result} page=${page} />` : html`<${News} page=${page} />`;
}

/** The button that was pressed is gone after a move, so whoever used the keyboard is put back in the same half. */
function useKeyboardsPlace() {
  const [half, usesKeys] = [useRef(), useRef(false)];
  useEffect(() => {
    if (usesKeys.current && document.activeElement === document.body) half.current.focus({ preventScroll: true });
  });
  return { ref: half, tabindex: 0, onKeyDown: () => (usesKeys.current = true), onPointerDown: () => (usesKeys.current = false) };
}

export function Dock({ page }) {
  return html`<div class="dock">
    <${Reading} page=${page} />
    <section class="acting" aria-label=${t("Your choices")} ...${useKeyboardsPlace()}>
      <${Problem} error=${page.action.error} />
      <${DrawOnOffer} page=${page} />
      <${Acting} page=${page} />
    </section>
  </div>`;
}
