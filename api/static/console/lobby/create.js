// The form for a match's terms, the creator's own seat and any bots.

import { player } from "../api/player.js";
import { t } from "../language.js";
import { OptionFields, optionsFrom } from "../options-form.js";
import { submitting, useAction } from "../ui/actions.js";
import { Empty, Problem } from "../ui/states.js";
import { html, useState } from "../view.js";
import { BotLevelField } from "./bot-level.js";
import { ClockField, GameField, numbers, playerId } from "./fields.js";
import { openMatch } from "./opening.js";

async function create(game, fields) {
  const arbiter = fields.arbiter.trim();
  const input = {
    game: game.id,
    rulesVersion: Number(fields.rules) || null,
    seats: Number(fields.seats),
    options: optionsFrom(game.optionsSchema, fields),
    secondsPerMove: Number(fields.clock) || null,
    label: fields.label.trim() || null,
    private: "private" in fields,
    arbiter: arbiter ? await playerId(arbiter) : null,
  };
  const seat = "sits" in fields ? optionsFrom(game.seatOptionsSchema, fields, "seat.") : null;
  await openMatch(input, { seat, bots: Number(fields.bots) });
}

function RulesField({ latest }) {
  return html`<label class="field">${t("Version of the rules")}
    <select name="rules"><option value="">${t("The latest")}</option>${numbers(1, latest - 1)}</select>
    <small>${t("An earlier one lacks later corrections and balancing.")}</small>
  </label>`;
}

function GameFields({ game }) {
  const [[seats, setSeats], [sits, setSits]] = [useState(game.minSeats), useState(true)];
  return html`<label class="field">${t("Seats")}
      <select name="seats" onChange=${(event) => setSeats(Number(event.target.value))}>${numbers(game.minSeats, game.maxSeats)}</select>
    </label>
    <label class="field">${t("Of which bots")} <select name="bots">${numbers(0, sits ? seats - 1 : seats)}</select></label>
    <${BotLevelField} />
    ${game.rulesVersion > 1 && html`<${RulesField} latest=${game.rulesVersion} />`}
    <div class="stack whole game-options"><${OptionFields} game=${game} schema=${game.optionsSchema} /></div>
    <label class="check whole"><input type="checkbox" name="sits" checked=${sits} onChange=${() => setSits(!sits)} /> <span>${t("I take a seat myself")}</span></label>
    <div class="stack whole game-options">${sits && html`<${OptionFields} game=${game} schema=${game.seatOptionsSchema} prefix="seat." />`}</div>`;
}

function TermsForm({ games }) {
  const action = useAction();
  const [game, setGame] = useState(games[0]);
  return html`<form class="terms-form" onSubmit=${submitting(action, (fields) => create(game, fields))}>
    <${GameField} games=${games} game=${game} onChange=${setGame} />
    <${ClockField} />
    <${GameFields} key=${game.id} game=${game} />
    <label class="field">${t("Label")} <input name="label" maxlength="100" /> <small>${t("Shown in the lists.")}</small></label>
    <label class="field">${t("Arbiter")} <input name="arbiter" /> <small>${t("A player who rules on disputes.")}</small></label>
    <label class="check whole"><input type="checkbox" name="private" /> <span>${t("Private")} <small>${t("Only those with the invite link see it.")}</small></span></label>
    <${Problem} error=${action.error} />
    <button class="primary whole" disabled=${action.busy}>${t("Create the match")}</button>
  </form>`;
}

export function CreateMatch({ games }) {
  return html`<section class="panel stack create-match">
    <h2>${t("Create a match")}</h2>
    ${player.get() ? html`<${TermsForm} games=${games} />` : html`<${Empty}>${t("Pick a name above to set up a match and invite friends.")}<//>`}
  </section>`;
}
