// The form for a tournament's terms. Times are asked for in minutes.

import { WithName } from "../account/naming.js";
import { mutate } from "../api/commands.js";
import { player } from "../api/player.js";
import { t } from "../language.js";
import { ClockField, GameField, numbers, playerId } from "../lobby/fields.js";
import { OptionFields, optionsFrom } from "../options-form.js";
import { go } from "../route.js";
import { submitting, useAction } from "../ui/actions.js";
import { Problem } from "../ui/states.js";
import { html, useRef, useState } from "../view.js";
import { FORMATS } from "./telling.js";

const seconds = (minutes) => (minutes ? Math.round(60 * Number(minutes)) : null);

async function create(game, fields) {
  const arbiter = fields.arbiter.trim();
  const input = {
    name: fields.title.trim(),
    game: game.id,
    format: fields.format,
    seatsPerTable: Number(fields.seats ?? 2),
    rounds: Number(fields.rounds) || null,
    options: optionsFrom(game.optionsSchema, fields),
    arbiter: arbiter ? await playerId(arbiter) : null,
    secondsPerMove: Number(fields.clock) || null,
    secondsPerRound: seconds(fields.round),
    secondsToSit: seconds(fields.sit),
    secondsToAnswer: seconds(fields.answer),
  };
  const { tournament } = await mutate("createTournament", { input }, "... on TournamentAccepted { tournament { id } }", { input: "CreateTournamentInput!" });
  go("tournament", tournament.id);
}

function Minutes({ name, label, hint, ...attributes }) {
  return html`<label class="field">${label} <input type="number" name=${name} min="0.1" step="any" ...${attributes} /> <small>${hint}</small></label>`;
}

function ArbiterField() {
  const field = useRef();
  return html`<div class="whole">
    <div class="row end">
      <label class="field grow">${t("Arbiter")} <input name="arbiter" ref=${field} placeholder=${t("A player's name")} /></label>
      <button type="button" onClick=${() => (field.current.value = player.get().name)}>${t("Me")}</button>
    </div>
    <small>${t("Rules on disputes and calls time. If they play, no match is rated.")}</small>
  </div>`;
}

function TermsForm({ games }) {
  const [action, [game, setGame], [format, setFormat]] = [useAction(), useState(games[0]), useState("SWISS")];
  const isSwiss = format === "SWISS";
  return html`<form class="terms-form" onSubmit=${submitting(action, (fields) => create(game, fields))}>
    <label class="field whole">${t("Name of the tournament")} <input name="title" required maxlength="100" /></label>
    <${GameField} games=${games} game=${game} onChange=${setGame} />
    <label class="field">${t("Format")}
      <select name="format" value=${format} onChange=${(event) => setFormat(event.target.value)}>
        ${Object.entries(FORMATS).map(([value, name]) => html`<option value=${value}>${name()}</option>`)}
      </select>
    </label>
    <small class="whole">${isSwiss ? t("Each round pairs players who have about as many points.") : t("Everyone meets everyone, at tables of two.")}</small>
    <label class="field">${t("Seats at a table")}
      <select name="seats" key="${game.id} ${format}" disabled=${!isSwiss}>${isSwiss ? numbers(Math.max(game.minSeats, 2), game.maxSeats) : numbers(2, 2)}</select>
    </label>
    <label class="field">${t("Rounds")} <input type="number" name="rounds" min="1" placeholder=${t("Automatic")} /></label>
    <${ClockField} />
    <${Minutes} name="round" label=${t("Minutes a round")} hint=${t("Then time is called.")} placeholder=${t("No limit")} />
    <${Minutes} name="sit" label=${t("Minutes to sit down")} hint=${t("Then an empty seat is forfeited.")} defaultValue="5" />
    <${Minutes} name="answer" label=${t("Minutes to answer")} hint=${t("For a result or a dispute.")} defaultValue="2" />
    <div class="stack whole game-options" key=${game.id}><${OptionFields} game=${game} schema=${game.optionsSchema} /></div>
    <${ArbiterField} />
    <${Problem} error=${action.error} />
    <button class="primary whole" disabled=${action.busy}>${t("Create the tournament")}</button>
  </form>`;
}

export function CreateTournament({ games }) {
  return html`<section class="panel stack create-tournament"><h2>${t("Create a tournament")}</h2><${WithName}><${TermsForm} games=${games} /><//></section>`;
}
