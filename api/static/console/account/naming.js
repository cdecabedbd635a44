// Asking a newcomer for a name.

import { player } from "../api/player.js";
import { register } from "../api/signing-in.js";
import { t } from "../language.js";
import { link } from "../route.js";
import { submitting, useAction } from "../ui/actions.js";
import { Problem, useQuery } from "../ui/states.js";
import { html, useEffect, useRef } from "../view.js";

export function NameForm() {
  const action = useAction();
  const isClosed = useQuery("{ registrationOpen }").data?.registrationOpen === false;
  const code = html`<a href=${link("link")}>${t("I have an account already")}</a>`;
  if (isClosed) return html`<div class="stack"><p>${t("This server takes no new players. Its operator can give you a code.")}</p>${code}</div>`;
  return html`<form class="stack naming" onSubmit=${submitting(action, ({ name }) => register(name))}>
    <div class="row end">
      <label class="field grow">${t("Your name")} <input name="name" required maxlength="40" autocomplete="nickname" /></label>
      <button class="primary" disabled=${action.busy}>${t("Use this name")}</button>
    </div>
    <${Problem} error=${action.error} />
    ${code}
  </form>`;
}

/** Shows its children to a player, and asks anyone else for a name first. */
export const WithName = ({ children }) => (player.get() ? children : html`<${NameForm} />`);

export function NameDialog({ onCancel }) {
  const dialog = useRef();
  useEffect(() => dialog.current.showModal(), []);
  return html`<dialog ref=${dialog} class="panel" aria-labelledby="naming-title" onClose=${onCancel}>
    <div class="stack">
      <h2 id="naming-title">${t("First, pick a name")}</h2>
      <p class="muted">${t("Other players will see it. This browser remembers you, so there is no password.")}</p>
      <${NameForm} />
      <button class="quiet" onClick=${() => dialog.current.close()}>${t("Not now")}</button>
    </div>
  </dialog>`;
}
