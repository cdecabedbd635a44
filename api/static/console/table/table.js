// A game's table at one version, in the game's own layout if the console has one.

import { Boundary } from "../boundary.js";
import { html } from "../view.js";
import { Problem } from "../widgets.js";
import { seatName, titled } from "../words.js";
import { AnyTable } from "./layouts/any.js";
import { BattleTable } from "./layouts/battle.js";
import { DedeTable } from "./layouts/dede.js";
import { DragonsTable } from "./layouts/dragons.js";
import { DuelTable } from "./layouts/duel.js";
import { MoveBar } from "./moves.js";
import { usePicking } from "./picking.js";

const LAYOUTS = new Map(Object.entries({ battle: BattleTable, dede: DedeTable, dragons: DragonsTable, duel: DuelTable }));

/** If the game's own layout fails, the general one stands in for it. */
function Layout({ table }) {
  const Own = LAYOUTS.get(table.game.id) ?? AnyTable;
  const standIn = (error) => html`<${Problem} error=${{ message: `this table could not be drawn in its own layout: ${error.message}` }} />
    <${Boundary} fallback=${() => null} retryOn=${table.view}><${AnyTable} table=${table} /><//>`;
  return html`<${Boundary} fallback=${standIn} retryOn=${table.view}><${Own} table=${table} /><//>`;
}

/** `isLaid` is false before the deal, and for good in a match that was called off before it. */
export function Table({ game, seats, view, isLaid, entry, mySeat, moves, asked, busy, error, onMove }) {
  const near = mySeat ?? 0;
  const at = (items, name, seat) => items.find((item) => item.name === name && item.seat === seat);
  const kind = (id) => game.kinds.get(id) ?? { kind: id, name: titled(id), text: "", traits: {} };

  /** All that a layout is given. */
  const table = {
    game,
    seats,
    view,
    entry,
    mySeat,
    moves,
    /** `{promptPhrases, blockedMoves}`, which go with the moves. */
    asked,
    /** The seat to draw nearest the viewer, and the others in the order of play. */
    near,
    far: seats.slice(1).map((_, index) => (near + 1 + index) % seats.length),
    picking: usePicking(moves, view.version),
    play: (move) => busy || onMove(move),
    zone: (name, seat = null) => at(view.zones, name, seat),
    counter: (name, seat = null) => at(view.counters, name, seat).value,
    kind,
    nameOf(word) {
      const piece = view.zones.flatMap((zone) => zone.pieces).find((each) => each.tag === word);
      const isSeat = /^\d$/.test(word) && seats[word] && moves.some((move) => move.phrases.some(({ seat }) => seat === Number(word)));
      return piece ? `${kind(piece.kind).name} (${word})` : isSeat ? seatName(seats[word]) : kind(word).name;
    },
  };

  const bare = view.phase === "waiting" ? "The table is not laid yet." : "The table was never laid.";
  return html`<div class="table" data-game=${game.id}>
      ${isLaid ? html`<${Layout} table=${table} />` : html`<p class="state">${bare}</p>`}
    </div>
    <${MoveBar} table=${table} moves=${moves} busy=${busy} error=${error} onMove=${onMove} />`;
}
