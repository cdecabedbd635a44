// What can be opened, and which moves each is about.

export const placeId = (zone, seat) => `${zone}/${seat}`;
export const pieceId = (zone, seat, piece) => piece.tag ?? `${placeId(zone, seat)}/${piece.kind}`;

/** A test for moves that have this word among their arguments. */
export const having = (word) => (move) => move.args.includes(word);
export const noMove = () => false;

/** For a layout's `meaning`. `places` maps an action to the part of its arguments where `word` would mean this piece. */
export const among = (places, word) => (move) => [places[move.action]?.(move.args) ?? []].flat().includes(word);

/** @param {Table} table @param {Piece} piece @returns {Thing} */
export function pieceThing(table, zone, seat, piece) {
  const names = table.layout.meaning?.(table, zone, seat, piece) ?? having(piece.tag ?? piece.kind);
  return { id: pieceId(zone, seat, piece), piece, zone, seat, names };
}

/** By default a zone is about what its pieces are about. @param {Table} table @returns {Thing} */
export function zoneThing(table, zone, seat, names = null) {
  const inside = distinct(table.zone(zone, seat).pieces).map(([piece]) => pieceThing(table, zone, seat, piece));
  return { id: placeId(zone, seat), zone, seat, names: names ?? ((move) => inside.some((thing) => thing.names(move))) };
}

/** A seat, or with null what is shared. @returns {Thing} */
export function seatThing(seat) {
  const names = (move) => move.args.includes(String(seat)) && move.phrases.some((phrase) => phrase.seat === seat);
  return { id: `seat ${seat}`, seat, names };
}

/** @returns {Thing} */
export const squareThing = (key) => ({ id: `square ${key}`, square: key, names: having(key) });
/** @returns {Thing} */
export const termThing = (key) => ({ id: `term ${key}`, term: key });
/** A card as such, wherever it lies. @returns {Thing} */
export const kindThing = (kind) => ({ id: `kind ${kind}`, piece: { kind } });

/** `[piece, copies]`, with identical pieces together. @param {Piece[]} pieces @returns {[Piece, number][]} */
export function distinct(pieces) {
  return [...Map.groupBy(pieces, (piece) => piece.tag ?? piece.kind).values()].map((alike) => [alike[0], alike.length]);
}
