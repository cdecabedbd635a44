// Small line drawings.

import { html } from "../view.js";
import { DRAWINGS } from "./drawings.js";

export const pathOf = (name) => DRAWINGS[name] ?? DRAWINGS.card;

/** It is decoration: whatever holds it says the same in words. `name` may also be a path of a game's own. */
export const Icon = ({ name }) => html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${name.startsWith("M") ? name : pathOf(name)} /></svg>`;
