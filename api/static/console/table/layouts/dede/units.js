// The units on Dédé's board, as the view has them.

const byAge = (a, b) => a.tag.length - b.tag.length || a.tag.localeCompare(b.tag);

/** A seat's units. `number` is the one in the server's labels, as in "Pawn #2", or 0 for the only one of its kind. @param {Table} table */
export function unitsOfSeat(table, seat) {
  const pieces = table.zone("board", seat).pieces.toSorted(byAge);
  return pieces.map((piece) => {
    const alike = pieces.filter(({ kind }) => kind === piece.kind);
    return { seat, piece, square: table.game.squares.get(piece.marks.square), number: alike.length > 1 ? alike.indexOf(piece) + 1 : 0 };
  });
}

/** @param {Table} table */
export const unitsOf = (table) => table.seats.flatMap((_, seat) => unitsOfSeat(table, seat));

/** @param {Table} table */
export const unitName = (table, { piece, number }) => `${table.kind(piece.kind).name}${number ? ` ${number}` : ""}`;

/** The squares that a unit, or else any, crossed in this entry. @param {Table} table */
export function walkOf({ entry, game }, tag = null) {
  const moves = entry.facts.filter(({ name, data }) => name === "unit_moved" && (tag === null || data.tag === tag));
  return moves.flatMap(({ data }) => [data.origin, ...data.path]).flatMap((key) => game.squares.get(key) ?? []);
}
