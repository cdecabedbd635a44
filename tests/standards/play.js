// Plays both seats of a duel to its end with the reference client, and prints what each seat saw.
// Half way it prints "pause" and waits for a line of input. Usage: node play.js URL MATCH TOKEN TOKEN
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { createClient } from "graphql-ws";
import WebSocket from "ws";

const [url, match, ...tokens] = process.argv.slice(2);
const PAUSE_AT_VERSION = 12;
const LOG = `subscription ($match: ID!, $after: Int!) {
  matchLog(matchId: $match, after: $after) { version status legalMoves { notation } }
}`;
const PLAY = `mutation ($match: ID!, $move: String!, $version: Int!, $command: ID!) {
  play(matchId: $match, move: $move, expectedVersion: $version, commandId: $command) {
    ... on Refused { message }
  }
}`;

function dataOf({ data, errors }) {
  if (errors) throw new Error(JSON.stringify(errors));
  return data;
}

async function playSeat(token) {
  const seen = { versions: [], connections: 0 };
  const client = createClient({
    url,
    webSocketImpl: WebSocket,
    connectionParams: { token },
    retryAttempts: Infinity,
    shouldRetry: () => true,
    retryWait: () => setTimeout(100),
    on: { connected: () => seen.connections++ },
  });
  // The client sends these variables again on each new socket, so the log resumes where it stopped.
  const variables = { match, after: 0 };
  for await (const result of client.iterate({ query: LOG, variables })) {
    const { version, status, legalMoves } = dataOf(result).matchLog;
    seen.versions.push((variables.after = version));
    if (status === "FINISHED") break;
    if (!legalMoves.length) continue;
    if (version === PAUSE_AT_VERSION) {
      console.log("pause");
      await once(process.stdin, "data");
    }
    const move = { match, version, move: legalMoves[0].notation, command: `move-${version}` };
    for await (const answer of client.iterate({ query: PLAY, variables: move })) {
      const { message } = dataOf(answer).play;
      if (message) throw new Error(message);
    }
  }
  await client.dispose();
  return seen;
}

console.log(JSON.stringify(await Promise.all(tokens.map(playSeat))));
