// Signing this browser in with a code. A QR picture leads here, with the code filled in.

import { player } from "../api/player.js";
import { linkDevice, usualDeviceName } from "../api/signing-in.js";
import { t } from "../language.js";
import { link } from "../route.js";
import { submitting, useAction } from "../ui/actions.js";
import { Frame } from "../ui/frame.js";
import { Problem } from "../ui/states.js";
import { html } from "../view.js";

export function LinkForm({ code = "" }) {
  const action = useAction();
  async function signIn(fields) {
    await linkDevice(fields.code, fields.name);
    location.replace(link("account"));
  }
  return html`<form class="panel stack" onSubmit=${submitting(action, signIn)}>
    <h2>${t("Sign in with a code")}</h2>
    <p class="muted">${t("Use your recovery code, or make a code on the account page of a device that is signed in.")}</p>
    ${player.get() && html`<p class="caution">${t("This browser is signed in as {name}, and would leave that account.", { name: player.get().name })}</p>`}
    <label class="field">${t("Code")} <input name="code" required defaultValue=${code} autocomplete="one-time-code" autocapitalize="characters" /></label>
    <label class="field">${t("This device's name")} <input name="name" required maxlength="40" defaultValue=${usualDeviceName()} /></label>
    <button class="primary" disabled=${action.busy}>${t("Sign in")}</button>
    <${Problem} error=${action.error} />
  </form>`;
}

export const LinkPage = ({ subject }) => html`<${Frame} title=${t("Sign in")}><div class="narrow stack"><h1>${t("Sign in")}</h1><${LinkForm} code=${subject} /></div><//>`;
