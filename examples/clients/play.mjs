// Plays one match on a Ludolog server with `graphql-ws`, then checks the record against the receipts it kept.

import { randomInt, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { appendFile, readFile, rename, writeFile } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { createClient } from "graphql-ws";
import WebSocket from "ws";

const USAGE = "Usage: node play.mjs URL [--name NAME] [--game GAME | --match ID]";

const RESULT = "... on Accepted { matchId version } ... on Refused { code message }";
const REGISTER = `mutation ($name: String!) {
  register(name: $name) { ... on Registered { token } ... on Refused { code message } } }`;
const GAME = "query ($game: ID!) { game(id: $game) { minSeats } }";
const CREATE = `mutation ($game: ID!, $seats: Int!, $command: ID!) {
  createMatch(input: {game: $game, seats: $seats}, commandId: $command) { ${RESULT} } }`;
const JOIN = `mutation ($match: ID!, $entropy: String!, $command: ID!) {
  joinMatch(matchId: $match, entropy: $entropy, commandId: $command) { ${RESULT} } }`;
const ADD_BOT = `mutation ($match: ID!, $command: ID!) {
  addBot(matchId: $match, commandId: $command) { ${RESULT} } }`;
const PLAY = `mutation ($match: ID!, $move: String!, $version: Int!, $command: ID!) {
  play(matchId: $match, move: $move, expectedVersion: $version, commandId: $command) { ${RESULT} } }`;
const ACCEPT = `mutation ($match: ID!, $command: ID!) {
  acceptResult(matchId: $match, commandId: $command) { ${RESULT} } }`;
const FEED = `subscription ($match: ID!, $after: Int!) { matchLog(matchId: $match, after: $after) {
  version kind status receipt facts { text } legalMoves { notation } } }`;
const RECORD = "query ($match: ID!) { match(id: $match) { record } }";

/** Codes after which the same request may succeed. */
const PASSING = ["RATE_LIMITED", "UNAVAILABLE"];
/** Codes that mean that the match has moved on. The feed is about to say how. */
const OVERTAKEN = ["STALE_VERSION", "WRONG_STATUS", "NOT_YOUR_TURN"];
/** Codes with which a feed says that the server has lost entries that it sent, as in a fail-over. */
const WENT_BACK = ["STALE_VERSION", "INVALID_INPUT"];
const MOST_RETRIES = 60; // in a row, a second apart

/** What went wrong, with the server's code if it gave one. */
class Failure extends Error {
  constructor(message, code) {
    super(message);
    this.code = code;
  }
}

/** `graphql-ws` throws either a list of GraphQL errors or the event that ended the socket. */
function failureFrom(thrown) {
  if (Array.isArray(thrown)) return new Failure(thrown[0].message, thrown[0].extensions?.code);
  return new Failure("The server cannot be reached.", "UNAVAILABLE");
}

/** Throws `failure` if another try is pointless. */
async function waitToRetry(failure, retries) {
  if (!PASSING.includes(failure.code) || retries === MOST_RETRIES) throw failure;
  console.error(`Retrying: ${failure.message}`);
  await setTimeout(1000);
}

/** Requests and the feed share one websocket, which opens whenever it is needed. */
class Player {
  constructor(url, token) {
    // The library's own retries would subscribe again from the first `after`, so they are off.
    this.client = createClient({ url, webSocketImpl: WebSocket, connectionParams: { token }, retryAttempts: 0 });
  }

  /** The value of the document's one field, in each response. */
  async *responses(query, variables) {
    try {
      for await (const { data, errors } of this.client.iterate({ query, variables })) {
        if (errors) throw errors;
        yield Object.values(data)[0];
      }
    } catch (thrown) {
      throw failureFrom(thrown);
    }
  }

  async askOnce(query, variables) {
    for await (const value of this.responses(query, variables)) {
      if (value?.code) throw new Failure(value.message, value.code);
      return value;
    }
  }

  async ask(query, variables) {
    for (let retries = 0; ; retries++) {
      try {
        return await this.askOnce(query, variables);
      } catch (failure) {
        await waitToRetry(failure, retries);
      }
    }
  }

  /** Every try has the same id, so a command whose answer was lost takes effect once. */
  command(query, variables) {
    return this.ask(query, { ...variables, command: randomUUID() });
  }

  /** Each entry up to the seal, once and in order. If the log goes back, it starts again from the first. */
  async *follow(match) {
    let after = 0;
    for (let retries = 0; ; retries++) {
      try {
        for await (const entry of this.responses(FEED, { match, after })) {
          [after, retries] = [entry.version, 0];
          yield entry;
        }
        return;
      } catch (failure) {
        if (after && WENT_BACK.includes(failure.code)) after = 0;
        else await waitToRetry(failure, retries);
      }
    }
  }
}

/** The id of a new match that has one seat left. */
async function openAgainstBots(player, game) {
  const found = await player.ask(GAME, { game });
  if (!found) throw new Failure(`The server has no game ${game}.`);
  const seats = Math.max(2, found.minSeats);
  const { matchId: match } = await player.command(CREATE, { game, seats });
  for (let bots = 1; bots < seats; bots++) await player.command(ADD_BOT, { match });
  return match;
}

async function respond(player, match, { version, kind, status, legalMoves }) {
  try {
    if (legalMoves.length) {
      const move = legalMoves[randomInt(legalMoves.length)].notation; // Your strategy goes here.
      await player.command(PLAY, { match, move, version });
    } else if (status === "FINISHED" && kind !== "RESULT_ACCEPTED") {
      await player.command(ACCEPT, { match });
    }
  } catch (failure) {
    if (!OVERTAKEN.includes(failure.code)) throw failure;
  }
}

async function keep(receipts, { version, receipt }) {
  if (version === 1 && existsSync(receipts)) {
    // The old receipts are the only proof of what the server has lost.
    const earlier = `${receipts}.${randomUUID().slice(0, 8)}`;
    await rename(receipts, earlier);
    console.error(`The log went back. The receipts from before are in ${earlier}.`);
  }
  await appendFile(receipts, `${version} ${receipt}\n`);
}

async function linesOf(file) {
  return (await readFile(file, "utf8")).trimEnd().split("\n");
}

/** The last kept receipt, if the record has them all. `ludolog verify` goes on to recompute the chain. */
async function check(record, receipts) {
  const entries = (await linesOf(record)).slice(1).map((line) => JSON.parse(line));
  const recorded = new Set(entries.map(({ version, receipt }) => `${version} ${receipt}`));
  const kept = await linesOf(receipts);
  const missing = kept.find((line) => !recorded.has(line));
  if (missing) throw new Failure(`The record lacks the receipt of version ${missing.split(" ")[0]}.`);
  return kept.at(-1).split(" ")[1];
}

async function play(url, { name = `node_${randomUUID().slice(0, 8)}`, game = "duel", match }) {
  const endpoint = `${url.replace(/^http/, "ws").replace(/\/$/, "")}/graphql`;
  // Registering takes no command id, so it is not safe to repeat.
  const { token } = await new Player(endpoint).askOnce(REGISTER, { name });
  const player = new Player(endpoint, token);
  match ??= await openAgainstBots(player, game);
  const joined = await player.command(JOIN, { match, entropy: randomUUID() });
  console.log(`${name} joined match ${match}`);

  // The version of joining keeps apart the files of two players in one folder.
  const stem = `${joined.matchId}-${joined.version}`;
  const [record, receipts] = [`${stem}.jsonl`, `${stem}.receipts`];
  for await (const entry of player.follow(match)) {
    await keep(receipts, entry);
    for (const { text } of entry.facts) console.log(`${String(entry.version).padStart(4)}  ${text}`);
    await respond(player, match, entry);
  }

  await writeFile(record, (await player.ask(RECORD, { match })).record);
  await player.client.dispose(); // After a drop, the library no longer closes an idle socket by itself.
  const receipt = await check(record, receipts);
  console.log(`The record has every receipt in ${receipts}. To prove the whole match:`);
  console.log(`ludolog verify ${record} --receipt ${receipt}`);
}

try {
  const options = { name: { type: "string" }, game: { type: "string" }, match: { type: "string" } };
  const { positionals, values } = parseArgs({ options, allowPositionals: true });
  if (positionals.length !== 1 || !URL.canParse(positionals[0]) || (values.game && values.match)) {
    throw new Failure(USAGE);
  }
  await play(positionals[0], values);
} catch (error) {
  console.error(`Error: ${error.message}`);
  process.exit(1);
}
