// How to play a game, and its glossary.

import { t } from "../language.js";
import { html, useState } from "../view.js";

export const plainly = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** @param {{game: Game}} props */
export function Guide({ game }) {
  const [search, setSearch] = useState("");
  const cards = [...game.kinds.values()].filter(({ kind, text }) => text && !game.terms.has(kind));
  const wanted = plainly(search.trim());
  const found = wanted ? [...game.terms.values(), ...cards].filter(({ name }) => plainly(name).includes(wanted)) : [...game.terms.values()];
  const terms = html`<dl>${found.map(({ name, text }) => html`<dt>${name}</dt><dd>${text}</dd>`)}</dl>`;
  return html`<div class="guide stack">
    <label class="field">${t("Look up a word or a card")} <input type="search" value=${search} onInput=${(event) => setSearch(event.target.value)} /></label>
    ${wanted && (found.length ? terms : html`<p class="state">${t("Nothing has that name.")}</p>`)}
    ${!wanted && game.guide.map(({ name, text }) => html`<section><h2>${name}</h2><p>${text}</p></section>`)}
    ${!wanted && html`<details><summary>${t("Glossary")}</summary>${terms}</details>`}
  </div>`;
}
