// Wizard Duel's pictures. A card has the colour of the lesson that it needs, and a picture of its own.

const TINTS = { care_of_magical_creatures: "orange", charms: "blue", potions: "violet", transfiguration: "green" };

const PICTURES = {
  young_witch: "M3 11h18M7 11l5-9 4 2-2 1 3 6M8 11v2a4 4 0 0 0 8 0v-2M6 11c0 5-1 7-3 9l5-1M18 11c0 5 1 7 3 9l-5-1M10.5 13.5h.1M13.5 13.5h.1",
  young_wizard: "M6 11l6-9 6 9zM7.5 11v3a4.5 4.5 0 0 0 9 0v-3M10 14h.1M14 14h.1M4 22c1-2 3-3 5-3l3 3 3-3c2 0 4 1 5 3M12 7.5h.1",

  care_of_magical_creatures: "paw",
  charms: "wand",
  potions: "flask",
  transfiguration: "swap",

  ink_beetle: "M7 11h10v5a5 5 0 0 1-10 0zM12 11v10M9 11V9a3 3 0 0 1 6 0v2M10 6L8 3M14 6l2-3M7 12L3 10M17 12l4-2M7 15.5H3M17 15.5h4M8 19l-3 2M16 19l3 2",
  attic_bat: "M10 10V6l2 2 2-2v4c3 0 5-2 6-4 2 3 2 6 2 9-2-2-4-1-5 1-2-1-4 0-5 3-1-3-3-4-5-3-1-2-3-3-5-1 0-3 0-6 2-9 1 2 3 4 6 4z",
  surly_hound: "M8 5h8l5 2v7l-3-1-1-5M8 5L3 7v7l3-1 1-5M6 13c0 11 12 11 12 0M9 10l1.5 1M15 10l-1.5 1M11 14.5h2L12 16zM9.5 18.5l2.5-1.5 2.5 1.5",
  cinder_fox: "M4 3l5 5h6l5-5v8l2 3-10 7-10-7 2-3zM8.5 12.5l1 .5M15.5 12.5l-1 .5M12 17.5h.1",
  marsh_adder: "M14 9c-3 0-4-1.5-4-3.5S12 2 15 3l4 3-5 3c-1 2 3 4 3 8 0 6-13 6-15 0 3 2 11 3 11 0 0-3-4-6-3-11.5M19 6l3 1M14 5.5h.1",
  moss_tortoise: "M2 16c0-12 15-12 15 0zM17 14c0-5 5-5 5-2 0 2-2 3-5 4M5 16v3h2M13 16v3h2M6 9l2 4h3l2-4M8 13l-1 3M11 13l1 3",
  granite_ram: "M8 9l2 11h4l2-11M12 7C9 1 2 4 2 9s6 5 5 1c0-1-2-1-2 0M12 7c3-6 10-3 10 2s-6 5-5 1c0-1 2-1 2 0M10.5 12h.1M13.5 12h.1",
  storm_heron: "M2 5l5-1c1-3 5-2 4 1l-2 5c5-2 9 1 12 6-8 1-15 0-15-5l2-5zM11 16v6H9M15 16l1 3-4 1",
  thicket_boar: "M7 7L4 3v7c-2 14 18 14 16 0V3l-3 4c-3-2-7-2-10 0zM10 14h4a2 2 0 0 1 0 4h-4a2 2 0 0 1 0-4zM8 17c-3 0-5-1-6-4M16 17c3 0 5-1 6-4M9 10.5h.1M15 10.5h.1",
  cave_bear: "M12 5a8 8 0 1 0 .01 0zM5 9a3 3 0 1 1 4-4M19 9a3 3 0 1 0-4-4M9 11h.1M15 11h.1M10.5 14.5h3L12 16v2",
  crag_griffin: "M4 21c0-5 1-9 3-12L4 4l6 1c4-1 7 0 8 3 3 0 4 3 3 6l-2-2h-4c-1 3 0 6 1 9l-4-2-2 3-2-3zM18 8l-3 4M13 8.5h.1",
  elder_wyvern: "M22 7l-4-4h-3l1 3c1 3 0 5-2 6L8 3 2 11l4-1 1 3 3 1c-2 4-5 5-8 3 2 6 17 4 17-6V8zM8 3l2 11M14 19l1 3h2",

  stinging_spark: "M12 7l1.5 3.5L17 12l-3.5 1.5L12 17l-1.5-3.5L7 12l3.5-1.5zM4 4l3 3M20 4l-3 3M4 20l3-3M20 20l-3-3",
  swatting_gust: "wind",
  quick_study: "book",
  wandering_bolt: "M3 4l9 1-6 6 11-1-6 7 10 3M18 16l3 4-5 1",
  gather_notes: "scroll",
  dazzling_flash: "sun",
  thunderclap: "cloud",
  forked_lightning: "M14 2L9 9h5l-4 4H6l-3 8M14 9l3 5h-3l-2 8M17 14l4 6",

  nettle_tea: "M4 11h13v4a6.5 6.5 0 0 1-13 0zM17 12h2a2.5 2.5 0 0 1-3 5M9 8c-1-4 2-6 6-6 0 4-2 6-6 6z",
  sour_fumes: "M6 21c-4-6 4-8 0-14M12 21c-4-7 4-11 0-18M18 21c-4-6 4-8 0-14",
  biting_acid: "M12 2c3 4 4 6 4 8a4 4 0 0 1-8 0c0-2 1-4 4-8zM2 18h4l2 3 4-3 4 3 2-3h4M4 13h.1M20 13h.1",
  mending_draught: "M9 2h6M10 2v4L6 9v12h12V9l-4-3V2M12 11v7M8.5 14.5h7",
  boiling_brew: "M3 12h18M5 12c-3 12 17 12 14 0M7 20l-1 2M17 20l1 2M9 5a2 2 0 1 0 .01 0zM15 2a1.5 1.5 0 1 0 .01 0zM15 9h.1",
  golden_cordial: "M5 3h14c0 8-3 11-7 11S5 11 5 3zM12 14v7M7 21h10M6 7c4-2 8 2 12 0",
  bursting_cauldron: "M3 13h7l2 4 2-4h7M5 13c-3 11 17 11 14 0M6 10L3 5l5 2 1-5 3 4 3-4 1 5 5-2-3 5",

  leash_to_lace: "M12 11C3 0-2 15 12 11 21 0 26 15 12 11zM12 11c-1 5-3 8-6 10M12 11c1 5 3 8 6 10",
  wand_to_willow: "M12 22V7M12 7C8 0 3 4 3 16M12 7c4-7 9-3 9 9M12 10c-3-3-5 0-5 8M12 10c3-3 5 0 5 8M9 22h6",
  flask_to_feather: "feather",
  books_to_moths: "M12 8v11M12 10C8 5 2 5 2 8s2 5 6 5c-5 4 1 9 4 3 3 6 9 1 4-3 4 0 6-2 6-5s-6-3-10 2M12 8L9 3M12 8l3-5",
  beast_to_button: "M12 3a9 9 0 1 0 .01 0zM9.5 9.5l5 5M14.5 9.5l-5 5M12 6a6 6 0 1 0 .01 0z",
  fangs_to_flints: "M2 4c6 2 14 2 20 0M4 5l2 9 3-8M20 5l-2 9-3-8M12 13l4 5-2 4h-4l-2-4z",

  warm_bedding: "nest",
  homing_whistle: "M22 8H9a6 6 0 1 0 6 5l7-2zM9 12a2 2 0 1 0 .01 0zM13 5V2M17 5l2-2M9 5L7 3",
  feeding_time: "M2 21l3-7h14l3 7zM9 10l6-4a2 2 0 1 1 3-1 2 2 0 1 1-1 3l-4 3M6 11c0-2 1-3 3-3",
};

/** A card that is newer than this list borrows its lesson's picture. @type {Layout["lookOf"]} */
export const lookOf = ({ kind, traits: { lesson_type: subject } }) => ({
  icon: PICTURES[kind] ?? PICTURES[subject] ?? "card",
  tint: TINTS[subject] ?? "yellow",
});
