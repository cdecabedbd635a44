// The whole log. What a rewind undid stays in it, struck through.

import { t } from "../language.js";
import { setParams } from "../route.js";
import { isScribe } from "../scribe/role.js";
import { html, useLayoutEffect, useRef } from "../view.js";
import { spoken } from "../words.js";
import { isParty } from "./disputes/raising.js";
import { freshFacts, toldByUs } from "./telling.js";

/** Entries are drawn in blocks, so that picking one near by moves nothing. */
const BLOCK = 100;
/** A rewind takes back play. What was said and ruled about it stands, and so does a call of time. */
const NEVER_UNDONE = ["DISPUTE", "REWOUND", "TIME_CALLED"];

function Line({ page: { match, entries, undone, table, pacing, panel }, entry }) {
  const { seats } = table;
  const [headline, ...rest] = [...(toldByUs(entry, entries, seats) ?? [spoken(entry.phrases, seats)]), ...freshFacts(entry, entries, seats).map(({ phrases }) => spoken(phrases, seats))];
  const [isShown, isUndone] = [entry.version === pacing.version, undone.has(entry.version) && !NEVER_UNDONE.includes(entry.kind)];
  function pick() {
    // A scribe picks even the newest step in order to correct it.
    if (isScribe(match)) setParams({ v: entry.version, autoplay: null });
    else pacing.show(entry.version);
    panel.close();
  }
  return html`<li>
    <button class="entry ${isUndone ? "undone" : ""}" data-version=${entry.version} data-kind=${entry.kind} aria-current=${isShown} tabindex=${isShown ? 0 : -1} onClick=${pick}>
      <span class="number">${entry.version}</span>
      <span>
        ${isUndone && html`<span class="badge">${t("undone")}</span> `}<bdi class="headline">${headline}</bdi>
        ${rest.filter((text) => text !== headline).map((text) => html`<small><bdi>${text}</bdi></small>`)}
      </span>
    </button>
  </li>`;
}

export function Log({ page }) {
  const { entries, latest, pacing, panel } = page;
  const [list, block] = [useRef(), Math.floor(pacing.version / BLOCK)];
  // While live entries are being played out, the log must not run ahead of the table.
  const end = pacing.isReplay ? entries.length : pacing.version;
  const [from, to] = [Math.max(block - 1, 0) * BLOCK, Math.min((block + 2) * BLOCK, end)];
  useLayoutEffect(() => {
    const current = list.current.querySelector("[aria-current=true]");
    current.scrollIntoView({ block: "nearest" });
    if (list.current.contains(document.activeElement)) current.focus();
  }, [pacing.version, panel.isCovering]);
  const more = (text, wanted) => html`<li><button class="quiet" onClick=${() => pacing.show(wanted)}>${text}</button></li>`;
  return html`<ol class="plain log" ref=${list}>
      ${from > 0 && more(t("Earlier steps"), from)}
      ${entries.slice(from, to).map((entry) => html`<${Line} key=${entry.version} page=${page} entry=${entry} />`)}
      ${to < end && more(t("Later steps"), to + 1)}
    </ol>
    ${isParty(page) && ["PLAYING", "FINISHED"].includes(latest.status) && html`<small class="log-hint">${page.match.scribe ? t("Pick a step to correct it, or to go back to it.") : t("To dispute, pick the last step that should stand.")}</small>`}`;
}
