// The keys with which a scribe enters a die, a card or a move: one touch each, since undoing is free.

import { plainly } from "../guide/guide.js";
import { t } from "../language.js";
import { Phrases } from "../table/phrases.js";
import { lookOf } from "../table/tiles.js";
import { Icon } from "../ui/icons.js";
import { html, useState } from "../view.js";
import { nameOf, spoken } from "../words.js";

/** With no more than this, there is no need to search. */
const FEW = 8;
const MOST_REFUSED_SHOWN = 4;
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const wordsOf = (text) => plainly(text).split(/[^\p{L}\p{N}]+/u).filter(Boolean);
/** Each typed word must begin one of its words. */
const isFound = (text, typed) => wordsOf(typed).every((start) => wordsOf(text).some((word) => word.startsWith(start)));

function Pips({ face }) {
  return html`<svg viewBox="0 0 36 36" aria-hidden="true">${PIPS[face].map((at) => html`<circle cx=${8 + 10 * (at % 3)} cy=${8 + 10 * Math.floor(at / 3)} r="3.6" />`)}</svg>`;
}

/** @param {{table: Table, move: Move, label: string, hasPips: boolean}} props */
function Face({ table, move, label, hasPips }) {
  if (hasPips) return html`<${Pips} face=${Number(label)} /><span class="unseen">${label}</span>`;
  const kind = move.args.find((word) => table.game.kinds.has(word));
  return html`${kind && html`<span class="picture" data-tint=${lookOf(table, kind).tint}><${Icon} name=${lookOf(table, kind).icon} /></span>`}<bdi>${label}</bdi>`;
}

/**
 * `moves` are those to offer, which may be fewer than the decision has. `children` stand beside the search.
 * @param {{table: Table, decision: Decision, moves?: Move[], busy: boolean, onMove: Function, children?: any}} props
 */
export function Pad({ table, decision, moves = decision.moves, busy, onMove, children }) {
  const [typed, setTyped] = useState("");
  const label = (move) => spoken(move.phrases, table.seats);
  const names = (move) => move.args.map((word) => nameOf(table.game, word)).join(" ");
  // Passing must not lie under a hundred cards.
  const found = moves.filter((move) => isFound(label(move), typed)).sort((a, b) => Math.sign(a.args.length) - Math.sign(b.args.length));
  const refused = typed.trim() ? decision.blocked.filter((move) => isFound(names(move), typed)).slice(0, MOST_REFUSED_SHOWN) : [];
  const isBareDie = decision.question === "DIE" && moves.every((move) => /^\d+$/.test(label(move)));
  const enter = (move) => onMove(move).then(() => setTyped(""));
  const key = (move, content, look = "") => html`<button type="button" key=${move.notation} class="move ${look}" data-move=${move.notation} disabled=${busy} onClick=${() => enter(move)}>${content}</button>`;
  return html`<div class="pad" data-keys=${isBareDie ? "die" : (decision.question ?? "move").toLowerCase()}>
    <p class="prompt" aria-live="polite"><${Phrases} table=${table} phrases=${decision.prompt} /></p>
    <div class="keys" role="group" tabindex="0" aria-label=${t("Your choices")} key=${decision.prompt}>
      ${found.map((move) => key(move, html`<${Face} table=${table} move=${move} label=${label(move)} hasPips=${isBareDie && moves.length < PIPS.length} />`))}
      ${refused.map((move) => key(move, html`<bdi>${!label(move).includes(names(move)) && html`<b>${names(move)}</b> `}${label(move)}</bdi>`, "refused"))}
      ${!found.length && !refused.length && html`<p class="muted">${t("Nothing has that name.")}</p>`}
    </div>
    <div class="row foot">
      ${!isBareDie && (decision.question === "CARD" || decision.moves.length + decision.blocked.length > FEW) &&
      html`<input type="search" class="grow" value=${typed} aria-label=${t("First letters")} placeholder=${t("First letters")} autocomplete="off" autocapitalize="off"
        onInput=${(event) => setTyped(event.target.value)} onKeyDown=${({ key: pressed }) => pressed === "Enter" && found.length === 1 && enter(found[0])} />`}
      ${children}
    </div>
  </div>`;
}
