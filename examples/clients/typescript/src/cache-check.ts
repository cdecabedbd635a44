// Compares the match in Apollo's cache, which only the feed updates, with the match on the server.

import { isDeepStrictEqual } from "node:util";
import type { Connection } from "./connection.js";
import { Failure } from "./failure.js";
import { MatchDocument, type MatchStateFragment } from "./generated/graphql.js";

/** Says what was compared after the entry at `version`. Throws if the cache is wrong. */
export async function checkCache(server: Connection, match: string, version: number): Promise<string> {
  const fresh = (await server.query(MatchDocument, { match }, "no-cache")).match;
  const cached = server.apollo.readQuery({ query: MatchDocument, variables: { match } })?.match;
  if (!fresh) throw new Failure(`The server has no match ${match}.`);
  if (!cached || cached.version < version) throw new Failure(`The cache is behind entry ${version}.`);

  // The match moved on meanwhile. The entry that moved it is on its way, and will be checked in its turn.
  if (cached.version !== fresh.version) {
    return `Cache not compared: it is at version ${cached.version}, and the query at ${fresh.version}.`;
  }

  const fields = Object.keys(fresh) as (keyof MatchStateFragment)[];
  const wrong = fields.filter((field) => !isDeepStrictEqual(cached[field], fresh[field]));
  if (wrong.length) throw new Failure(`The cache differs from a fresh query in: ${wrong.join(", ")}.`);
  const disputes = cached.disputes.map(({ status }) => status).join(" ") || "none";
  return `Cache equals a fresh query at version ${cached.version}: ${cached.status}, disputes ${disputes}.`;
}
