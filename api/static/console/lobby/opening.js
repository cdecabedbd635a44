// Opening a match and filling its seats, in one go.

import { command, randomHex } from "../api/commands.js";
import { ownPublicKey } from "../evidence/own-key.js";
import { go } from "../route.js";
import { kept } from "../store.js";
import { botLevel } from "./bot-level.js";

const MOST_KEPT = 50;
/** `[matchId, options]`, latest last. The API never sends a seat's options back, and a rematch needs them. */
const seatOptions = kept("seatOptions", []);

export const seatOptionsIn = (matchId) => seatOptions.get().find(([id]) => id === matchId)?.[1] ?? {};

export async function takeSeat(matchId, options, invite = null) {
  await command("joinMatch", { matchId, entropy: randomHex(), options, invite, publicKey: await ownPublicKey() });
  seatOptions.set([...seatOptions.get().filter(([id]) => id !== matchId).slice(1 - MOST_KEPT), [matchId, options]]);
}

/** `seat` is the creator's own options, or null if they only watch. */
export async function openMatch(input, { seat, bots }) {
  const { matchId } = await command("createMatch", { input });
  try {
    if (seat) await takeSeat(matchId, seat);
  } catch (refusal) {
    await command("closeMatch", { matchId, note: refusal.message });
    throw refusal;
  }
  for (let added = 0; added < bots; added++) await command("addBot", { matchId, level: botLevel() });
  // Bots alone play faster than anyone can follow, so watching them is a replay from the start.
  go("match", matchId, bots === input.seats ? { v: 1, autoplay: 1 } : {});
}
