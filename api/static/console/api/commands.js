// Sending a command once and only once. Until it is answered it is kept in this browser, so that even a reload cannot lose it.

import { t } from "../language.js";
import { kept } from "../store.js";
import { notice, player } from "./player.js";
import { ApiError, query } from "./socket.js";

/** Past this, whoever sent it may no longer mean it. */
const LONGEST_KEPT_MS = 10 * 60 * 1000;
const ACCEPTED = "... on Accepted { matchId version receipt position }";
const ARGUMENT_TYPES = {
  agree: "Boolean!", chance: "ChanceAfterRewind", code: "String!", commandId: "ID", deviceName: "String", disputeId: "ID!", dropMisfits: "Boolean",
  entropy: "String", expectedVersion: "Int", forfeitSeat: "Int", game: "ID!", id: "ID!", input: "CreateMatchInput!", invite: "String", level: "BotLevel",
  matchId: "ID!", move: "String!", name: "String!", note: "String!", options: "JSON", playerId: "ID!", publicKey: "JSON", reason: "String!",
  rewindTo: "Int!", ruling: "RulingInput!", seat: "Int", seats: "Int", secondsPerMove: "Int", signature: "String", tournamentId: "ID!", version: "Int!",
};

/** `{name, variables, sender, at}` for each command about a match that has had no answer yet. */
const outbox = kept("outbox", []);

export function randomHex(bytes = 16) {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Sends a mutation, and gives what `selection` asks of its answer. A refusal is thrown. `types` are its arguments', where not the usual. */
export async function mutate(name, given, selection, types = {}) {
  const variables = { commandId: randomHex(), ...given };
  const names = Object.keys(variables);
  const { result } = await query(
    `mutation (${names.map((each) => `$${each}: ${types[each] ?? ARGUMENT_TYPES[each]}`)}) {
      result: ${name}(${names.map((each) => `${each}: $${each}`)}) { ${selection} ... on Refused { refusal: code message } }
    }`,
    variables,
  );
  if (result.refusal) throw new ApiError(result.message, result.refusal);
  return result;
}

/** A command about a match. Gives its Accepted. */
export function command(name, given) {
  const letter = { name, variables: { ...given, commandId: randomHex() }, sender: player.get()?.id, at: Date.now() };
  outbox.set([...outbox.get(), letter]);
  return deliver(letter);
}

/** Sends again what an earlier visit left unanswered, and says so if that did not go through. */
export function deliverLeftovers() {
  for (const letter of outbox.get()) {
    if (letter.sender !== player.get()?.id || Date.now() - letter.at > LONGEST_KEPT_MS) {
      forget(letter);
      notice.set(t("Your last action was never confirmed. Check the match to see whether it went through."));
    } else {
      deliver(letter).catch((error) => notice.set(t("Your last action did not go through: {reason}", { reason: error.message })));
    }
  }
}

const deliver = (letter) => mutate(letter.name, letter.variables, ACCEPTED).finally(() => forget(letter));
const forget = (letter) => outbox.set(outbox.get().filter(({ variables }) => variables.commandId !== letter.variables.commandId));
