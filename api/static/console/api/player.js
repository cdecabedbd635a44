// Who uses this browser.

import { kept, store } from "../store.js";

/** `{id, name, token}`, or null for a spectator. */
export const player = kept("player", null);

/** Whether this is the viewer. It may be null, as a match's arbiter is. */
export const isMe = (someone) => Boolean(someone) && someone.id === player.get()?.id;

/** Something that the user must be told wherever they are, or null. */
export const notice = store(null);
