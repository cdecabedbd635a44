// The key with which this browser signs for its player. It is made unasked, and no script can read its secret.

import { player } from "../api/player.js";
import { ED25519, jwkOf, sign } from "./jws.js";

const STORE = "keys";

/** A mutation's arguments as the record stores them. The server takes a signature over nothing else. */
const COMMANDS = {
  resign: () => ({ name: "resign" }),
  offerDraw: () => ({ name: "offer_draw" }),
  answerDraw: ({ agree }) => ({ name: "answer_draw", agree }),
  acceptResult: () => ({ name: "accept_result" }),
  raiseDispute: ({ rewindTo, reason, chance }) => ({ name: "raise_dispute", rewind_to: rewindTo, reason, chance }),
  answerDispute: ({ disputeId, agree }) => ({ name: "answer_dispute", dispute: disputeId, agree }),
  withdrawDispute: ({ disputeId }) => ({ name: "withdraw_dispute", dispute: disputeId }),
};

const done = (request) => new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }));

async function storedPair(owner) {
  const fresh = await crypto.subtle.generateKey(ED25519, false, ["sign", "verify"]);
  const opening = indexedDB.open("ludolog");
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const database = await done(opening);
  // In one transaction, so that two tabs end up with one key.
  const keys = database.transaction(STORE, "readwrite").objectStore(STORE);
  const pair = (await done(keys.get(owner))) ?? (await done(keys.add(fresh, owner)).then(() => fresh));
  database.close();
  return { privateKey: pair.privateKey, x: (await crypto.subtle.exportKey("jwk", pair.publicKey)).x };
}

/** Null where the browser cannot make or keep one. Its player then acts unsigned. */
const ownKey = () => storedPair(player.get().id).catch(() => null);

export async function ownPublicKey() {
  const key = await ownKey();
  return key && jwkOf(key.x);
}

/** Null unless the command is one that a seat signs, and this browser has that seat's key. @param {Match} match @param {Entry} seen */
export async function signatureFor(name, given, match, seen) {
  const bound = match.seats[match.mySeat]?.publicKey;
  const key = name in COMMANDS && bound && (await ownKey());
  if (!key || key.x !== bound.x) return null;
  return sign("ludolog-act", { match: match.id, version: seen.version, receipt: seen.receipt, command: COMMANDS[name](given) }, key.privateKey);
}
