// A player's name, which leads to their page.

import { isMe } from "../api/player.js";
import { t } from "../language.js";
import { link } from "../route.js";
import { html } from "../view.js";

/** @param {{player: Player, game: string, place?: number}} props */
export function PlayerLink({ player, game, place }) {
  return html`<span class="player-link">
    ${place && html`<span class="muted">${place}.</span>`}
    <a href=${link("player", player.id, { game })}><bdi>${player.name}</bdi></a>
    ${isMe(player) && html`<span class="badge">${t("You")}</span>`}
  </span>`;
}
