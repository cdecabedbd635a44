// The latest receipt that this browser was sent while each match was still live. A forged record would not have it.

import { kept } from "../store.js";

const MOST_KEPT = 200;
const receipts = kept("receipts", {});

export const keptReceipt = (matchId) => receipts.get()[matchId] ?? null;

export function keepReceipt(matchId, { version, receipt, status }) {
  if (status === "SEALED" || version <= (keptReceipt(matchId)?.version ?? 0)) return;
  const others = Object.entries(receipts.get()).filter(([id]) => id !== matchId);
  receipts.set(Object.fromEntries([...others.slice(1 - MOST_KEPT), [matchId, { version, receipt }]]));
}
