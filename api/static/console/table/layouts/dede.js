// Dédé le Dragon: the board, what is being decided, and a panel for each people.

import { html, useMemo } from "../../view.js";
import { counted, listed, titled } from "../../words.js";
import { Counters, grouped, NamePlate, pickable, Zone } from "../pieces.js";
import { Board } from "./dede-board.js";
import { BADGES, ring } from "./dede-play.js";
import { disc, FAMILIES } from "./dede-squares.js";
import { colourOf, icon, initialOf, token, TOKENS, unitName, unitsOf } from "./dede-units.js";

const TRIALS = {
  pick_lock: "make 13",
  cerberus: "beat 25 with all your dice",
  pay_2: "pay 2 gold",
  sneak: "make 1",
  be_cool: "hold a Happiness square",
  pay_4: "pay 4 gold",
  password: "make 7",
  combination: "make 20",
  be_lucky: "hold a Chance square",
};

function declared(dice, boost) {
  const parts = [...dice.map(titled), ...(boost ? [`+${boost}`] : [])];
  return parts.length ? ` with ${listed(parts)}` : "";
}

/** What to say of `view.pending`, by phase, as `[headline, detail]`. */
const DECISIONS = {
  moving: ({ unit, steps }, named) => [`Up to ${counted(steps, "step")}`, `for ${named(unit)}`],
  replay: ({ unit }, named) => ["Replay", `${named(unit)} may move again`],
  door: ({ trial, boost }) => [`Trial: ${titled(trial)}`, `${TRIALS[trial] ?? ""}${declared([], boost)}`],
  combat(pending, named) {
    const own = declared(pending.dice, pending.boost);
    const [attack, defence] = pending.attack_boost === null ? [own, ""] : [declared(pending.attack_dice, pending.attack_boost), own];
    return ["Combat", `${named(pending.attacker)} attacks${attack}; ${named(pending.defender)} defends${defence}`];
  },
};

function Decision({ table }) {
  const { phase, pending } = table.view;
  if (!pending || !DECISIONS[phase]) return null;
  const named = (word) => {
    const unit = unitsOf(table).find(({ tag }) => tag === word);
    return unit ? unitName(table, unit) : `a newborn ${table.kind(word).name}`;
  };
  const [headline, detail] = DECISIONS[phase](pending, named);
  return html`<p class="dede-decision"><b>${headline}</b> ${detail}</p>`;
}

/** The names of the dice under these pieces, smallest first. */
function diceUnder(table, pieces) {
  const held = new Set(pieces.map(({ marks }) => marks.square));
  const dice = table.game.board.filter(({ key, kind }) => kind === "die" && held.has(key)).map(({ traits }) => traits);
  return dice.sort((a, b) => a.value - b.value).map(({ value, colour }) => (colour ? `D${value} ${colour}` : `D${value}`));
}

function LentDice({ table }) {
  const dice = diceUnder(table, table.zone("lent_dice").pieces);
  return dice.length > 0 && html`<span class="badge">Kept this turn <b>${listed(dice)}</b></span>`;
}

function Chips({ table, name, seat, label = titled(name), canPick = false }) {
  const { pieces } = table.zone(name, seat);
  if (!pieces.length) return null;
  const chips = grouped(pieces).map(([{ kind }, copies]) => {
    const picking = canPick && pickable(table, kind);
    const Element = picking ? "button" : "span";
    return html`<${Element} class="dede-chip" title=${table.kind(kind).text} ...${picking}>${table.kind(kind).name}${copies > 1 && ` ×${copies}`}<//>`;
  });
  return html`<dt>${label}</dt><dd>${chips}</dd>`;
}

function People({ table, seat }) {
  const colour = colourOf(table, seat);
  const secrets = table.zone("hand", seat).size;
  const eyeBonus = table.counter("eye_bonus", seat);
  return html`<section class="dede-people" data-seat=${seat} data-colour=${colour}>
    <header>${icon(token("pawn", colour, initialOf(table, seat)))}<${NamePlate} table=${table} seat=${seat} counters=${[]} /></header>
    <div class="row">
      ${colour && html`<small>${titled(colour)}</small>`}
      <${Counters} table=${table} seat=${seat} names=${["gold", "exits"]} />
      ${secrets > 0 && html`<span class="badge">Cards <b>${secrets}</b></span>`}
      ${eyeBonus > 0 && html`<span class="badge">Eye <b>+${eyeBonus}</b></span>`}
      ${table.counter("out", seat) > 0 && html`<span class="badge danger">Out</span>`}
    </div>
    <dl>
      <dt>Dice</dt>
      <dd>${["D3", ...diceUnder(table, table.zone("board", seat).pieces)].map((die) => html`<span class="dede-chip">${die}</span>`)}</dd>
      <${Chips} table=${table} seat=${seat} name="reserve" canPick=${seat === table.mySeat} />
      ${["eliminated", "commands", "bonuses"].map((name) => html`<${Chips} table=${table} seat=${seat} name=${name} />`)}
    </dl>
  </section>`;
}

function drawLegend(game) {
  const item = (picture, name, text) => html`<li>${picture}<span><b>${name}</b> <small>${text}</small></span></li>`;
  const ofKind = (picture, kind) => item(picture, game.kinds.get(kind).name, game.kinds.get(kind).text);
  return html`<details class="zone dede-legend">
    <summary>Legend</summary>
    <ul>
      ${Object.keys(TOKENS).map((kind) => ofKind(icon(token(kind, "white")), kind))}
      ${item(icon(ring(1.5)), "Ring", "A square that you can reach, or a unit or branch that you can pick.")}
      ${item(icon(BADGES.trap, 1.2), "Armed trap", "Catches the next enemy to enter.")}
      ${item(icon(BADGES.storm, 1.4), "Raised storm", "Lightning, a gust or a headwind.")}
      ${item(icon(BADGES.hindered, 1.2), "Hindered", "A unit that is captive, frozen, bitten or drowsy.")}
      ${Object.values(FAMILIES).flatMap(Object.keys).map((kind) => ofKind(icon(disc(kind), 1.1), kind))}
    </ul>
    <small>Dotted ways are shortcuts. The tail is one-way. Uni, Peg and Cen command a unicorn, a pegasus and a centaur.</small>
  </details>`;
}

export function DedeTable({ table }) {
  const legend = useMemo(() => drawLegend(table.game), [table.game.board]);
  const seats = [table.near, ...table.far];
  const showingCards = seats.filter((seat) => table.zone("hand", seat).pieces.length);
  return html`<${Board} table=${table}>
      <${Counters} table=${table} names=${["round"]} />
      <${Decision} table=${table} />
      <${LentDice} table=${table} />
    <//>
    ${showingCards.map(
      (seat) => html`<${Zone} key=${seat} table=${table} name="hand" seat=${seat} names=${seat === table.mySeat && "kind"}
        label=${seat === table.mySeat ? "Your secret cards" : `Secret cards (${colourOf(table, seat)})`} />`,
    )}
    <div class="dede-peoples">${seats.map((seat) => html`<${People} key=${seat} table=${table} seat=${seat} />`)}</div>
    ${legend}`;
}
