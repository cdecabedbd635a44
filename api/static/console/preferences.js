// How this browser's user likes things.

import { kept } from "./store.js";

export const theme = kept("theme", matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
/** "slow", "normal", "fast" or "instant". */
export const pace = kept("pace", "normal");
/** Whether a move that was not reached by opening something asks to be confirmed. */
export const confirmsMoves = kept("confirmsMoves", true);

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
