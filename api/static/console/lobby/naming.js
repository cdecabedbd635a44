// Asks a newcomer for a name on their way to something that needs one.

import { html, useEffect, useRef } from "../view.js";
import { WithName } from "../widgets.js";

export function NameDialog({ onCancel }) {
  const dialog = useRef();
  useEffect(() => dialog.current.showModal(), []);
  return html`<dialog ref=${dialog} class="panel naming" aria-labelledby="naming-title" onClose=${onCancel}>
    <div class="stack">
      <h2 id="naming-title">First, pick a name</h2>
      <p class="muted">Other players will see it. This browser remembers you, so there is no password.</p>
      <${WithName} />
      <button class="quiet" onClick=${() => dialog.current.close()}>Not now</button>
    </div>
  </dialog>`;
}
