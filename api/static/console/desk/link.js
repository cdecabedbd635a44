// The way to the arbiter's desk, for whoever has a match to arbitrate.

import { myMatches } from "../api/lists.js";
import { isMe } from "../api/player.js";
import { t } from "../language.js";
import { link, route } from "../route.js";
import { useStore } from "../store.js";
import { html } from "../view.js";

export const arbitrated = (matches) => matches.filter(({ arbiter, status }) => isMe(arbiter) && status !== "SEALED");

export function DeskLink() {
  const [matches, isHere] = [arbitrated(useStore(myMatches).matches), route.get().page === "desk"];
  const disputes = matches.filter(({ dispute }) => dispute).length;
  if (!matches.length && !isHere) return null;
  return html`<a href=${link("desk")} aria-current=${isHere ? "page" : null}>${t("Arbiter's desk")} ${disputes > 0 && html`<span class="badge call">${disputes}</span>`}</a>`;
}
