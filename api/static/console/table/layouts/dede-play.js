// What is drawn over Dédé's board and changes with each move: paths, hazards, units and squares on offer.

import { html } from "../../view.js";
import { titled } from "../../words.js";
import { markText, pickable } from "../pieces.js";
import { VIEW_BOX } from "./dede-dragon.js";
import { describeSquare, placed, pointsOf } from "./dede-squares.js";
import { colourOf, initialOf, token, unitName, unitsOf } from "./dede-units.js";

const HINDRANCES = ["captive", "frozen", "bitten", "drowsy"];
const BRANCHES = ["tail_1", "tail_2", "tail_3", "tail_4"];

export const BADGES = {
  trap: html`<path class="dede-trap" d="M0-.9.9.7H-.9ZM0-.3V.1M0 .4v.02" />`,
  storm: html`<path class="dede-storm" d="M.5-1.2-.8.2h.7l-.4 1L.8-.3H.1Z" />`,
  hindered: html`<path class="dede-trap" d="M-.55-.6h.4V.6h-.4ZM.15-.6h.4V.6h-.4Z" />`,
};

/** An SVG group has none of a button's behaviour, so it is given here. */
function asButton(attributes, label) {
  if (!attributes) return null;
  const onKeyDown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    attributes.onClick();
  };
  return { ...attributes, role: "button", tabindex: 0, "aria-label": label, onKeyDown };
}

/** The squares of the move under way, or else of the move just made. */
function trailOf(table) {
  const { pending } = table.view;
  const mover = unitsOf(table).find((unit) => unit.tag === pending?.unit);
  if (pending?.path?.length) return [mover?.marks.square, ...pending.path];
  const moved = table.entry?.facts.findLast((fact) => fact.name === "unit_moved");
  return moved ? [moved.data.origin, ...moved.data.path] : [];
}

/** The squares that the viewer most needs to see. */
export function focusOf(table, squares) {
  const { offers, picked } = table.picking;
  const { unit, attacker } = table.view.pending ?? {};
  const standing = (test) => unitsOf(table).filter(({ tag }) => test(tag)).map(({ marks }) => marks.square);
  const candidates = [
    standing((tag) => picked.includes(tag)),
    picked.length ? BRANCHES.filter(table.picking.follows).map((branch) => `${branch}_1`) : [],
    [...squares.keys()].filter(offers),
    standing((tag) => tag === unit || tag === attacker),
    standing(offers).slice(0, 1),
    BRANCHES.filter(offers).map((branch) => `${branch}_1`),
    trailOf(table).slice(-1),
  ];
  return candidates.find((keys) => keys.length) ?? [];
}

/** Units that share a square stand in a circle around it. */
function fanned({ x, y }, index, count) {
  const radius = count > 1 ? 0.7 + 0.33 * count : 0;
  const angle = (2 * Math.PI * index) / count;
  return { x: x - radius * Math.cos(angle), y: y - radius * Math.sin(angle) };
}

function Unit({ table, unit, square, at }) {
  const { pending } = table.view;
  const hindrances = Object.entries(unit.marks).filter(([name]) => HINDRANCES.includes(name));
  const label = [unitName(table, unit), ...hindrances.map(markText), describeSquare(table.game, square)].join(". ");
  const button = asButton(pickable(table, unit.tag), label);
  const isActing = [pending?.unit, pending?.attacker, pending?.defender].includes(unit.tag);
  return html`<g class="dede-unit" transform=${placed(at)} ...${button}>
    <title>${label}</title>
    ${button && ring(1.95)}
    ${!button && isActing && html`<circle class="dede-acting" r="1.95" />`}
    <g transform="scale(0.85)">${token(unit.kind, colourOf(table, unit.seat), initialOf(table, unit.seat))}</g>
    ${hindrances.length > 0 && html`<g transform="translate(1.3 1.2)">${BADGES.hindered}</g>`}
  </g>`;
}

export const ring = (radius) => html`<circle class="dede-ring-edge" r=${radius} /><circle class="dede-ring" r=${radius} />`;

function Reachable({ table, square }) {
  const naming = table.picking.matching.filter((move) => move.args.includes(square.key));
  const [only] = naming.length === 1 ? naming : [];
  const playing = only && { onClick: () => table.play(only), "aria-pressed": null };
  const label = [only?.label, describeSquare(table.game, square)].filter(Boolean).join(". ");
  return html`<g class="dede-reachable" transform=${placed(square)} ...${asButton({ ...pickable(table, square.key), ...playing }, label)}>
    <title>${label}</title>${ring(1.15)}
  </g>`;
}

function Branch({ table, branch, first }) {
  const label = `Hatch on ${titled(branch)}`;
  return html`<g class="dede-branch" transform=${placed({ x: first.x - 2.8, y: first.y })} ...${asButton(pickable(table, branch), label)}>
    <title>${label}</title>${ring(1.5)}<text dy="0.36em" font-size="1.7">${branch.at(-1)}</text>
  </g>`;
}

function hazardsOf(table, units) {
  const traps = table.seats.flatMap((_, seat) =>
    table.zone("traps", seat).pieces.map(({ marks }) => ({ badge: "trap", key: marks.square, label: `Armed trap (${colourOf(table, seat)})` })),
  );
  const storms = units
    .filter(({ marks }) => marks.storm_square)
    .map(({ marks }) => ({ badge: "storm", key: marks.storm_square, label: `Storm: ${marks.storm}` }));
  return [...traps, ...storms];
}

export function Play({ table, squares }) {
  const { offers } = table.picking;
  const units = unitsOf(table);
  const trail = trailOf(table).flatMap((key) => squares.get(key) ?? []);
  return html`<svg class="dede-play" viewBox=${VIEW_BOX} role="group" aria-label="Units and squares in play">
    ${trail.length > 0 && html`<g class="dede-trail"><polyline points=${pointsOf(trail)} /><circle r="0.6" transform=${placed(trail[0])} /></g>`}
    ${BRANCHES.filter(offers).map((branch) => html`<${Branch} key=${branch} table=${table} branch=${branch} first=${squares.get(`${branch}_1`)} />`)}
    ${[...Map.groupBy(units, ({ marks }) => squares.get(marks.square))].flatMap(([square, stack]) =>
      stack.map((unit, index) => html`<${Unit} key=${unit.tag} table=${table} unit=${unit} square=${square} at=${fanned(square, index, stack.length)} />`),
    )}
    ${hazardsOf(table, units).map(
      ({ badge, key, label }) => html`<g class="dede-hazard" transform="${placed(squares.get(key))} translate(1.1 -1.3) scale(1.3)"><title>${label}</title>${BADGES[badge]}</g>`,
    )}
    ${table.game.board.filter(({ key }) => offers(key)).map((square) => html`<${Reachable} key=${square.key} table=${table} square=${square} />`)}
  </svg>`;
}
