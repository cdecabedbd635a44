// A plate for each people: its name, its score, its purse, and how far each pawn has come. It opens all that the seat has.

import { t } from "../../../language.js";
import { Icon } from "../../../ui/icons.js";
import { html, useMemo } from "../../../view.js";
import { nameOf, namesOf, seatName } from "../../../words.js";
import { opening } from "../../choosing.js";
import { Changing } from "../../figures.js";
import { placeId, seatThing } from "../../things.js";
import { stepsToTheDoor } from "./geometry.js";
import { colourOf } from "./looks.js";
import { unitsOf, unitsOfSeat } from "./units.js";

const PAWN_ZONES = ["reserve", "board", "exited", "eliminated"];
const LASTING = { commands: "scroll", bonuses: "star" };

/** @param {Table} table */
function alliesOf(table, seat) {
  const pairs = unitsOf(table).filter(({ piece }) => piece.marks.ally !== undefined).map((unit) => [unit.seat, Number(unit.piece.marks.ally)]);
  return pairs.filter((pair) => pair.includes(seat)).map((pair) => pair.find((other) => other !== seat));
}

/** From the tail to the door, with a dot for each pawn that has set out. @param {{table: Table, seat: number, steps: Map<string, number>}} props */
function Track({ table, seat, steps }) {
  const longest = steps.get("tail_1_1");
  const running = unitsOfSeat(table, seat).filter(({ piece }) => piece.kind === "pawn");
  const stepsLeft = [...running.map(({ square }) => steps.get(square.key)), ...table.zone("exited", seat).pieces.map(() => 0)];
  const dot = (left) => html`<i style=${{ left: `${100 * Math.max(1 - left / longest, 0)}%` }} />`;
  return html`<span class="dede-track" aria-hidden="true">${stepsLeft.map(dot)}</span>`;
}

/** @param {{table: Table, seat: number, steps: Map<string, number>}} props */
function People({ table, seat, steps }) {
  const [allies, isToAct] = [alliesOf(table, seat), table.view.toAct.includes(seat)];
  const isOut = table.counter("out", seat) > 0 || table.seats[seat].conceded;
  const pawns = PAWN_ZONES.flatMap((zone) => table.zone(zone, seat).pieces).filter(({ kind }) => kind === "pawn").length;
  const sign = (icon, meaning, people = null) => html`<span class="dede-mark" role="img" aria-label=${meaning} data-people=${people}><${Icon} name=${icon} /></span>`;
  const figure = (key, icon, value, after = "") => html`<span class="figure" data-figure=${key} data-place=${placeId(key, seat)}>
    <${Icon} name=${icon} /><span class="dede-label">${nameOf(table.game, key)} </span><${Changing} table=${table} value=${value} />${after}
  </span>`;
  return html`<button class="dede-people" data-seat=${seat} data-people=${colourOf(table, seat)} data-to-act=${isToAct || null} ...${opening(table, seatThing(seat))}>
    <span class="dede-name">
      ${isToAct && sign("play", t("To play"))}<bdi>${seatName(table.seats[seat])}</bdi>
      ${Object.entries(LASTING).map(([zone, icon]) => table.zone(zone, seat).size > 0 && sign(icon, nameOf(table.game, zone)))}
      ${allies.map((ally) => sign("link", t("Allied with {names}", { names: namesOf(table.seats, [ally]) }), colourOf(table, ally)))}
    </span>
    <span class="dede-figures">
      ${figure("exits", "door", table.counter("exits", seat), `/${pawns}`)}
      ${isOut ? t("Out") : [figure("gold", "coin", table.counter("gold", seat)), figure("hand", "cards", table.zone("hand", seat).size)]}
    </span>
    <${Track} table=${table} seat=${seat} steps=${steps} />
  </button>`;
}

/** @param {{table: Table}} props */
export function Peoples({ table }) {
  const steps = useMemo(() => stepsToTheDoor(table.game.squares), [table.game]);
  return html`<div class="dede-peoples">${[table.near, ...table.far].map((seat) => html`<${People} key=${seat} table=${table} seat=${seat} steps=${steps} />`)}</div>`;
}
