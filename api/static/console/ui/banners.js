// What the user must know on any page: that the server is out of reach, that something did not go through, or that a seat waits.

import { notice } from "../api/player.js";
import { connection } from "../api/socket.js";
import { t } from "../language.js";
import { SeatBanner } from "../match/waiting-seat.js";
import { useStore } from "../store.js";
import { html } from "../view.js";

export function Banners() {
  const [state, news] = [useStore(connection), useStore(notice)];
  return html`<div class="banners">
    ${state === "offline" && html`<p class="banner offline" role="status">${t("The server is out of reach. What you do is kept, and sent when it is back.")}</p>`}
    ${news && html`<p class="banner" role="alert">${news} <button onClick=${() => notice.set(null)}>${t("Close")}</button></p>`}
    <${SeatBanner} />
  </div>`;
}
