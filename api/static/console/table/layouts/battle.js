// Battle of the Generals: three lines a side, with the two fronts facing each other.

import { t } from "../../language.js";
import { html } from "../../view.js";
import { nameOf } from "../../words.js";
import { opening } from "../choosing.js";
import { among, having, noMove, placeId, zoneThing } from "../things.js";
import { Tile } from "../tiles.js";
import { Counter, Pile, Plate } from "../zones.js";

const LINES = ["front", "back", "plain"];
const CLANS = { ember: "red", iron: "blue", thorn: "green", gloam: "violet" };
const TYPES = {
  general: { icon: "crown" }, unit: { icon: "helmet" }, token: { icon: "person" }, weapon: { icon: "catapult" },
  place: { icon: "tower", tint: "yellow" }, item: { icon: "sword", tint: "teal" }, enchantment: { icon: "star", tint: "pink" }, ritual: { icon: "scroll", tint: "orange" },
};
/** A unit is drawn by its first ability. */
const ABILITIES = {
  armor: "shield", artillery: "target", deathblow: "skull", discard: "cards", double_attack: "swords", encouragement: "banner", fanatic: "flame",
  flying: "wing", free_deploy: "horse", haste: "boot", heal: "cross", initiative: "bolt", loyalty: "heart", paralysis: "spider", poison: "snake",
  producer: "pick", ranged: "bow", ravage: "flame", stealth: "dagger", summoner: "horn", telekinesis: "spiral", tether: "link", warriors_honor: "trophy",
};

const first = (args) => args[0];
const FROM_HAND = { deploy: first, equip: first, cast: first, discard: first };

/** @type {Layout["meaning"]} */
function meaning(table, zone, seat, { kind, tag }) {
  if (!tag) return zone === "hand" && seat === table.near ? among(FROM_HAND, kind) : noMove;
  const isEnemyGeneral = table.kind(kind).traits.type === "general" && seat !== table.near;
  return (move) => having(tag)(move) || (isEnemyGeneral && having("general")(move));
}

/** Both seats have a line of each name. A move means the mover's own, but telekinesis means its target's. */
const leadsTo = (table, seat, line) => ({ action, args }) => args.at(-1) === line && seat === (action === "shift" ? table.find(args[1])?.seat : table.near);

const itemsOf = (table, seat, test) => table.zone("items", seat).pieces.filter(({ marks }) => test(marks.bearer));

/** @param {{table: Table, seat: number, line: string, piece: Piece}} props */
function Troop({ table, seat, line, piece }) {
  const { target, attackers = [] } = table.view.pending ?? {};
  const role = (target === piece.tag && "target") || (attackers.includes(piece.tag) && "attacker") || null;
  const signs = itemsOf(table, seat, (bearer) => bearer === piece.tag).map(({ kind }) => ["chest", table.kind(kind).name]);
  if (role) signs.push(role === "target" ? ["target", t("Under attack")] : ["swords", t("Attacking")]);
  return html`<${Tile} table=${table} zone=${line} seat=${seat} piece=${piece} signs=${signs} role=${role} />`;
}

/** @param {{table: Table, seat: number, line: string}} props */
function Line({ table, seat, line }) {
  const { pieces } = table.zone(line, seat);
  const thing = zoneThing(table, line, seat, leadsTo(table, seat, line));
  return html`<div class="battle-line" data-zone=${line} data-seat=${seat} data-place=${placeId(line, seat)} data-empty=${!pieces.length || null}>
    <div class="cards">${pieces.map((piece) => html`<${Troop} key=${piece.tag} table=${table} seat=${seat} line=${line} piece=${piece} />`)}</div>
    <button class="battle-ground" ...${opening(table, thing)}><span>${nameOf(table.game, line)}</span></button>
  </div>`;
}

/** @param {{table: Table, seat: number}} props */
function Army({ table, seat }) {
  const at = { table, seat };
  const dropped = itemsOf(table, seat, (bearer) => !table.find(bearer));
  const rows = [
    ...LINES.map((line) => html`<${Line} key=${line} ...${at} line=${line} />`),
    html`<${Plate} key="plate" ...${at}>
      <${Counter} ...${at} name="life" icon="heart" />
      <${Counter} ...${at} name="gold" icon="coin" most=${table.counter("gold_max", seat)} />
      <${Pile} ...${at} zone="hand" icon="cards" />
      <${Pile} ...${at} zone="reserve" icon="card" />
      <${Pile} ...${at} zone="graveyard" icon="tomb" />
      <${Counter} ...${at} name="failed_draws" icon="skull" unlessZero />
      ${dropped.map((piece) => html`<${Tile} key=${piece.tag} ...${at} zone="items" piece=${piece} size="chip" />`)}
    <//>`,
  ];
  return html`<div class="battle-army">${seat === table.near ? rows : rows.reverse()}</div>`;
}

/** @type {Layout} */
export const BATTLE = {
  Table: ({ table }) => html`<div class="battle"><${Army} table=${table} seat=${table.far[0]} /><${Army} table=${table} seat=${table.near} /></div>`,
  lookOf({ traits: { type, clan, abilities, instant } }) {
    const own = (type === "unit" && ABILITIES[abilities[0]]) || (instant && "bolt");
    return { icon: own || (TYPES[type]?.icon ?? "card"), tint: CLANS[clan] ?? TYPES[type]?.tint };
  },
  states: { waiting: "clock", poisoned: "drop", paralysed: "spider", moved: "boot", attacked: "check" },
  meaning,
};
