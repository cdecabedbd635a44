// How well the bots play that this browser adds. The choice is remembered.

import { t } from "../language.js";
import { kept, useStore } from "../store.js";
import { html } from "../view.js";

const NAMES = { RANDOM: () => t("Random"), BASIC: () => t("Basic"), STRONG: () => t("Strong") };
const wanted = kept("botLevel", "BASIC");

export const botLevel = () => (Object.hasOwn(NAMES, wanted.get()) ? wanted.get() : "BASIC");

export function BotLevelField() {
  useStore(wanted);
  return html`<label class="field bot-level">${t("Level of the bots")}
    <select value=${botLevel()} onChange=${(event) => wanted.set(event.target.value)}>
      ${Object.entries(NAMES).map(([level, name]) => html`<option value=${level}>${name()}</option>`)}
    </select>
  </label>`;
}
