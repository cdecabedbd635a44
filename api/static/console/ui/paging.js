// Going through a list a page at a time, by the API's cursors.

import { t } from "../language.js";
import { html, useState } from "../view.js";

/** Ask for `first` rows from `cursor`. That is one more than a page holds, which shows whether another follows. */
export function usePaging(size) {
  const [cursors, setCursors] = useState([]);
  function buttons(rows, cursorOf) {
    if (!cursors.length && rows.length <= size) return null;
    return html`<div class="row">
      <button data-repeats disabled=${!cursors.length} onClick=${() => setCursors(cursors.slice(0, -1))}>${t("Previous")}</button>
      <button data-repeats disabled=${rows.length <= size} onClick=${() => setCursors([...cursors, cursorOf(rows[size - 1])])}>${t("Next")}</button>
    </div>`;
  }
  return { first: size + 1, cursor: cursors.at(-1) ?? null, shown: (rows) => rows.slice(0, size), buttons };
}
