// Wizard Duel: two sides facing, with their creatures nearest each other and their decks as life.

import { html } from "../../view.js";
import { counted, titled } from "../../words.js";
import { Card, Gauge, NamePlate, Zone, namedIn } from "../pieces.js";

const DECK_SIZE = 40;
const SUBJECTS = { care_of_magical_creatures: "Care", charms: "Charms", potions: "Potions", transfiguration: "Transfiguration" };

const first = (args) => args[0];
const PLAYED = { play_lesson: first, play_creature: first, play_spell: first };
const TARGETED = { play_spell: (args) => args[1] };
const PICKED = { pick: first };

function DuelCard(props) {
  const { type, lesson_type } = props.table.kind(props.piece.kind).traits;
  return html`<${Card} ...${props} caption=${type === "lesson" ? "Lesson" : `${SUBJECTS[lesson_type]} ${type}`} />`;
}

function Creature({ table, piece }) {
  const { damage, health } = table.kind(piece.kind).traits;
  const wounds = piece.marks.damage ?? 0;
  const figures = [
    ["damage", damage],
    ["health", `${health - wounds}/${health}`],
  ];
  return html`<${Card} table=${table} piece=${piece} small figures=${figures} marks=${wounds ? [["wounds", wounds]] : []}>
    <${Gauge} value=${health - wounds} most=${health} />
  <//>`;
}

/** The wizard stands for its seat, so it is what one picks to aim a spell at the opponent. */
function Wizard({ table, seat }) {
  const life = table.zone("deck", seat).size;
  return html`<div class="duel-wizard" data-zone="deck" data-seat=${seat}>
    <${Card} table=${table} piece=${table.zone("wizard", seat).pieces[0]} small names=${() => seat !== table.near && "opponent"}>
      <span class="duel-life"><span class="card back"><b>${life}</b></span>life left in the deck</span>
      <${Gauge} value=${life} most=${DECK_SIZE} />
    <//>
  </div>`;
}

function Side({ table, seat }) {
  const isNear = seat === table.near;
  const actions = table.counter("actions_left", seat);
  const isPicking = table.view.phase === "picking" && table.view.toAct.includes(seat);
  const zone = (name, look) => html`<${Zone} table=${table} name=${name} seat=${seat} ...${look} />`;
  const plate = html`<${NamePlate} table=${table} seat=${seat} counters=${[]}>
    ${actions > 0 && html`<span class="badge">${counted(actions, "action")} left</span>`}
  <//>`;
  const hand = zone("hand", { card: DuelCard, names: isNear && namedIn(table, PLAYED) });
  const holdsBacks = table.zone("hand", seat).pieces.length === 0;
  const home = html`<div class="zones">
    <${Wizard} table=${table} seat=${seat} />
    ${zone("lessons", { small: true, names: !isNear && namedIn(table, TARGETED) })}
    ${holdsBacks && hand}
    ${zone("discard", { card: DuelCard, folded: !isPicking, names: isNear && namedIn(table, PICKED) })}
  </div>`;
  const creatures = zone("creatures", { card: Creature });
  return html`<section class="side">${isNear ? [creatures, plate, home, !holdsBacks && hand] : [plate, !holdsBacks && hand, home, creatures]}</section>`;
}

function Resolving({ table }) {
  const { pending } = table.view;
  const spells = table.seats.flatMap((_, seat) => table.zone("resolving", seat).pieces);
  return html`<section class="duel-between">
    ${spells.map((piece) => html`<${DuelCard} table=${table} piece=${piece} names=${null} />`)}
    ${pending?.effect && html`<span class="badge">${titled(pending.effect)}: ${counted(pending.left, "card")} left to pick</span>`}
  </section>`;
}

export function DuelTable({ table }) {
  return html`<${Side} table=${table} seat=${table.far[0]} /><${Resolving} table=${table} /><${Side} table=${table} seat=${table.near} />`;
}
