// How a square of Dédé's board looks and what it is called.

import { html } from "../../view.js";
import { titled } from "../../words.js";

/** Short labels, by the family that gives a square its colour. */
export const FAMILIES = {
  dice: { die: "D" },
  shelter: { nature: "", happiness: "Joy", healer: "+", peace: "Pax", alliance: "Ally" },
  fortune: { chance: "?", mega_chance: "??", treasure: "$" },
  brood: { egg: "Egg", egg_multi: "Any", dragon_nest: "Nest" },
  boon: { move_bonus: "M", combat_bonus: "C", power_dragon: "P", replay: "Re", multi_dice: "xD", multi_pawn: "xP", precision: "Pre" },
  road: { fork: "Y", crossroads: "X", teleport: "T", bridge: "Br" },
  control: {
    creature_control: "Cr",
    call: "Call",
    death_control: "†",
    spider_control: "Sp",
    mushroom_control: "Mu",
    snake_control: "Sn",
    teleport_control: "Tc",
    sleep_control: "Zc",
    fork_control: "Yc",
    shortcut_control: "Sc",
    door_control: "Dc",
  },
  peril: { death: "†", sleep: "Zz", trap: "Trap", prison: "Jail" },
  wonder: { magic: "Mag", vision: "Vis", key: "Key", eye: "Eye", storm: "Sto", balance: "Bal", extinction: "Ext", creator: "Cre" },
  door: { door: "Door" },
};

const LOOKS = new Map(
  Object.entries(FAMILIES).flatMap(([family, labels]) => Object.entries(labels).map(([kind, label]) => [kind, { family, label }])),
);
const FONT_SIZES = [1, 1.25, 1.05, 0.8, 0.64]; // by the label's length, in board units

export const pointsOf = (squares) => squares.map(({ x, y }) => `${x},${y}`).join(" ");
export const placed = ({ x, y }) => `translate(${x} ${y})`;

export function describeSquare(game, { key, kind, traits }) {
  const { name, text } = game.kinds.get(kind);
  const details = [name, traits.value, traits.colour, traits.species].filter(Boolean).join(" ");
  return `${titled(key)}: ${details}. ${text}`;
}

export function disc(kind, { value = "", colour, species } = {}) {
  const look = LOOKS.get(kind);
  const label = species ? titled(species.slice(0, 3)) : `${look.label}${value}`;
  return html`<g class="dede-disc" data-family=${colour ? null : look.family} data-colour=${colour}>
    <circle r="0.98" /><text dy="0.35em" font-size=${FONT_SIZES[label.length]}>${label}</text>
  </g>`;
}
