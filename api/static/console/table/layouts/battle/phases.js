// The course of a turn, with the present phase marked. Each opens its explanation.

import { t } from "../../../language.js";
import { html } from "../../../view.js";
import { nameOf } from "../../../words.js";
import { opening } from "../../choosing.js";
import { termThing } from "../../things.js";

/** The main phases, each with the lesser ones that are shown under its name. */
const COURSE = { draw: [], deploy: ["ravage"], move: [], attack: ["declare", "combat_window", "strike_back"], end: ["end_window", "discard"] };

/** @param {{table: Table}} props */
export function Phases({ table }) {
  const step = ([phase, lesser]) => html`<li aria-current=${[phase, ...lesser].includes(table.view.phase) ? "step" : null}>
    <button ...${opening(table, termThing(phase))}>${nameOf(table.game, phase)}</button>
  </li>`;
  return html`<ol class="plain battle-phases" aria-label=${t("Phases of a turn")}>${Object.entries(COURSE).map(step)}</ol>`;
}
