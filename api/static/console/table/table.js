// A game's table at one version, in the game's own layout if the console has one.

import { html } from "../view.js";
import { seatName, titled } from "../words.js";
import { AnyTable } from "./layouts/any.js";
import { BattleTable } from "./layouts/battle.js";
import { DedeTable } from "./layouts/dede.js";
import { DragonsTable } from "./layouts/dragons.js";
import { DuelTable } from "./layouts/duel.js";
import { MoveBar } from "./moves.js";
import { usePicking } from "./picking.js";

const LAYOUTS = new Map(Object.entries({ battle: BattleTable, dede: DedeTable, dragons: DragonsTable, duel: DuelTable }));

export function Table({ game, seats, view, entry, mySeat, moves, busy, error, onMove }) {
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
      const isSeat = /^\d$/.test(word) && seats[word] && moves.some((move) => move.label.includes(`seat ${word}`));
      return piece ? `${kind(piece.kind).name} (${word})` : isSeat ? seatName(seats[word]) : kind(word).name;
    },
  };

  const Layout = LAYOUTS.get(game.id) ?? AnyTable;
  return html`<div class="table" data-game=${game.id}>
      ${view.phase === "waiting" ? html`<p class="state">The table is not laid yet.</p>` : html`<${Layout} table=${table} />`}
    </div>
    <${MoveBar} table=${table} moves=${moves} busy=${busy} error=${error} onMove=${onMove} />`;
}
