// Game of Dragons: the rivals, then the lair and all else that is shared, then the viewer's own dragons and heroes.

import { html } from "../../view.js";
import { among, having, noMove, placeId } from "../things.js";
import { Tile } from "../tiles.js";
import { Cards, Counter, Pile, Plate, SharedButton } from "../zones.js";

const ELEMENTS = {
  sand: { icon: "dune", tint: "brown" }, forest: { icon: "tree", tint: "green" }, ice: { icon: "snow", tint: "teal" }, fire: { icon: "flame", tint: "red" },
  silver: { icon: "ingot", tint: "grey" }, gold: { icon: "coin", tint: "yellow" }, elemental: { icon: "wind", tint: "orange" },
  gem: { icon: "gem", tint: "pink" }, fusion: { icon: "spiral", tint: "blue" }, magic: { icon: "wand", tint: "violet" },
};
const HEROES = {
  forest_keeper: "leaf", icelander: "snow", fire_warrior: "flame", silversmith: "ingot", mage: "wand", knight: "shield", hunter: "bow", blacksmith: "anvil",
  guardian: "tower", seer: "eye", sand_golem: "mountain", sand_princess: "dune", chancellor: "scroll", dragon_queen: "crown", dark_prince: "moon",
  dragon_king: "crown", gold_miner: "pick", overlord: "banner", pirate: "chest", sand_walker: "boot", assassin: "dagger", lumberjack: "tree", wizard: "hat",
  thief: "key", dragon_slayer: "sword", alchemist: "flask", storm_rider: "cloud", explorer: "target", sand_maker: "sun", jeweler: "gem",
  necromancer: "skull", dragoon: "horse", witch: "spider", maiden: "heart", sellsword: "swords", dark_priest: "tomb", icebreaker: "pick",
};

// Which of a move's arguments mean a card of each zone.
const at = (index) => (args) => args[index];
const from = (index) => (args) => args.slice(index);
const ofSeat = (seat, index) => (args) => (args[index] === String(seat) ? args[index + 1] : []);
const SOURCES = { raise_with: at(0), steal_with: at(0), look_with: at(0), exchange: at(0), draw_more: at(0) };
const PAID = { raise: from(1), raise_with: from(2), steal: from(2), steal_with: from(3), exchange: from(2), recruit: from(1), draw_more: from(1) };
const OFFERED = { recruit: at(0) };
const SHARED = { lair: { raise: at(0), raise_with: at(1) }, gold_heroes: OFFERED, silver_heroes: OFFERED, draft: { draw_draft: at(0) } };
const OWN = { hand: PAID, dragons: PAID, heroes: SOURCES };
const rivals = (seat) => ({
  hand: { pick: at(0) },
  dragons: { steal: ofSeat(seat, 0), steal_with: ofSeat(seat, 1) },
  heroes: { assassinate: ofSeat(seat, 0), swap_wizard: ofSeat(seat, 0) },
});

/** A plain payment, or a hero's own move, names its cards only in its label. */
const inLabel = (kind) => (move) => move.phrases.some((phrase) => phrase.kind === kind);

/** @type {Layout["meaning"]} */
function meaning(table, zone, seat, { kind }) {
  if (zone === "terrain") return having("terrain");
  const places = (seat === null ? SHARED : seat === table.near ? OWN : rivals(seat))[zone];
  if (!places) return noMove;
  const isNamed = among(places, kind);
  return seat === table.near && zone !== "dragons" ? (move) => isNamed(move) || (move.action !== "draw_draft" && inLabel(kind)(move)) : isNamed;
}

/** Every pile keeps its place, empty or not. @param {{table: Table}} props */
function Lair({ table }) {
  const { pieces } = table.zone("lair");
  const piles = [...table.game.kinds.values()].filter(({ traits }) => traits.type === "dragon");
  return html`<div class="lair" data-zone="lair" data-place=${placeId("lair", null)}>
    ${piles.map(({ kind }) => html`<${Tile} key=${kind} table=${table} zone="lair" piece=${{ kind }} copies=${pieces.filter((piece) => piece.kind === kind).length} />`)}
  </div>`;
}

/** @param {{table: Table, seat: number}} props */
function Ruler({ table, seat }) {
  const own = { table, seat };
  return html`<${Plate} ...${own}>
    <${Counter} ...${own} name="score" icon="star" />
    <${Pile} ...${own} zone="hand" icon="cards" />
    <${Cards} ...${own} zone="dragons" size="chip" />
    <${Cards} ...${own} zone="heroes" size="chip" />
  <//>`;
}

/** @param {{table: Table}} props */
function DragonsTable({ table }) {
  return html`<div class="dragons">
    <div class="rivals">${table.far.map((seat) => html`<${Ruler} key=${seat} table=${table} seat=${seat} />`)}</div>
    <${Lair} table=${table} />
    <div class="dragons-offer">${["gold_heroes", "silver_heroes", "terrain"].map((zone) => html`<${Cards} key=${zone} table=${table} zone=${zone} />`)}</div>
    <div class="row dragons-supply">
      <${Pile} table=${table} zone="deck" names=${({ action }) => ["draw_deck", "draw_more"].includes(action)} />
      <${Pile} table=${table} zone="draft" /><${Cards} table=${table} zone="draft" size="chip" />
      <${Pile} table=${table} zone="discard" icon="tomb" /><${SharedButton} table=${table} />
    </div>
    <${Ruler} table=${table} seat=${table.near} />
  </div>`;
}

/** @type {Layout} */
export const DRAGONS = {
  Table: DragonsTable,
  lookOf({ kind, traits: { type, size, element, tier } }) {
    if (type === "dragon") return { ...ELEMENTS[element], ...(size === "large" && { icon: "dragon" }) };
    if (type === "hero") return { icon: HEROES[kind] ?? "person", tint: ELEMENTS[tier].tint };
    return ELEMENTS[kind] ?? { icon: "mountain", tint: "green" };
  },
  states: { used: "check" },
  meaning,
};
