// Small line drawings.

import { html } from "../view.js";
import { DRAWINGS } from "./drawings.js";

/** `name` is a drawing's, or else a path of a game's own. */
export const pathOf = (name) => (name.startsWith("M") ? name : (DRAWINGS[name] ?? DRAWINGS.card));

/** It is decoration: whatever holds it says the same in words. */
export const Icon = ({ name }) => html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${pathOf(name)} /></svg>`;
