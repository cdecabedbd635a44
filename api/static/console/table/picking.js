// Finding a move among many: each word that is picked (a kind, a tag, a square, an action) narrows them down.

import { useState } from "../view.js";

const wordsOf = (move) => [move.action, ...move.args];

/** What the user has picked on this table. It is forgotten when the table changes. */
export function usePicking(moves, version) {
  const [state, setState] = useState({});
  const picked = state.version === version ? state.picked : [];
  const having = (words) => moves.filter((move) => words.every((word) => wordsOf(move).includes(word)));
  const matching = having(picked);
  const [anywhere, further] = [moves, matching].map((some) => new Set(some.flatMap((move) => move.args)));
  const choose = (words) => setState({ version, picked: words });
  return {
    picked,
    matching,
    /** Whether some legal move names this word. */
    offers: (word) => anywhere.has(word),
    /** Whether it goes with what is picked already: a target, say, or a square to stop on. */
    follows: (word) => picked.length > 0 && further.has(word) && !picked.includes(word),
    pick(word) {
      if (picked.includes(word)) choose(picked.filter((each) => each !== word));
      else choose(having([...picked, word]).length ? [...picked, word] : [word]);
    },
    clear: () => choose([]),
  };
}
