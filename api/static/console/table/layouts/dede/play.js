// What is drawn over Dédé's board and changes with each move: the last path, hazards, units, and the squares on offer.

import { prefersStillness } from "../../../preferences.js";
import { html, useLayoutEffect, useRef } from "../../../view.js";
import { having, squareThing } from "../../things.js";
import { statesOf } from "../../tiles.js";
import { glyph, placed, pointsOf } from "./dragon.js";
import { colourOf, lookOf } from "./looks.js";

const MS_FOR_A_STEP = 110;
const LONGEST_WALK_MS = 1100;

/** @param {Table} table */
export const unitsOf = (table) => table.seats.flatMap((_, seat) => table.zone("board", seat).pieces.map((piece) => ({ seat, piece })));

/** A birth names a branch of the tail, for which its first square stands. @param {Square} square @returns {Thing} */
export function thingAt({ key, traits: { region } }) {
  return key === `${region}_1` ? { ...squareThing(key), names: (move) => having(key)(move) || (move.action === "birth" && having(region)(move)) } : squareThing(key);
}

/** The squares that a unit crossed in this entry. @param {Table} table */
function walkOf({ entry, game }, tag = null) {
  const moves = entry.facts.filter(({ name, data }) => name === "unit_moved" && (tag === null || data.tag === tag));
  return moves.flatMap(({ data }) => [data.origin, ...data.path]).flatMap((key) => game.squares.get(key) ?? []);
}

/** The squares that the viewer most needs to see. @param {Table} table */
export function focusOf(table) {
  const { choosing, game, view, entry } = table;
  const squares = [...game.squares.values()];
  const under = (tags) => tags.flatMap((tag) => game.squares.get(table.find(tag)?.piece.marks.square) ?? []);
  const opened = choosing.opened;
  const onOffer = squares.filter((square) => (choosing.picked.length ? choosing.follows : choosing.offers)(thingAt(square)));
  const stops = view.phase === "dragons" && !choosing.picked.length ? [] : onOffer;
  const candidates = [
    opened?.square && !choosing.offers(opened) ? [game.squares.get(opened.square)] : [],
    opened?.square && choosing.offers(opened) ? squares.filter((square) => choosing.offers(thingAt(square))) : [],
    [...stops, ...under([opened?.piece?.tag ?? view.pending?.unit])],
    under([view.pending?.attacker, view.pending?.defender]),
    choosing.isAsked ? under(table.zone("board", table.near).pieces.slice(-1).map(({ tag }) => tag)) : [],
    choosing.isAsked ? onOffer : [],
    under(entry.facts.map(({ data }) => data.tag).slice(-1)),
    walkOf(table).slice(-1),
  ];
  return candidates.find((found) => found.length) ?? [];
}

/** A ring in its people's colour, so that its square still shows, with a crest. Crests that share a square fan out. */
function Unit({ table, seat, piece, place }) {
  const [element, square] = [useRef(), table.game.squares.get(piece.marks.square)];
  const at = ({ x, y }) => `translate(${x}px, ${y}px)`;
  useLayoutEffect(() => {
    const walk = table.isStep && !prefersStillness() ? walkOf(table, piece.tag) : [];
    if (walk.length) element.current.animate([...walk, square].map((each) => ({ transform: at(each) })), Math.min(walk.length * MS_FOR_A_STEP, LONGEST_WALK_MS));
  }, [table.view.version]);
  const angle = -Math.PI / 3 + place * 1.15;
  const { unit, attacker, defender } = table.view.pending ?? {};
  const isBusy = [unit, attacker, defender, table.choosing.opened?.piece?.tag].includes(piece.tag);
  return html`<g class="dede-unit" ref=${element} data-tag=${piece.tag} data-paint=${colourOf(table, seat)} style=${{ transform: at(square) }}>
    ${place === 0 && html`<circle class="dede-collar-edge" r="1.12" /><circle class="dede-collar" r="1.12" />`}
    <g transform=${placed({ x: 1.75 * Math.cos(angle), y: 1.75 * Math.sin(angle) })}>
      ${isBusy && html`<circle class="dede-busy" r="1.2" />`}
      <circle class="dede-crest" r="0.9" />${glyph(lookOf(table.kind(piece.kind)).icon, 1.25)}
      ${statesOf(table, piece).some(([mark]) => mark !== "moved") && html`<g class="dede-sign" data-paint="black" transform="translate(0.75 -0.7)"><circle r="0.5" />${glyph("pause", 0.7)}</g>`}
    </g>
  </g>`;
}

function hazardsOf(table) {
  const traps = table.seats.flatMap((_, seat) => table.zone("traps", seat).pieces.map(({ marks }) => ({ icon: "trap", key: marks.square, seat })));
  const storms = unitsOf(table).filter(({ piece }) => piece.marks.storm_square);
  return [...traps, ...storms.map(({ piece, seat }) => ({ icon: "cloud", key: piece.marks.storm_square, seat }))];
}

/** A stop whose label names another seat's unit is marked, since it starts a fight. @param {{table: Table, square: Square}} props */
function Offer({ table, square }) {
  const thing = thingAt(square);
  const isRival = ({ tag }) => tag && table.find(tag) && table.find(tag).seat !== table.near;
  const isFight = table.view.phase === "moving" && table.choosing.matching.some((move) => thing.names(move) && move.phrases.some(isRival));
  return html`<g class="dede-offer" transform=${placed(square)} data-square=${square.key} data-fight=${isFight || null}>
    <circle class="dede-ring-edge" r="1.2" /><circle class="dede-ring" r="1.2" />
    ${isFight && html`<g class="dede-sign" data-paint="red" transform="translate(-1.1 -1.1)"><circle r="0.7" />${glyph("swords", 0.9)}</g>`}
  </g>`;
}

/** @param {{table: Table, cursor: Square | null}} props */
export function Play({ table, cursor }) {
  const { choosing, game } = table;
  const trail = walkOf(table);
  const isOnOffer = (square) => choosing.offers(thingAt(square)) && (!choosing.picked.some(({ piece }) => piece) || choosing.follows(thingAt(square)));
  const marked = [game.squares.get(choosing.opened?.square), cursor].filter(Boolean);
  return html`${trail.length > 0 && html`<polyline class="dede-trail" points=${pointsOf(trail)} />`}
    ${[...game.squares.values()].filter(isOnOffer).map((square) => html`<${Offer} key=${square.key} table=${table} square=${square} />`)}
    <g>${[...Map.groupBy(unitsOf(table), ({ piece }) => piece.marks.square).values()].flatMap((stack) =>
      stack.map((unit, place) => html`<${Unit} key=${unit.piece.tag} table=${table} place=${place} ...${unit} />`),
    )}</g>
    ${hazardsOf(table).map(
      ({ icon, key, seat }) => html`<g class="dede-sign" data-paint=${colourOf(table, seat)} transform="${placed(game.squares.get(key))} translate(-1.1 1.1)">
        <circle r="0.7" />${glyph(icon, 1)}
      </g>`,
    )}
    ${marked.map((square) => html`<circle class="dede-cursor" r="1.45" transform=${placed(square)} />`)}`;
}
