// The moves on offer: a few buttons at a time, never the whole list.

import { html, useEffect, useRef } from "../view.js";
import { Problem } from "../widgets.js";
import { spoken } from "../words.js";

const MOST_BUTTONS = 8;
const mostChoices = () => (matchMedia("(max-width: 40rem)").matches ? 4 : 12);

/** The first word on which these moves differ, as the words to choose among. */
function nextChoices(moves, picked) {
  const lists = moves.map((move) => [move.action, ...move.args].filter((word) => !picked.includes(word)));
  for (let index = 0; lists.some((words) => index < words.length); index++) {
    const choices = new Set(lists.map((words) => words[index]).filter(Boolean));
    if (choices.size > 1) return [...choices].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  }
  return [];
}

function Choices({ words, table }) {
  const { pick } = table.picking;
  if (words.length <= mostChoices()) {
    return words.map((word) => html`<button class="choice" data-word=${word} onClick=${() => pick(word)}>${table.nameOf(word)}…</button>`);
  }
  return html`<select class="choice" aria-label="Choose" value="" onChange=${(event) => pick(event.target.value)}>
    <option value="">Choose one of ${words.length}…</option>
    ${words.map((word) => html`<option value=${word}>${table.nameOf(word)}</option>`)}
  </select>`;
}

/** The reasons for which other moves are refused: all of them, or those about what is picked. */
function WhyNot({ table }) {
  const isPicked = ({ notation }) => table.picking.picked.every((word) => notation.split(" ").includes(word));
  const reasons = new Set(table.asked.blockedMoves.filter(isPicked).map((move) => spoken(move.phrases, table.seats)));
  if (!reasons.size) return null;
  return html`<details class="why-not">
    <summary>Why not another move?</summary>
    <ul>${[...reasons].map((reason) => html`<li><bdi>${reason}</bdi></li>`)}</ul>
  </details>`;
}

export function MoveBar({ table, moves, busy, error, onMove }) {
  const { picked, matching, clear } = table.picking;
  const isShortList = matching.length <= MOST_BUTTONS;
  const isSettled = (move) => move.args.every((word) => picked.includes(word));
  const choices = isShortList ? [] : nextChoices(matching.filter((move) => !isSettled(move)), picked);
  const buttons = choices.length ? matching.filter(isSettled) : matching;

  // The button that was pressed is gone after a move, so keep the keyboard's place in the bar.
  const [bar, hadFocus] = [useRef(), useRef(false)];
  useEffect(() => {
    if (hadFocus.current && !busy && document.activeElement === document.body) bar.current?.querySelector("button")?.focus({ preventScroll: true });
  });

  if (!moves.length && !error) return null;
  const onKeyDown = (event) => (event.key === "Escape" ? clear() : (hadFocus.current = true));
  return html`<section class="panel stack move-bar" aria-label="Your moves" ref=${bar} onKeyDown=${onKeyDown}>
    <${Problem} error=${error} />
    ${moves.length > 0 && html`<p class="prompt"><bdi>${spoken(table.asked.promptPhrases, table.seats)}</bdi></p>`}
    <div class="row">
      ${picked.length > 0 && html`<button class="quiet" onClick=${clear}>✕ ${picked.map(table.nameOf).join(" › ")}</button>`}
      ${choices.length > 0 && html`<${Choices} words=${choices} table=${table} />`}
      ${buttons.map(
        (move) => html`<button key=${move.notation} class="move ${move.args.length ? "primary" : ""}" data-move=${move.notation} disabled=${busy} onClick=${() => onMove(move)}>
          ${spoken(move.phrases, table.seats)}
        </button>`,
      )}
    </div>
    ${!picked.length && !isShortList && html`<small>Pick a marked card, unit or square to see its moves.</small>`}
    ${moves.length > 0 && html`<${WhyNot} table=${table} />`}
  </section>`;
}
