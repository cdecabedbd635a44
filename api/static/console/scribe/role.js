// Whether this browser's player enters a match that is played at a real table.

import { player } from "../api/player.js";

/** @param {Match} match */
export const isScribe = ({ scribe }) => scribe !== null && scribe.id === player.get()?.id;
