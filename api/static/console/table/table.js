// A game's table at one version, in the game's own layout if the console has one.

import { Boundary } from "../boundary.js";
import { t } from "../language.js";
import { Problem } from "../ui/states.js";
import { html, useRef } from "../view.js";
import { titled } from "../words.js";
import { useChoosing } from "./choosing.js";
import { ANY_GAME } from "./layouts/any.js";
import { BATTLE } from "./layouts/battle/layout.js";
import { DEDE } from "./layouts/dede/layout.js";
import { DRAGONS } from "./layouts/dragons/layout.js";
import { DUEL } from "./layouts/duel/layout.js";
import { Cards } from "./zones.js";

const LAYOUTS = new Map(Object.entries({ battle: BATTLE, dede: DEDE, dragons: DRAGONS, duel: DUEL }));

/** `near` is the seat whose eyes are used, or null. @param {Held} held @param {Decision} decision @returns {Table} */
export function useTable({ match, game, entries, views }, version, decision, near) {
  const [view, shown] = [views[version - 1], useRef({ version, isStep: false })];
  if (shown.current.version !== version) shown.current = { version, isStep: version === shown.current.version + 1 };
  const at = (items, name, seat) => items.find((item) => item.name === name && item.seat === seat);
  return {
    game,
    layout: LAYOUTS.get(game.id) ?? ANY_GAME,
    seats: match.seats.map((seat) => ({ ...seat, conceded: view.conceded.includes(seat.number) })),
    view,
    entry: entries[version - 1],
    isStep: shown.current.isStep,
    near: near ?? 0,
    inHand: (match.scribe ? view.toAct[0] : near) ?? 0,
    far: match.seats.slice(1).map((_, index) => ((near ?? 0) + 1 + index) % match.seats.length),
    choosing: useChoosing(decision, version),
    zone: (name, seat = null) => at(view.zones, name, seat),
    counter: (name, seat = null) => at(view.counters, name, seat)?.value ?? 0, // Earlier rules may lack it.
    kind: (id) => game.kinds.get(id) ?? { kind: id, name: titled(id), text: "", traits: {} },
    find(tag) {
      const zone = view.zones.find(({ pieces }) => pieces.some((piece) => piece.tag === tag));
      return zone && { piece: zone.pieces.find((piece) => piece.tag === tag), zone: zone.name, seat: zone.seat };
    },
  };
}

/** If the game's own layout fails, the general one stands in for it. @param {{table: Table}} props */
export function Surface({ table }) {
  const standIn = (error) => html`<${Problem} error=${{ message: t("This table could not be drawn in its own layout: {cause}", { cause: error.message }) }} />
    <${Boundary} fallback=${() => null} retryOn=${table.view}><${ANY_GAME.Table} table=${table} /><//>`;
  return html`<section class="table" aria-label=${t("The table")}>
    <${Boundary} fallback=${standIn} retryOn=${table.view}><${table.layout.Table} table=${table} /><//>
  </section>`;
}

function UsualHand({ table }) {
  return table.zone("hand", table.near)?.pieces.length > 0 && html`<${Cards} table=${table} zone="hand" seat=${table.near} size="card" />`;
}

/** The strip under the table. It takes no room while it is empty. @param {{table: Table}} props */
export function OwnThings({ table }) {
  return html`<section class="own-things" aria-label=${t("In hand")}>
    <${Boundary} fallback=${() => null} retryOn=${table.view}><${table.layout.Hand ?? UsualHand} table=${table} /><//>
  </section>`;
}
