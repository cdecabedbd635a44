// What the files of Dédé's layout hand to each other. Only `tsc` reads this file.

export type Unit = { seat: number; piece: Piece; square: Square; number: number };

/** Something on the board that can be touched: a square, or the `unit` or `sign` that lies beside it. */
export type Spot = { x: number; y: number; name: string; square: Square; thing: Thing; unit?: Unit; sign?: string; people?: string | null };
