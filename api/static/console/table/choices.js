// The prompt and the moves on offer. Every move takes two steps: opening what it is about, or else confirming it.

import { t, tn } from "../language.js";
import { confirmsMoves } from "../preferences.js";
import { Confirmation } from "../ui/actions.js";
import { html, useState } from "../view.js";
import { spoken } from "../words.js";
import { Phrases } from "./phrases.js";

/** So few are listed whatever they are about. Of more, those about something on the table are found there. */
const FEW = 4;
const LISTED_AT_ONCE = 40;

/** @param {Table} table @param {Move[]} moves */
function notOnTheTable({ view, game }, moves) {
  const words = new Set([...view.zones.flatMap(({ pieces }) => pieces.map(({ kind, tag }) => tag ?? kind)), ...game.squares.keys()]);
  const elsewhere = moves.filter(({ args }) => !args.some((word) => words.has(word)));
  return elsewhere.length > LISTED_AT_ONCE ? elsewhere.filter(({ args }) => !args.length) : elsewhere;
}

/** `children` go after the moves, while nothing is picked. @param {{table: Table, decision: Decision, busy: boolean, onMove: Function, children: any}} props */
export function Choices({ table, decision, busy, onMove, children }) {
  const { picked, matching, opened } = table.choosing;
  const [[armed, setArmed], [pages, setPages]] = [useState(null), useState(0)];
  const label = (move) => spoken(move.phrases, table.seats);

  if (armed && armed.while === opened) {
    const goAhead = () => onMove(armed.move).finally(() => setArmed(null));
    return html`<${Confirmation} question=${label(armed.move)} yes=${busy ? t("Sending…") : t("Confirm")} busy=${busy} onYes=${goAhead} onNo=${() => setArmed(null)} />`;
  }

  const isNarrowed = picked.length > 0;
  const usual = isNarrowed || matching.length <= FEW ? matching.slice(0, LISTED_AT_ONCE) : notOnTheTable(table, matching);
  const others = matching.filter((move) => !usual.includes(move));
  // If the list must scroll, passing or ending the turn stays in view.
  const inOrder = usual.length > FEW ? usual.toSorted((a, b) => Math.sign(a.args.length) - Math.sign(b.args.length)) : usual;
  const listed = [...inOrder, ...others.slice(0, pages * LISTED_AT_ONCE)];
  const left = matching.length - listed.length;
  const press = (move) => (isNarrowed || !confirmsMoves.get() ? onMove(move) : setArmed({ move, while: opened }));
  return html`<p class="prompt ${isNarrowed ? "brief" : ""}"><${Phrases} table=${table} phrases=${decision.prompt} /></p>
    <div class="row moves">
      ${listed.map(
        (move) => html`<button key=${move.notation} class="move ${isNarrowed ? "primary" : ""}" data-move=${move.notation} disabled=${busy} onClick=${() => press(move)}>
          <bdi>${label(move)}</bdi>
        </button>`,
      )}
      ${left > 0 && html`<button class="more" onClick=${() => setPages(pages + 1)}>${tn(left, "List {count} move on the table", "List {count} moves on the table")}</button>`}
      ${!isNarrowed && children}
    </div>
    ${left > 0 && !isNarrowed && html`<small>${t("Touch anything that is outlined to see its moves.")}</small>`}`;
}
