// A game's names and texts, as the API gives them.

const TERM = "key name text";
export const VOCABULARY = `id name optionsSchema seatOptionsSchema glossary { ${TERM} topic } catalogue { kind name text traits }`;
export const WHOLE_GAME = `${VOCABULARY} guide { ${TERM} } board { key name kind x y exits traits }`;
/** What a form needs to offer each game. */
export const GAMES = `{ games { ${VOCABULARY} minSeats maxSeats rulesVersion } }`;

/** With its lists made into maps. @returns {Game} */
export function indexed({ glossary, catalogue, board = [], ...game }) {
  const by = (key, items) => new Map(items.map((item) => [item[key], item]));
  return /** @type {Game} */ ({ ...game, terms: by("key", glossary), kinds: by("kind", catalogue), squares: by("key", board) });
}
