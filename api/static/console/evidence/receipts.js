// Receipts that this browser was sent while each match was live. A forged record would lack them, and the server has signed them.

import { kept } from "../store.js";

const MOST_MATCHES = 200;
const MOST_FOR_A_MATCH = 12;
const receipts = kept("receipts", {});

/** Each is `{version, receipt, signed}`, oldest first. One that the first release kept is alone, and unsigned. */
export const keptReceipts = (matchId) => [receipts.get()[matchId] ?? []].flat();

/** A receipt vouches for all before it, so it replaces those that `entries` bear out. Any other is evidence, and stays. @param {Entry[]} entries */
export function keepReceipt(matchId, entries, signed) {
  const { version, receipt, status } = entries.at(-1);
  if (status === "SEALED") return;
  const contradicted = keptReceipts(matchId).filter((each) => entries[each.version - 1]?.receipt !== each.receipt);
  const others = Object.entries(receipts.get()).filter(([id]) => id !== matchId);
  const own = [...contradicted.slice(0, MOST_FOR_A_MATCH - 1), { version, receipt, signed }];
  receipts.set(Object.fromEntries([...others.slice(1 - MOST_MATCHES), [matchId, own]]));
}
