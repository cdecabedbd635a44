// Asks twice through Apollo's own link, and prints each request and answer as JSON.
// Usage, from the folder that has Apollo: node --input-type=module - URL POST|GET < persisted_queries.js
import { createHash, randomUUID } from "node:crypto";
import { ApolloClient, gql, HttpLink, InMemoryCache } from "@apollo/client";
import { PersistedQueryLink } from "@apollo/client/link/persisted-queries";

const [uri, method] = process.argv.slice(2);
const steps = [];

function noting(url, request) {
  const hasQuery = request.body ? "query" in JSON.parse(request.body) : new URL(url).searchParams.has("query");
  steps.push(`${request.method} ${hasQuery ? "query" : "hash"}`);
  return fetch(url, request);
}

const persisted = new PersistedQueryLink({
  sha256: (query) => createHash("sha256").update(query).digest("hex"),
  useGETForHashedQueries: method === "GET",
});
const link = persisted.concat(new HttpLink({ uri, fetch: noting }));
const client = new ApolloClient({ cache: new InMemoryCache(), link });

// The name is new, so the server cannot know the hash.
const query = gql(`query Q${randomUUID().slice(0, 8)}($game: ID!) { game(id: $game) { id } }`);
for (const game of ["duel", "dragons"]) steps.push((await client.query({ query, variables: { game } })).data.game.id);
console.log(JSON.stringify(steps));
