// Game of Dragons' pictures. A small dragon is an egg and a large one a head, each with the emblem of its type.

/** An emblem is drawn from its own centre, in relative steps, so that it can be put anywhere. */
const TYPES = {
  sand: { icon: "dune", tint: "brown", emblem: "m-4.5 2.5c2-5 3-6 5-3s3 3 4 3z" },
  forest: { icon: "tree", tint: "green", emblem: "m0-4.5l3.5 6.5h-7zm0 6.5v2.5" },
  ice: { icon: "snow", tint: "teal", emblem: "m0-4.5v9m-4-6.7l8 4.4m-8 0l8-4.4" },
  fire: { icon: "flame", tint: "red", emblem: "m0-4.5c1 3 3.2 3.5 3.2 5.8a3.2 3.2 0 0 1-6.4 0l1-2 1.5 1z" },
  silver: { icon: "ingot", tint: "grey", emblem: "m-4.5 2.5l2-5h5l2 5z" },
  gold: { icon: "coin", tint: "yellow", emblem: "m0-3.8a3.8 3.8 0 1 0 .01 0zm0 3.3v1" },
  elemental: { tint: "orange", emblem: "m0-3.5v.5m-3.5 2v.5m7-.5v.5m-5.7 3.5v.5m4.4-.5v.5" },
  gem: { icon: "gem", tint: "pink", emblem: "m-2.5-3h5l2 2.5-4.5 5-4.5-5z" },
  fusion: { tint: "blue", emblem: "m0 0c-6-8-6 8 0 0s6 8 0 0z" },
  magic: { icon: "wand", tint: "violet", emblem: "m0-4.5l1.2 3.3 3.3 1.2-3.3 1.2-1.2 3.3-1.2-3.3-3.3-1.2 3.3-1.2z" },
};
/** Each ends where the emblem goes. */
const BODIES = {
  small: "M12 1.5c5 0 9 7 9 12.5 0 11.5-18 11.5-18 0 0-5.5 4-12.5 9-12.5zM12 13.5",
  large: "M2 22l1.5-4-2-2 2.5-2-1.5-3L5 9 2 3l6 2.5V1.5L12 5h3l7 2-1 3.5h-8c-3 1-4 5-3.5 11.5zM12 7.7h.1M18 18",
};

const HEROES = {
  alchemist: "flask",
  assassin: "dagger",
  blacksmith: "anvil",
  chancellor: "scroll",
  dark_priest: "M12 2C6 6 4 13 4 21h16c0-8-2-15-8-19zM12 8c-5 4-4 8 0 9 4-1 5-5 0-9zM12 17v4",
  dark_prince: "moon",
  dragon_king: "crown",
  dragon_queen: "M3 19c5-3 13-3 18 0l-1-7-4 2-4-6-4 6-4-2zM12 2.5a1.7 1.7 0 1 0 .01 0zM4 8.5h.1M20 8.5h.1",
  dragon_slayer: "sword",
  dragoon: "horse",
  explorer: "M12 3a9 9 0 1 0 .01 0zM16 8l-2 6-6 2 2-6z",
  fire_warrior: "M12 2c1 3 4 4 4 7a4 4 0 0 1-8 0l1-3 2 1zM7 14h10M10 14l1 8h2l1-8",
  forest_keeper: "leaf",
  gold_miner: "pick",
  guardian: "tower",
  hunter: "bow",
  icebreaker: "M3 12h6l3 4-2 2 2 3H3zM15 12h6v9h-5l-2-3 2-2zM12 10V2M8 2h8M6 6l2 2M18 6l-2 2",
  icelander: "M2 20a10 12 0 0 1 20 0zM9 20v-2a3 3 0 0 1 6 0v2M5 12.5h14M12 8v4.5",
  jeweler: "M12 9a6.5 6.5 0 1 0 .01 0zM12 9L8 5l2-3h4l2 3z",
  knight: "shield",
  lumberjack: "M4 21L17 5M12 5l3-3c1 3 4 5 7 5-1 4-3 6-6 7 0-4-2-7-4-9z",
  mage: "M12 2a4 4 0 1 0 .01 0zM12 10v12M6 7c0 7 12 7 12 0M3 3l1 1M21 3l-1 1",
  maiden: "heart",
  necromancer: "skull",
  overlord: "banner",
  pirate: "M12 2a2 2 0 1 0 .01 0zM12 6v15M8 9h8M4 14c0 9 16 9 16 0M2 16l2-2 3 1M22 16l-2-2-3 1",
  sand_golem: "M9 2h6v5H9zM3 17V8h18v9M7 12v10h3l2-5 2 5h3V12",
  sand_maker: "M4 10h14l-2 11H6zM6 10c0-9 10-9 10 0M18 7l3-4M9 15h.1M13 17h.1",
  sand_princess: "M12 20L2 10c5-7 15-7 20 0zM12 20L8 6M12 20l4-14M10 22l2-2 2 2",
  sand_walker: "boot",
  seer: "eye",
  sellsword: "swords",
  silversmith: "M4 21l10-10M10 6l4-4 8 8-4 4zM3 12h2M6 7l1 1",
  storm_rider: "cloud",
  thief: "M2 9c3-3 7-1 10 0 3-1 7-3 10 0 0 8-6 9-10 5-4 4-10 3-10-5zM6 11l2.5 1M18 11l-2.5 1",
  witch: "M22 2L11 13M9 11l4 4c-1 3-3 6-6 7l-5-5c1-3 4-5 7-6zM8 16l-3 3",
  wizard: "hat",
};

const TERRAINS = {
  lost_oasis: { tint: "brown", icon: "M10 18c2-4 2-7 1-11M11 7C9 3 5 3 3 6M11 7c2-5 7-4 9-1M11 7c-4 0-5 2-6 5M11 7c4 0 6 2 6 5M2 21c3-3 5 2 10-1s7 2 10 0" },
  forgotten_forest: { tint: "green", icon: "M8 3l6 13H2zM8 16v5M14 11l3-5 5 12h-7M17 18v3" },
  ice_barrier: { tint: "teal", icon: "M2 21V11l3-4 3 4V6l4-4 4 4v6l3-4 3 4v9zM8 11v10M16 12v9" },
  fire_mountain: { tint: "red", icon: "M2 21l7-11h6l7 11zM7 14l3 2 2-2 2 2 3-2M12 6V2M8 6L6 4M16 6l2-2" },
  dark_alley: { tint: "grey", icon: "M2 3l6 4v10l-6 4M22 3l-6 4v10l6 4M8 17h8M12 2v5M10.5 7h3v4h-3z" },
  dragon_lair: { tint: "yellow", icon: "M2 21C2-3 22-3 22 21zM7 21c-1-14 11-14 10 0M10.5 15h.1M13.5 15h.1" },
  forgotten_temple: { tint: "pink", icon: "M2 9l10-6 10 6zM5 9v12M10 9v12M14 9v4M14 17v4M19 9v12M2 21h20" },
  end_of_time: { tint: "violet", icon: "M5 3h14M5 21h14M7 3c0 9 10 9 10 18M17 3c0 9-10 9-10 18M12 18h.1" },
};

/** @type {Layout["lookOf"]} */
export function lookOf({ kind, traits: { type, size, element, tier } }) {
  if (type === "dragon") return { icon: BODIES[size] + TYPES[element].emblem, tint: TYPES[element].tint };
  if (type === "hero") return { icon: HEROES[kind] ?? "person", tint: TYPES[tier].tint };
  return { icon: "card", ...(TYPES[kind] ?? TERRAINS[kind]) };
}
