// Who uses this browser.

import { kept, store } from "../store.js";

/** `{id, name, token}`, or null for a spectator. */
export const player = kept("player", null);

/** Something that the user must be told wherever they are, or null. */
export const notice = store(null);
