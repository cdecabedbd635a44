// Wizard Duel: two sides facing, with their creatures nearest each other and their decks as life.

import { html } from "../../view.js";
import { among, having, noMove } from "../things.js";
import { Cards, Counter, Pile, Plate } from "../zones.js";

const SUBJECTS = {
  care_of_magical_creatures: { icon: "paw", tint: "orange" },
  charms: { icon: "wand", tint: "blue" },
  potions: { icon: "flask", tint: "violet" },
  transfiguration: { icon: "swap", tint: "green" },
};
const PICTURES = {
  young_witch: "hat", young_wizard: "hat", ink_beetle: "spider", attic_bat: "wing", surly_hound: "paw", cinder_fox: "flame", marsh_adder: "snake",
  moss_tortoise: "shield", granite_ram: "mountain", storm_heron: "feather", crag_griffin: "wing", elder_wyvern: "dragon", stinging_spark: "star",
  swatting_gust: "wind", quick_study: "book", wandering_bolt: "bolt", gather_notes: "scroll", dazzling_flash: "sun", thunderclap: "cloud",
  forked_lightning: "bolt", nettle_tea: "leaf", sour_fumes: "wind", biting_acid: "drop", mending_draught: "cross", golden_cordial: "heart",
  bursting_cauldron: "flame", wand_to_willow: "tree", flask_to_feather: "feather", books_to_moths: "book", warm_bedding: "nest", homing_whistle: "horn",
};

const [first, second] = [(args) => args[0], (args) => args[1]];
const OWN = { hand: { play_lesson: first, play_creature: first, play_spell: first }, discard: { pick: first } };
const TARGETED = { play_spell: second };

/** @type {Layout["meaning"]} */
function meaning(table, zone, seat, { kind, tag }) {
  if (tag) return having(tag);
  if (seat === table.near) return among(OWN[zone] ?? {}, kind);
  return { wizard: among(TARGETED, "opponent"), lessons: among(TARGETED, kind) }[zone] ?? noMove;
}

/** @param {{table: Table, seat: number}} props */
function Side({ table, seat }) {
  const [at, isNear] = [{ table, seat }, seat === table.near];
  const rows = [
    html`<${Plate} key="plate" ...${at}>
      <span class="duel-life"><${Pile} ...${at} zone="deck" icon="heart" names=${(move) => isNear && move.action === "draw_card"} /></span>
      <${Pile} ...${at} zone="hand" icon="cards" />
      <${Pile} ...${at} zone="discard" icon="tomb" />
      <${Counter} ...${at} name="actions_left" icon="bolt" unlessZero />
    <//>`,
    html`<div key="school" class="row duel-school">
      <${Cards} ...${at} zone="wizard" size="chip" /><${Cards} ...${at} zone="lessons" size="chip" /><${Cards} ...${at} zone="resolving" size="chip" />
    </div>`,
    html`<div key="creatures" class="duel-creatures"><${Cards} ...${at} zone="creatures" /></div>`,
  ];
  return html`<div class="duel-side">${isNear ? rows.reverse() : rows}</div>`;
}

/** While cards are being picked from the discard, it takes the hand's place. @param {{table: Table}} props */
function Hand({ table }) {
  const zone = table.view.phase === "picking" && table.choosing.isAsked ? "discard" : "hand";
  return table.zone(zone, table.near).pieces.length > 0 && html`<${Cards} table=${table} zone=${zone} seat=${table.near} size="card" />`;
}

/** @type {Layout} */
export const DUEL = {
  Table: ({ table }) => html`<div class="duel"><${Side} table=${table} seat=${table.far[0]} /><${Side} table=${table} seat=${table.near} /></div>`,
  Hand,
  lookOf({ kind, traits }) {
    const subject = SUBJECTS[traits.lesson_type];
    return { icon: PICTURES[kind] ?? subject?.icon ?? "card", tint: subject?.tint ?? "yellow" };
  },
  states: {},
  meaning,
};
