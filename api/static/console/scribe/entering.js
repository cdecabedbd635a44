// The scribe's half of the dock while play goes on.

import { t } from "../language.js";
import { ActionButton } from "../ui/actions.js";
import { Icon } from "../ui/icons.js";
import { html } from "../view.js";
import { Pad } from "./pad.js";

export function UndoLast({ page: { entries, undone, latest, action, send } }) {
  if (!entries.some(({ kind, version }) => ["MOVED", "RESIGNED"].includes(kind) && !undone.has(version))) return null;
  return html`<${ActionButton} class="undo" action=${action} work=${() => send("undo", { expectedVersion: latest.version })}><${Icon} name="undo" />${t("Undo")}<//>`;
}

export function Entering({ page }) {
  const { table, decision, latest, action, send } = page;
  const play = (move) => action.run(() => send("play", { move: move.notation, seat: latest.toAct[0], expectedVersion: latest.version }).then(table.choosing.close));
  return html`<${Pad} table=${table} decision=${decision} moves=${table.choosing.matching} busy=${action.busy} onMove=${play}><${UndoLast} page=${page} /><//>`;
}
