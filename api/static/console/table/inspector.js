// Whatever has been opened: its text, its figures, the words that go with it, and why it has no move.

import { t, tn } from "../language.js";
import { Icon } from "../ui/icons.js";
import { html } from "../view.js";
import { isNamed, nameOf, seatName, spoken } from "../words.js";
import { Phrases, SquareLink, TermLink } from "./phrases.js";
import { Tile, lookOf, statesOf } from "./tiles.js";
import { Cards, Counter, Pile } from "./zones.js";

const MOST_REASONS = 3;
/** They say how a card is filed, not what it does. */
const UNSAID_TRAITS = ["copies", "effects", "effect", "amount", "price", "size", "tier", "region", "secret"];

/** Tiles for the pieces in play that have this tag or square in a mark: a unit's items, or who stands on a square. */
function Attached({ table, to, mark = null }) {
  const isAttached = ({ marks }) => (mark ? marks?.[mark] === to : Object.values(marks ?? {}).includes(to));
  const found = table.view.zones.flatMap(({ name, seat, pieces }) => pieces.filter(isAttached).map((piece) => ({ zone: name, seat, piece })));
  const owned = (place) => html`<span class="row">
    <${Tile} key=${place.piece.tag} table=${table} size="chip" ...${place} />${mark && place.seat !== null && html`<bdi>${seatName(table.seats[place.seat])}</bdi>`}
  </span>`;
  return html`<div class="row">${found.map(owned)}</div>`;
}

/** Each of a piece's figures, marks or traits, with the words among them as links. @param {{table: Table, values: Json}} props */
function Particulars({ table, values }) {
  const { game, layout } = table;
  const link = (term) => html`<li><${TermLink} table=${table} term=${term} /></li>`;
  const named = (word) => layout.nameOf?.(table, word);
  function particular([key, value]) {
    const words = [value].flat();
    const isToldWithItsWhole = key.endsWith("_left") && key.slice(0, -"_left".length) in values;
    if (value === null || value === false || !words.length || isToldWithItsWhole) return null;
    if (words.every((word) => typeof word === "string" && !named(word) && isNamed(game, word))) return words.map(link);
    if (layout.states && !isNamed(game, key)) return null; // A game with a layout has words for all that matters.
    const left = `${key}_left` in values ? `${values[`${key}_left`]}/` : "";
    const text = words.map((word) => named(word) ?? (typeof word === "object" ? JSON.stringify(word) : word)).join(", ");
    return html`<li><${TermLink} table=${table} term=${key} />${value !== true && html` <b>${left}${text}</b>`}</li>`;
  }
  return html`<ul class="plain row particulars">${Object.entries(values).filter(([key]) => !UNSAID_TRAITS.includes(key)).map(particular)}</ul>`;
}

/** What each word in a piece's lists means, such as its abilities. @param {{table: Table, values: Json}} props */
function Meanings({ table: { game }, values }) {
  const words = new Set(Object.entries(values).flatMap(([key, value]) => (Array.isArray(value) && !UNSAID_TRAITS.includes(key) ? value : [])));
  return [...words].flatMap((word) => game.terms.get(word) ?? []).map(({ name, text }) => html`<p class="muted"><b>${name}.</b> ${text}</p>`);
}

function ofPiece(table, thing) {
  const { piece, zone, seat } = (thing.piece.tag && table.find(thing.piece.tag)) || thing;
  const { name, text: printed, traits } = table.kind(piece.kind);
  const text = table.game.terms.get(piece.kind)?.text ?? printed; // The glossary may say more, such as a price.
  const square = piece.marks?.square;
  const values = { ...traits, ...piece.figures, ...Object.fromEntries(statesOf(table, piece)), gained_abilities: null };
  return {
    look: lookOf(table, piece.kind),
    title: name,
    where: zone && [seat !== null && seatName(table.seats[seat]), nameOf(table.game, zone)].filter(Boolean).join(" · "),
    body: html`${text && html`<p>${text}</p>`}
      ${table.game.squares.has(square) && html`<p><${SquareLink} table=${table} square=${square} /></p>`}
      <${Particulars} table=${table} values=${values} />
      ${piece.tag && html`<${Attached} table=${table} to=${piece.tag} />`}
      <${Meanings} table=${table} values=${values} />`,
  };
}

