// The switches for language and theme.

import { LANGUAGES, language, t } from "../language.js";
import { theme } from "../preferences.js";
import { useStore } from "../store.js";
import { html } from "../view.js";
import { Icon } from "./icons.js";

export function Switches() {
  const isDark = useStore(theme) === "dark";
  const other = language.get() === "en" ? "fr" : "en";
  return html`<button class="quiet" lang=${other} onClick=${() => language.set(other)}>${LANGUAGES[other]}</button>
    <button class="quiet" aria-label=${isDark ? t("Switch to the light theme") : t("Switch to the dark theme")} onClick=${() => theme.set(isDark ? "light" : "dark")}>
      <${Icon} name=${isDark ? "sun" : "moon"} />
    </button>`;
}
