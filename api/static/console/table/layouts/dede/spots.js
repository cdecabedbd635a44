// All that can be touched on Dédé's board, and where it lies.

import { t } from "../../../language.js";
import { nameOf, namesOf, seatName } from "../../../words.js";
import { having, pieceThing, squareThing, termThing } from "../../things.js";
import { groundBeside } from "./geometry.js";
import { colourOf, iconOf } from "./looks.js";
import { unitName, unitsOf } from "./units.js";

/** @typedef {import("./types.js").Spot} Spot */

const MARKER_ZONES = ["traps", "lent_dice", "lost_creatures"];

/** A birth names a branch of the tail, for which its first square stands. @param {Square} square @returns {Thing} */
export function thingAt({ key, traits: { region } }) {
  return key === `${region}_1` ? { ...squareThing(key), names: (move) => having(key)(move) || (move.action === "birth" && having(region)(move)) } : squareThing(key);
}

/** @param {Table} table */
function unitSpot(table, unit) {
  const { seat, piece, square } = unit;
  return { unit, square, thing: pieceThing(table, "board", seat, piece), name: `${unitName(table, unit)}, ${seatName(table.seats[seat])}, ${square.name}` };
}

/** Traps and other markers, and the storms and alliances that units keep up. @param {Table} table */
function signsOf(table, units) {
  const { game, view, seats } = table;
  const colour = (seat) => (seat === null ? null : colourOf(table, seat));
  const markers = view.zones.filter(({ name }) => MARKER_ZONES.includes(name)).flatMap(({ name, seat, pieces }) =>
    pieces.map((piece) => ({
      sign: iconOf(piece.kind), people: colour(seat), square: game.squares.get(piece.marks.square), thing: pieceThing(table, name, seat, piece), name: table.kind(piece.kind).name,
    })),
  );
  const storms = units.filter(({ piece }) => piece.marks.storm_square).map(({ seat, piece: { marks } }) => ({
    sign: iconOf(marks.storm), people: colour(seat), square: game.squares.get(marks.storm_square), thing: termThing(marks.storm), name: nameOf(game, marks.storm),
  }));
  const alliances = units.filter(({ piece }) => piece.marks.ally !== undefined).map(({ square, piece: { marks } }) => ({
    sign: "link", people: colour(Number(marks.ally)), square, thing: termThing("alliance"), name: t("Allied with {names}", { names: namesOf(seats, [Number(marks.ally)]) }),
  }));
  return [...markers, ...storms, ...alliances];
}

/** Squares first. A `unit` or a `sign` lies on free ground beside its square, so that neither hides the other. @param {Table} table @returns {Spot[]} */
export function spotsOf(table) {
  const [squares, units] = [[...table.game.squares.values()], unitsOf(table)];
  /** @type {{x: number, y: number}[]} */
  const taken = [...squares];
  const tokens = [...units.map((unit) => unitSpot(table, unit)), ...signsOf(table, units)].map((token) => {
    taken.push(groundBeside(token.square, taken));
    return { ...token, ...taken.at(-1) };
  });
  return [...squares.map((square) => ({ x: square.x, y: square.y, name: square.name, square, thing: thingAt(square) })), ...tokens];
}

/** Those that lead to a move, given what is picked already: the viewer's units, then squares. @param {Table} table @param {Spot[]} spots */
export function offersOf({ choosing, near }, spots) {
  const isNarrowed = choosing.picked.some(({ piece }) => piece);
  const offers = spots.filter(({ thing }) => choosing.offers(thing) && (!isNarrowed || choosing.has(thing) || choosing.follows(thing)));
  const own = [...offers.filter(({ unit }) => unit?.seat === near), ...offers.filter(({ unit }) => !unit)];
  // Until it is picked, a card that could be played on any rival must not draw the eye from the viewer's own move.
  const isByCardAlone = (spot) => !choosing.offers({ id: spot.thing.id, names: (move) => move.action !== "play_card" && spot.thing.names(move) });
  return [...own, ...offers.filter((spot) => !own.includes(spot) && (isNarrowed || !isByCardAlone(spot)))];
}