function ofSquare(table, { square }) {
  const { name, kind, traits } = table.game.squares.get(square);
  return {
    look: lookOf(table, kind),
    title: name,
    body: html`<p>${(table.game.terms.get(kind) ?? table.kind(kind)).text}</p>
      <${Particulars} table=${table} values=${traits} /><${Attached} table=${table} to=${square} mark="square" />`,
  };
}

function ofZone(table, { zone, seat }) {
  const { size, pieces } = table.zone(zone, seat);
  const hidden = size - pieces.length;
  return {
    title: nameOf(table.game, zone),
    where: seat !== null && seatName(table.seats[seat]),
    body: html`<p>${table.game.terms.get(zone)?.text} ${hidden > 0 && tn(hidden, "{count} card lies face down.", "{count} cards lie face down.")}${size === 0 && t("It is empty.")}</p>
      <${Cards} table=${table} zone=${zone} seat=${seat} size="chip" />`,
  };
}

function ofSeat(table, { seat }) {
  const own = (items) => items.filter((item) => item.seat === seat);
  return {
    title: seat === null ? t("The table") : seatName(table.seats[seat]),
    body: html`${table.seats[seat]?.conceded && html`<p>${t("Left the game, so ranks last whatever the score.")}</p>`}
      <div class="row">
        ${own(table.view.zones).map(({ name }) => html`<${Pile} key=${name} table=${table} zone=${name} seat=${seat} unlessEmpty />`)}
        ${own(table.view.counters).map(({ name }) => html`<${Counter} key=${name} table=${table} name=${name} seat=${seat} unlessZero />`)}
      </div>`,
  };
}

const ofTerm = ({ game }, { term }) => ({ title: nameOf(game, term), body: html`<p>${game.terms.get(term)?.text}</p>` });

/** @param {Table} table @param {Thing} thing @returns {{look?: Look, title: string, where?: string, body: unknown}} */
function described(table, thing) {
  /** @type {Function} */
  const describe = (thing.piece && ofPiece) || (thing.square && ofSquare) || (thing.term && ofTerm) || (thing.zone && ofZone) || ofSeat;
  return describe(table, thing);
}

/** @param {{table: Table}} props */
function WhyNot({ table }) {
  const { opened, blocked, offers, isAsked } = table.choosing;
  if (!opened.names || offers(opened)) return null;
  const reasons = [...new Map(blocked.map(({ phrases }) => [spoken(phrases, table.seats), phrases])).values()].slice(0, MOST_REASONS);
  if (reasons.length) return html`<ul class="plain why-not">${reasons.map((phrases) => html`<li><${Phrases} table=${table} phrases=${phrases} /></li>`)}</ul>`;
  const isOwn = opened.piece && opened.seat === table.near && table.entry.status === "PLAYING";
  return isOwn && html`<p class="muted">${isAsked ? t("No move uses this just now.") : t("You have no move to make just now.")}</p>`;
}

/** @param {{table: Table}} props */
export function Inspector({ table }) {
  const { look, title, where, body } = described(table, table.choosing.opened);
  return html`<section class="reading inspector" aria-label=${t("Details")} aria-live="polite" tabindex="0" data-tint=${look?.tint}>
    <header>
      ${look && html`<span class="picture"><${Icon} name=${look.icon} /></span>`}
      <h2><bdi>${title}</bdi> ${where && html`<small><bdi>${where}</bdi></small>`}</h2>
      <button class="quiet" aria-label=${t("Close")} onClick=${table.choosing.close}><${Icon} name="close" /></button>
    </header>
    <${WhyNot} table=${table} />
    ${body}
  </section>`;
}
