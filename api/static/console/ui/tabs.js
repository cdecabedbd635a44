// A row of tabs and the panel that they switch.

import { html } from "../view.js";

/** `tabs` maps an id to its text. `after` ends the row. */
export function Tabs({ label, tabs, current, onChange, after, children }) {
  const ids = Object.keys(tabs);
  function onKeyDown(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const index = (ids.indexOf(current) + step + ids.length) % ids.length;
    onChange(ids[index]);
    event.currentTarget.children[index].focus();
  }
  return html`<div class="tab-row">
      <div role="tablist" aria-label=${label} onKeyDown=${onKeyDown}>
        ${ids.map((id) => html`<button role="tab" data-tab=${id} aria-selected=${id === current} tabindex=${id === current ? 0 : -1} onClick=${() => onChange(id)}>${tabs[id]}</button>`)}
      </div>
      ${after}
    </div>
    <div class="tab-panel" key=${current} role="tabpanel" aria-label=${tabs[current]} tabindex="0">${children}</div>`;
}
