// Naming the people at a real table. Whatever else the deal needs, the referee asks for.

import { WithName } from "../account/naming.js";
import { VOCABULARY, indexed } from "../api/games.js";
import { t } from "../language.js";
import { openMatch } from "../lobby/opening.js";
import { OptionFields, optionsFrom } from "../options-form.js";
import { submitting, useAction } from "../ui/actions.js";
import { Frame } from "../ui/frame.js";
import { Empty, Problem, useQuery, whenLoaded } from "../ui/states.js";
import { html, useState } from "../view.js";

const GAMES = `{ games { ${VOCABULARY} minSeats maxSeats } }`;

function Seat({ game, number }) {
  const hasOptions = Object.keys(game.seatOptionsSchema.properties ?? {}).length > 0;
  return html`<div class="stack">
    <label class="field">${t("Player {number}", { number: number + 1 })} <input name="name.${number}" required maxlength="40" autocomplete="off" /></label>
    ${hasOptions && html`<details><summary>${t("Options")}</summary><${OptionFields} game=${game} schema=${game.seatOptionsSchema} prefix="seat${number}." /></details>`}
  </div>`;
}

function TableForm({ game }) {
  const [action, [count, setCount]] = [useAction(), useState(game.minSeats)];
  const numbers = Array.from({ length: count }, (_, number) => number);
  async function open(fields) {
    const tabletop = numbers.map((number) => ({ name: fields[`name.${number}`], options: optionsFrom(game.seatOptionsSchema, fields, `seat${number}.`) }));
    const input = { game: game.id, seats: count, options: optionsFrom(game.optionsSchema, fields), private: "private" in fields, tabletop };
    await openMatch(input, { seat: null, bots: 0 });
  }
  return html`<form class="stack" onSubmit=${submitting(action, open)}>
    ${numbers.map((number) => html`<${Seat} key=${number} game=${game} number=${number} />`)}
    <div class="row">
      ${count < game.maxSeats && html`<button type="button" data-repeats onClick=${() => setCount(count + 1)}>${t("Add a player")}</button>`}
      ${count > game.minSeats && html`<button type="button" data-repeats onClick=${() => setCount(count - 1)}>${t("Remove the last")}</button>`}
    </div>
    <${OptionFields} game=${game} schema=${game.optionsSchema} />
    <label class="check"><input type="checkbox" name="private" /> <span>${t("Private")} <small>${t("Only those with the invite link see it.")}</small></span></label>
    <${Problem} error=${action.error} />
    <button class="primary" disabled=${action.busy}>${t("Start")}</button>
  </form>`;
}

export function NewTablePage({ subject }) {
  function show({ games }) {
    const game = games.find(({ id }) => id === subject);
    if (!game) return html`<${Empty}>${t("There is no such page.")}<//>`;
    return html`<h1>${game.name}</h1>
      <p class="muted">${t("You play with your own cards and dice, and enter what everyone sees. Name the players in the order of play.")}</p>
      <${WithName}><${TableForm} game=${indexed(game)} /><//>`;
  }
  return html`<${Frame} title=${t("Referee a real table")}><section class="panel stack narrow">${whenLoaded(useQuery(GAMES), show)}</section><//>`;
}
