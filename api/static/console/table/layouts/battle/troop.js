// A card on a line. Unlike the usual tile it also shows its abilities, what it carries and its part in a combat.

import { t } from "../../../language.js";
import { Icon } from "../../../ui/icons.js";
import { html } from "../../../view.js";
import { labelOf, nameOf } from "../../../words.js";
import { opening } from "../../choosing.js";
import { FigureMark, figureText, figuresOf } from "../../figures.js";
import { pieceThing } from "../../things.js";
import { statesOf } from "../../tiles.js";
import { ABILITIES, STATES, lookOf } from "./looks.js";

/** @param {Table} table @param {Piece} piece */
function roleOf({ view }, { tag }) {
  const { target, attackers = [] } = view.pending ?? {};
  return (target === tag && "target") || (attackers.includes(tag) && "attacker") || null;
}

/** Each is `[sort, icon, meaning]`. The most pressing come first, for a narrow tile has room for few. @param {Table} table @param {Piece} piece */
function signsOf(table, seat, piece, role) {
  const marks = statesOf(table, piece).map(([mark]) => mark);
  const states = (wanted) => marks.filter(wanted).map((mark) => ["state", STATES[mark], labelOf(table.game, mark)]);
  const carried = table.zone("items", seat).pieces.filter(({ marks }) => marks.bearer === piece.tag).map(({ kind }) => table.kind(kind));
  return [
    ...states((mark) => mark !== "moved" && !(mark === "attacked" && role === "attacker")),
    ...carried.map((item) => ["item", lookOf(item).icon, item.name]),
    ...(piece.figures?.abilities ?? []).map((ability) => ["ability", ABILITIES[ability] ?? "star", nameOf(table.game, ability)]),
    ...states((mark) => mark === "moved"),
  ];
}

/** A cost no longer matters once it is paid, and an attacker shows the strength with which it attacks. @returns {Figure[]} */
function figuresInPlay(table, piece, role) {
  if (!piece.figures) return [];
  return figuresOf(table, piece).map((figure) => (figure[0] === "strength" && role === "attacker" ? ["strength", piece.figures.attack_strength] : figure));
}

/** A mere target is outlined only once its spell or item is picked, or one spell in hand would outline the whole field. @param {Table} table @param {Thing} thing */
function openingOf(table, thing) {
  const attributes = opening(table, thing);
  const startsAMove = () => table.choosing.matching.some((move) => thing.names({ ...move, args: move.args.slice(0, 1) }));
  return attributes["data-offer"] === "offered" && !startsAMove() ? { ...attributes, "data-offer": null } : attributes;
}

/** @param {{table: Table, seat: number, line: string, piece: Piece, mostSigns: number}} props */
export function Troop({ table, seat, line, piece, mostSigns }) {
  const [kind, role] = [table.kind(piece.kind), roleOf(table, piece)];
  const [{ icon, tint }, figures, signs] = [lookOf(kind), figuresInPlay(table, piece, role), signsOf(table, seat, piece, role)];
  const part = role && (role === "target" ? t("Under attack") : t("Attacking"));
  const said = [kind.name, ...figures.map((figure) => figureText(table, figure)), part, ...signs.map(([, , meaning]) => meaning)];
  const shown = signs.length > mostSigns ? [...signs.slice(0, mostSigns - 1), ["more", "plus"]] : signs;
  // A new key starts the figure afresh, or the strength that goes as a combat ends would float up like a wound.
  const keyOf = (key) => (key === "strength" && role === "attacker" ? "attack_strength" : key);
  return html`<button class="tile troop" data-tint=${tint} data-kind=${piece.kind} data-type=${kind.traits.type} data-piece=${piece.tag} data-role=${role}
    ...${openingOf(table, pieceThing(table, line, seat, piece))}>
    <span class="unseen">${said.filter(Boolean).join(", ")}</span>
    <span class="picture"><${Icon} name=${icon} /></span>
    <span class="name" aria-hidden="true">${kind.name}</span>
    <span class="figures" aria-hidden="true">${figures.map((figure) => html`<${FigureMark} key=${keyOf(figure[0])} table=${table} figure=${figure} />`)}</span>
    ${!piece.figures && html`<span class="text" aria-hidden="true">${kind.text}</span>`}
    <span class="troop-signs">${shown.map(([sort, sign]) => html`<span data-sign=${sort}><${Icon} name=${sign} /></span>`)}</span>
  </button>`;
}
