// The log. A line that was undone hangs off the one that stood, as a branch.

import { html, useLayoutEffect, useRef } from "../view.js";
import { details, headline } from "./telling.js";

const AROUND = 60;

/** Entries, and `{from, lines}` for each undone run of them. A branch may hold further branches. */
function branched(entries, undone) {
  const lines = [];
  for (const entry of entries) {
    if (entry.rewoundTo !== null) {
      const start = lines.findIndex((line) => (line.version ?? line.from + 1) > entry.rewoundTo);
      if (start >= 0) lines.push({ from: entry.rewoundTo, lines: lines.splice(start) });
    }
    lines.push(entry);
  }
  // The rewind that undid the last entries shown may lie beyond them.
  const tail = lines.findLastIndex((line) => line.version && !undone.has(line.version)) + 1;
  return tail < lines.length ? [...lines.slice(0, tail), { from: lines[tail - 1]?.version, lines: lines.slice(tail) }] : lines;
}

function Lines({ lines, seats, version, show }) {
  return lines.map((line) =>
    line.lines
      ? html`<li class="branch">
          <span class="branch-name">Undone${line.from ? `, branching from version ${line.from}` : ""}</span>
          <ol><${Lines} lines=${line.lines} seats=${seats} version=${version} show=${show} /></ol>
        </li>`
      : html`<li key=${line.version}>
          <button class="entry" data-version=${line.version} aria-current=${line.version === version} tabindex=${line.version === version ? 0 : -1} onClick=${() => show(line.version)}>
            <span class="number">${line.version}</span>
            <span><bdi>${headline(line, seats)}</bdi>${details(line, seats).filter((text) => text !== `${headline(line, seats)}.`).map((text) => html`<small><bdi>${text}</bdi></small>`)}</span>
          </button>
        </li>`,
  );
}

export function Log({ entries, undone, seats, version, show, mayDispute }) {
  const list = useRef();
  const [from, to] = [Math.max(version - AROUND, 0), Math.min(version + AROUND, entries.length)];
  useLayoutEffect(() => {
    const current = list.current.querySelector("[aria-current=true]");
    list.current.scrollTop += current.getBoundingClientRect().top - list.current.getBoundingClientRect().top - list.current.clientHeight / 2;
  }, [version]);
  const more = (text, wanted) => html`<li><button class="quiet" onClick=${() => show(wanted)}>${text}</button></li>`;
  return html`<section class="panel stack" aria-label="Log">
    <h2>Log</h2>
    ${mayDispute && html`<small>To dispute, pick the last entry that should stand.</small>`}
    <ol class="log" ref=${list}>
      ${from > 0 && more("Earlier entries", from)}
      <${Lines} lines=${branched(entries.slice(from, to), undone)} seats=${seats} version=${version} show=${show} />
      ${to < entries.length && more("Later entries", to + 1)}
    </ol>
  </section>`;
}
