// Prints each version of a match up to its seal. All reconnecting is the library's own; only its waits are shorter.
// With graphql-ws, the first socket answers no ping. Usage: node follow.js graphql-sse|graphql-ws URL MATCH
import { setTimeout } from "node:timers/promises";
import * as sse from "graphql-sse";
import * as ws from "graphql-ws";
import WebSocket from "ws";

const [library, url, match] = process.argv.slice(2);
const query = "subscription ($match: ID!, $after: Int!) { matchLog(matchId: $match, after: $after) { version } }";
const wait = () => setTimeout(100);

let sockets = 0;
class SilentAtFirst extends WebSocket {
  constructor(address, protocol) {
    super(address, protocol, { autoPong: sockets++ > 0 });
  }
}

function reportClose({ code }) {
  if (code !== 1000) console.log(`closed with ${code}`);
}

const client =
  library === "graphql-sse"
    ? sse.createClient({ url, retry: wait, retryAttempts: 600 })
    : ws.createClient({ url, retryWait: wait, webSocketImpl: SilentAtFirst, on: { closed: reportClose } });

// Both libraries send this same object again when they reconnect. graphql-sse sends no Last-Event-ID.
const variables = { match, after: 0 };
for await (const { data } of client.iterate({ query, variables })) {
  variables.after = data.matchLog.version;
  console.log(String(data.matchLog.version));
}
await client.dispose();
