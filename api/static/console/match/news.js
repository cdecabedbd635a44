// All that has happened since the viewer's last decision, that decision included.

import { t } from "../language.js";
import { kept, useStore } from "../store.js";
import { Phrases } from "../table/phrases.js";
import { html, useLayoutEffect, useRef } from "../view.js";
import { whyNotTheseEyes } from "./sharing.js";
import { freshFacts, toldByUs } from "./telling.js";

/** For whoever makes no decisions: a spectator, or a replay. */
const ENTRIES_FOR_AN_ONLOOKER = 6;

/** The games whose guide this browser has opened. */
export const guidesRead = kept("guidesRead", []);

/** The index of the first entry to tell. */
export function firstNews({ entries, match, pacing: { version, isReplay }, table }) {
  if (isReplay || match.mySeat === null || table.seats[match.mySeat].conceded) return Math.max(version - ENTRIES_FOR_AN_ONLOOKER, 0);
  return entries.slice(0, version).findLastIndex(({ kind, seat }) => kind === "STARTED" || (kind === "MOVED" && seat === match.mySeat));
}

function Die({ fact: { name, data } }) {
  return name === "die_rolled" && html`<span class="die" aria-hidden="true" data-faces=${data.faces}>${data.raw ?? "?"}</span>`;
}

function Lines({ page, entry }) {
  const { table, entries } = page;
  const own = toldByUs(entry, entries, table.seats);
  const sentence = (phrases) => html`<${Phrases} table=${table} phrases=${phrases} />`;
  return html`<li class=${entry.version === table.view.version ? "newest" : ""}>
    ${own?.map((text) => html`<p><bdi>${text}</bdi></p>`)}
    ${!own && !entry.facts.length && html`<p>${sentence(entry.phrases)}</p>`}
    ${freshFacts(entry, entries, table.seats).map((fact) => html`<p><${Die} fact=${fact} />${sentence(fact.phrases)}</p>`)}
  </li>`;
}

export function News({ page }) {
  const { entries, match, game, eyes, pacing, panel } = page;
  const [box, isNewcomer] = [useRef(), !useStore(guidesRead).includes(game.id) && match.mySeat !== null && !pacing.isReplay];
  const caution = whyNotTheseEyes(match, eyes);
  useLayoutEffect(() => void (box.current.scrollTop = box.current.scrollHeight), [pacing.version]);
  const told = entries.slice(Math.max(firstNews(page), 0), pacing.version);
  return html`<section class="reading news" aria-label=${t("What just happened")} tabindex="0" ref=${box}>
    <ol class="plain" aria-live="polite">${told.map((entry) => html`<${Lines} key=${entry.version} page=${page} entry=${entry} />`)}</ol>
    ${caution && html`<p class="caution"><bdi>${caution}</bdi></p>`}
    ${isNewcomer &&
    html`<p class="hint">
      ${t("Touch anything to read it.")} <button class="inline" onClick=${() => panel.open("guide")}>${t("How to play")}</button>${" "}
      <button class="inline" onClick=${() => guidesRead.set([...guidesRead.get(), game.id])}>${t("Got it")}</button>
    </p>`}
  </section>`;
}
