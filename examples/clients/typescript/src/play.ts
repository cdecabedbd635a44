// One match, from registering to proving the record.

import { randomUUID } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { checkCache } from "./cache-check.js";
import { Connection } from "./connection.js";
import { describe } from "./facts.js";
import { Failure } from "./failure.js";
import {
  AddBotDocument,
  CreateMatchDocument,
  GameDocument,
  JoinMatchDocument,
  MatchDocument,
  RecordDocument,
  RegisterDocument,
} from "./generated/graphql.js";
import { Player } from "./player.js";
import { checkReceipts, keepReceipt } from "./receipts.js";

export interface Options {
  name?: string;
  game?: string;
  match?: string;
  dispute?: boolean;
  "check-cache"?: boolean;
}

export async function play(url: string, options: Options): Promise<void> {
  const { name = `node_${randomUUID().slice(0, 8)}`, game = "duel", dispute = false } = options;
  const { token } = await new Connection(url).command(RegisterDocument, { name });
  const server = new Connection(url, token);
  const wanted = options.match ?? (await openAgainstBots(server, game));
  const joined = await server.command(JoinMatchDocument, { match: wanted, entropy: randomUUID() });
  const match = joined.matchId;
  console.log(`${name} joined match ${match}`);

  // This query puts the match in the cache. From here on, the feed keeps it current.
  const seat = (await server.query(MatchDocument, { match })).match?.mySeat;
  if (seat == null) throw new Failure(`The server has lost our seat in match ${match}.`);
  const player = new Player(server, match, seat, dispute);

  // The version of joining keeps apart the files of two players in one folder.
  const stem = `${match}-${joined.version}`;
  for await (const entry of server.follow(match)) {
    const print = (line: string) => console.log(`${String(entry.version).padStart(4)}  ${line}`);
    await keepReceipt(`${stem}.receipts`, entry);
    for (const fact of entry.facts) print(describe(fact, seat));
    if (entry.disputeState) print(`The dispute is ${entry.disputeState.status}.`);
    if (options["check-cache"]) print(await checkCache(server, match, entry.version));
    await player.respond(entry);
  }

  await proveRecord(server, match, stem);
  await server.close();
}

/** The id of a new match that has one seat left. */
async function openAgainstBots(server: Connection, game: string): Promise<string> {
  const found = (await server.query(GameDocument, { game })).game;
  if (!found) throw new Failure(`The server has no game ${game}.`);
  const seats = Math.max(2, found.minSeats);
  const { matchId: match } = await server.command(CreateMatchDocument, { game, seats });
  for (let bots = 1; bots < seats; bots++) await server.command(AddBotDocument, { match });
  return match;
}

async function proveRecord(server: Connection, match: string, stem: string): Promise<void> {
  const record = (await server.query(RecordDocument, { match })).match?.record;
  if (!record) throw new Failure(`The server has no record of match ${match}.`);
  await writeFile(`${stem}.jsonl`, record);
  const receipt = await checkReceipts(`${stem}.receipts`, record);
  console.log(`The record has every receipt in ${stem}.receipts. To prove the whole match:`);
  console.log(`ludolog verify ${stem}.jsonl --receipt ${receipt}`);
}
