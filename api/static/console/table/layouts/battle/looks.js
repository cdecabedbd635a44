// The colours of the cards, and the signs for what a unit can do and what has happened to it.

import { PICTURES } from "./pictures.js";

const CLANS = { ember: "red", iron: "blue", thorn: "green", gloam: "violet" };
const TYPES = { place: "yellow", item: "teal", enchantment: "pink", ritual: "brown" };

export const ABILITIES = {
  armor: "shield", artillery: "target", deathblow: "skull", discard: "cards", double_attack: "swords", encouragement: "banner", fanatic: "flame",
  flying: "wing", free_deploy: "fork", haste: "boot", heal: "cross", initiative: "bolt", loyalty: "door", paralysis: "snow", poison: "drop",
  producer: "coin", ranged: "bow", ravage: "star", stealth: "eye", summoner: "horn", telekinesis: "spiral", tether: "link", warriors_honor: "trophy",
};

export const STATES = { waiting: "sleep", poisoned: "drop", paralysed: "snow", moved: "swap", attacked: "check" };

/** @type {Layout["lookOf"]} */
export function lookOf({ kind, traits: { type, clan, instant } }) {
  return { icon: PICTURES[kind] ?? "card", tint: instant ? "orange" : (CLANS[clan] ?? TYPES[type]) };
}
