// Battle of the Generals: six lines of seven squares, with the two fronts facing each other.

import { html } from "../../view.js";
import { counted, listed, titled } from "../../words.js";
import { Card, Gauge, NamePlate, Zone, namedIn, pickable } from "../pieces.js";

const LINES = ["front", "back", "plain"];
const SQUARES = 7;
const GENERAL_LIFE = 20;
const CONDITIONS = ["waiting", "poisoned", "paralysed", "moved", "attacked"];

const first = (args) => args[0];
const FROM_HAND = { deploy: first, equip: first, cast: first, discard: first };

const itemsOn = (table, seat, piece) => table.zone("items", seat).pieces.filter((item) => item.marks.bearer === piece.tag);

function HandCard(props) {
  const { type, clan, instant } = props.table.kind(props.piece.kind).traits;
  return html`<${Card} ...${props} caption=${titled([clan, instant ? "instant" : type].filter(Boolean).join(" "))} />`;
}

function Unit({ table, piece }) {
  const { strength, life, life_left: lifeLeft, gained_abilities: gained } = piece.figures;
  const figures = [
    ["str", strength],
    ["life", `${lifeLeft}/${life}`],
  ];
  const marks = CONDITIONS.filter((name) => piece.marks[name]).map((name) => [name, true]);
  return html`<${HandCard} table=${table} piece=${piece} figures=${figures} marks=${marks}>
    ${gained.length > 0 && html`<span class="card-text">+ ${gained.map(titled).join(", ")}</span>`}
  <//>`;
}

function General({ table, seat, piece }) {
  const names = () => (table.picking.offers(piece.tag) ? piece.tag : seat !== table.near && "general");
  return html`<${HandCard} table=${table} piece=${piece} small names=${names} figures=${[["life", `${table.counter("life", seat)}/${GENERAL_LIFE}`]]} marks=${[]} />`;
}

function Square({ table, seat, line, piece }) {
  const { type } = table.kind(piece.kind).traits;
  const { target, attackers } = table.view.pending ?? {};
  const role = (target === piece.tag && "Target") || (attackers?.includes(piece.tag) && "Attacker") || null;
  const place = { table, seat, line, piece };
  const card = () => {
    if (type === "general") return html`<${General} ...${place} />`;
    return piece.figures ? html`<${Unit} ...${place} />` : html`<${HandCard} ...${place} figures=${[]} />`;
  };
  return html`<div class="battle-square" data-role=${role}>
    ${role && html`<span class="battle-role">${role}</span>`}
    ${card()}
    ${itemsOn(table, seat, piece).map((item) => html`<${Card} key=${item.tag} table=${table} piece=${item} small figures=${[]} marks=${[]} />`)}
  </div>`;
}

/** Both seats have a line of each name. A move means the mover's own, but telekinesis means its target's. */
function leadsTo(table, seat, line, { action, args }) {
  if (args.at(-1) !== line) return false;
  if (action !== "shift") return seat === table.near;
  return LINES.some((name) => table.zone(name, seat).pieces.some((piece) => piece.tag === args[1]));
}

function Line({ table, seat, line }) {
  const { pieces } = table.zone(line, seat);
  const picking = table.picking.matching.some((move) => leadsTo(table, seat, line, move)) ? pickable(table, line) : null;
  const Label = picking ? "button" : "div";
  // The label serves the keyboard. Empty squares are only a wider target for the pointer.
  const vacant = () => html`<div class="battle-square vacant" onClick=${picking?.onClick} />`;
  return html`<div class="battle-line ${picking ? "open" : ""}" data-zone=${line} data-seat=${seat}>
    <${Label} class="battle-label" ...${picking}><b>${titled(line)}</b> ${pieces.length}/${SQUARES}<//>
    <div class="battle-squares">
      ${pieces.map((piece) => html`<${Square} key=${piece.tag} table=${table} seat=${seat} line=${line} piece=${piece} />`)}
      ${Array.from({ length: SQUARES - pieces.length }, vacant)}
    </div>
  </div>`;
}

function Army({ table, seat }) {
  const isNear = seat === table.near;
  const [life, gold, goldMax, failedDraws] = ["life", "gold", "gold_max", "failed_draws"].map((name) => table.counter(name, seat));
  const hand = table.zone("hand", seat);
  const lines = (isNear ? LINES : LINES.toReversed()).map((line) => html`<${Line} table=${table} seat=${seat} line=${line} />`);
  const plate = html`<${NamePlate} table=${table} seat=${seat} counters=${[]}>
    <span class="badge">Life <b>${life}</b></span>
    <${Gauge} value=${life} most=${GENERAL_LIFE} />
    <span class="badge battle-gold">Gold <b>${gold}</b> (max ${goldMax})</span>
    <span class="badge">Hand <b>${hand.size}</b></span>
    <span class="badge">Reserve <b>${table.zone("reserve", seat).size}</b></span>
    ${failedDraws > 0 && html`<span class="badge">Failed draws <b>${failedDraws}</b></span>`}
    ${table.zone("graveyard", seat).size > 0 && html`<${Zone} table=${table} name="graveyard" seat=${seat} card=${HandCard} names=${null} folded />`}
  <//>`;
  const cards = hand.pieces.length > 0 && html`<${Zone} table=${table} name="hand" seat=${seat} card=${HandCard} names=${isNear && namedIn(table, FROM_HAND)} />`;
  return html`<section class="side">${isNear ? [lines, plate, cards] : [plate, cards, lines]}</section>`;
}

function pendingText({ view, nameOf }) {
  const { target, attackers, unit, items, to_discard } = view.pending ?? {};
  if (target) return attackers.length ? `${listed(attackers.map(nameOf))} against ${nameOf(target)}` : `Choosing who attacks ${nameOf(target)}`;
  if (unit) return `${nameOf(unit)} may ravage`;
  if (items) return `${listed(items.map(nameOf))} may be recovered`;
  return to_discard ? `${counted(to_discard, "card")} to discard` : null;
}

export function BattleTable({ table }) {
  const pending = pendingText(table);
  return html`<${Army} table=${table} seat=${table.far[0]} />
    <div class="battle-between ${pending ? "pending" : ""}"><span><b>${titled(table.view.phase)}</b>${pending && `: ${pending}`}</span></div>
    <${Army} table=${table} seat=${table.near} />`;
}
