// How Dédé's squares, cards and peoples look.

import { nameOf } from "../../../words.js";
import * as own from "./drawings.js";

/** Each square's picture, by the colour of its family. */
const SQUARES = {
  white: { die: "die" },
  green: { nature: "leaf", happiness: "smile", healer: "cross", peace: "feather", alliance: "link" },
  yellow: { chance: "question", mega_chance: own.SPARKLES, treasure: "chest" },
  pink: { egg: "egg", egg_multi: own.STRIPED_EGG, dragon_nest: "nest" },
  orange: { move_bonus: "boot", combat_bonus: "sword", power_dragon: "flame", replay: "undo", multi_dice: own.TWO_DICE, multi_pawn: own.TWO_PAWNS, precision: "target" },
  teal: { fork: "fork", crossroads: own.CROSSROADS, teleport: "spiral", bridge: "bridge" },
  violet: {
    creature_control: "horse", call: "horn", death_control: "skull", spider_control: "spider", mushroom_control: "mushroom", snake_control: "snake",
    teleport_control: "spiral", sleep_control: "sleep", fork_control: "fork", shortcut_control: own.SHORTCUT, door_control: "door",
  },
  black: { death: "skull", sleep: "sleep", trap: own.JAWS, prison: "cage" },
  blue: { magic: "wand", vision: "moon", key: "key", eye: "eye", storm: "cloud", balance: "scales", extinction: "tomb", creator: "sun" },
  red: { door: "door" },
};
const OTHERS = {
  chief: "crown", pawn: own.PAWN, unicorn: own.UNICORN, pegasus: own.PEGASUS, centaur: own.CENTAUR, chimera: own.CHIMERA,
  armed_trap: own.JAWS, lent_die: "die", lost_creature: "tomb", lightning: "bolt", gust: "wind", headwind: "cloud",
  purse: own.PURSE, hoard: "chest", tax: "scales", robbed: "dagger", tribute: "crown", breeze: "wind", gale: "cloud", lost: own.CROSSROADS,
  arrested: "cage", ambush: "skull", vertigo: "spiral", nap: "sleep", hatching: "egg",
  pickpocket: "coin", banish: "spiral", pardon: "scroll", web: own.WEB, fury: "sword", dragonfire: "flame", wings: "wing", skeleton_key: "key", resurrection: "cross",
};
const BY_TYPE = { card: { icon: "card", tint: "yellow" }, unit: { tint: "grey" }, command: { icon: "scroll", tint: "blue" }, marker: { icon: "star", tint: "orange" } };
const COLOURS = { gold: "yellow", skeleton: "grey" };

const LOOKS = new Map(Object.entries(SQUARES).flatMap(([tint, icons]) => Object.entries(icons).map(([kind, icon]) => [kind, { icon, tint }])));

export const iconOf = (kind) => OTHERS[kind];
const tintOf = (colour) => COLOURS[colour] ?? colour;
/** A people's colour, for `data-people`. @param {Table} table */
export const colourOf = (table, seat) => table.zone("colour", seat).pieces[0]?.kind;

/** @param {Kind} kind @returns {Look} */
export function lookOf({ kind, traits: { type } }) {
  if (type === "colour") return { icon: "banner", tint: tintOf(kind) };
  return (type === "square" && LOOKS.get(kind)) || { icon: OTHERS[kind] ?? BY_TYPE[type]?.icon ?? "card", tint: BY_TYPE[type]?.tint };
}

/** "D6", or "D6 (Green)". Undefined if the word is no die. */
export function dieName(table, word) {
  const [, faces, colour] = /^d(\d+)(?:_(\w+))?$/.exec(word) ?? [];
  return faces && `D${faces}${colour ? ` (${nameOf(table.game, colour)})` : ""}`;
}
