// The form for a match's terms. Seats, bots and the invite link come next, on the match's own page.

import { ApiError, command, query } from "../api.js";
import { OptionFields, optionsFrom } from "../options-form.js";
import { go } from "../route.js";
import { html, useState } from "../view.js";
import { Empty, Problem, submitting, useAction } from "../widgets.js";

const CLOCKS = [["", "No clock"], [30, "30 seconds a move"], [120, "2 minutes a move"], [600, "10 minutes a move"], [86_400, "A day a move"]];

async function playerId(name) {
  const { player } = await query("query ($name: String!) { player(name: $name) { id } }", { name });
  if (!player) throw new ApiError(`No player is called “${name}”. An arbiter must pick a name here first.`, "NOT_FOUND");
  return player.id;
}

async function create(game, fields) {
  const arbiter = fields.arbiter.trim();
  const input = {
    game: game.id,
    seats: Number(fields.seats),
    options: optionsFrom(game.optionsSchema, fields),
    secondsPerMove: fields.clock ? Number(fields.clock) : null,
    label: fields.label.trim() || null,
    private: "private" in fields,
    arbiter: arbiter ? await playerId(arbiter) : null,
  };
  go("match", (await command("createMatch", { input })).matchId);
}

function Terms({ games }) {
  const action = useAction();
  const [game, setGame] = useState(games[0]);
  const seatCounts = Array.from({ length: game.maxSeats - game.minSeats + 1 }, (_, extra) => game.minSeats + extra);
  return html`<form class="terms" onSubmit=${submitting(action, (fields) => create(game, fields))}>
    <label class="field whole">Game
      <select name="game" value=${game.id} onChange=${(event) => setGame(games[event.target.selectedIndex])}>
        ${games.map(({ id, name }) => html`<option value=${id}>${name}</option>`)}
      </select>
    </label>
    <label class="field">Seats <select name="seats" key=${game.id}>${seatCounts.map((count) => html`<option value=${count}>${count}</option>`)}</select></label>
    <label class="field">Clock <select name="clock">${CLOCKS.map(([seconds, text]) => html`<option value=${seconds}>${text}</option>`)}</select></label>
    <div class="stack whole game-options" key="options of ${game.id}"><${OptionFields} schema=${game.optionsSchema} /></div>
    <label class="field">Label <input name="label" placeholder="Optional" /> <small>Shown in the lists.</small></label>
    <label class="field">Arbiter <input name="arbiter" placeholder="A player's name" /> <small>Rules on disputes.</small></label>
    <label class="check whole"><input type="checkbox" name="private" /> <span>Private <small>Only those with the invite link see it.</small></span></label>
    <${Problem} error=${action.error} />
    <button class="primary whole" disabled=${action.busy}>Create the match</button>
  </form>`;
}

export function CreateMatch({ games, me }) {
  return html`<section class="panel stack create-match">
    <h2>Create a match</h2>
    ${me ? html`<${Terms} games=${games} />` : html`<${Empty}>Pick a name above to set up a match and invite friends.<//>`}
  </section>`;
}
