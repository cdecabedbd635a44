// The recovery code: shown until its owner has saved it, and replaced on request.

import { mutate } from "../api/commands.js";
import { player } from "../api/player.js";
import { unsavedRecoveryCode } from "../api/signing-in.js";
import { t } from "../language.js";
import { useStore } from "../store.js";
import { CarefulButton, useAction } from "../ui/actions.js";
import { Copyable } from "../ui/copying.js";
import { Problem } from "../ui/states.js";
import { html } from "../view.js";

function useUnsavedCode() {
  const unsaved = useStore(unsavedRecoveryCode);
  return unsaved && unsaved.player === player.get()?.id ? unsaved.code : null;
}

export function UnsavedRecoveryCode() {
  const code = useUnsavedCode();
  if (!code) return null;
  return html`<section class="panel stack caution" aria-label=${t("Save your recovery code")}>
    <h2>${t("Save your recovery code")}</h2>
    <p>${t("It gets your account back if you lose this browser. Keep it somewhere safe: it cannot be shown again.")}</p>
    <${Copyable} label=${t("Recovery code")} text=${code} />
    <div class="row"><button onClick=${() => unsavedRecoveryCode.set(null)}>${t("I have saved it")}</button></div>
  </section>`;
}

export function Recovery() {
  const action = useAction();
  async function replace() {
    const { recoveryCode } = await mutate("createRecoveryCode", {}, "... on RecoveryCode { recoveryCode }");
    unsavedRecoveryCode.set({ player: player.get().id, code: recoveryCode });
  }
  if (useUnsavedCode()) return html`<${UnsavedRecoveryCode} />`;
  return html`<section class="panel stack">
    <h2>${t("Recovery code")}</h2>
    <p class="muted">${t("Make a new one if you have none, have lost it, or a device was stolen.")}</p>
    <div class="row">
      <${CarefulButton} action=${action} work=${replace} question=${t("Your present code will stop working.")} yes=${t("Replace it")}>${t("Make a new recovery code")}<//>
    </div>
    <${Problem} error=${action.error} />
  </section>`;
}
