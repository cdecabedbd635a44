// What the forms for a match, a seek and a tournament have in common.

import { ApiError, query } from "../api/socket.js";
import { t } from "../language.js";
import { clockTerm } from "../match/terms.js";
import { html } from "../view.js";

const CLOCKS = [null, 30, 120, 600, 86_400];

export const numbers = (from, to) => Array.from({ length: to - from + 1 }, (_, extra) => html`<option value=${from + extra}>${from + extra}</option>`);

export const ClockField = () =>
  html`<label class="field">${t("Clock")} <select name="clock">${CLOCKS.map((seconds) => html`<option value=${seconds ?? ""}>${clockTerm(seconds)}</option>`)}</select></label>`;

export function GameField({ games, game, onChange }) {
  return html`<label class="field">${t("Game")}
    <select value=${game.id} onChange=${(event) => onChange(games.find(({ id }) => id === event.target.value))}>
      ${games.map(({ id, name }) => html`<option value=${id}>${name}</option>`)}
    </select>
  </label>`;
}

export async function playerId(name) {
  const { player: found } = await query("query ($name: String!) { player(name: $name) { id } }", { name });
  if (!found) throw new ApiError(t("No player is called “{name}”. An arbiter must pick a name here first.", { name }), "NOT_FOUND");
  return found.id;
}
