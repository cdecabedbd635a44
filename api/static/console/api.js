// The GraphQL API, over one websocket that reconnects by itself. A client needs nothing more than this file.

import { kept, store } from "./store.js";

const TOKEN_REFUSED = 4403;
const LONGEST_WAIT_MS = 3000;

/** `{id, name, token}` of whoever uses this browser, or null for a spectator. */
export const player = kept("player", null);
/** "connecting", "online" or "offline". */
export const connection = store("connecting");

/** An error from the server. `code` is a RefusalCode, or NOT_READY, UNAVAILABLE, DAMAGED or INTERNAL. */
export class ApiError extends Error {
  constructor(message, code) {
    super(message);
    this.code = code;
  }
}

let client = connect();

player.subscribe(() => {
  const old = client;
  client = connect();
  old.dispose();
});

function connect() {
  const token = player.get()?.token;
  return graphqlWs.createClient({
    url: `${location.origin.replace(/^http/, "ws")}/graphql`,
    connectionParams: token ? { token } : {},
    lazyCloseTimeout: 60_000,
    keepAlive: 15_000,
    // We retry, not the library: a feed must resume from where it is by then, not from where it began.
    retryAttempts: 0,
    on: {
      connected: () => connection.set("online"),
      closed(event) {
        if (token !== player.get()?.token) return;
        if (event.code === TOKEN_REFUSED) player.set(null);
        else if (event.code !== 1000) connection.set("offline");
      },
    },
  });
}

const pause = (attempt) => new Promise((resolve) => setTimeout(resolve, Math.min(200 * 2 ** attempt, LONGEST_WAIT_MS)));
const isPassing = (error) => !(error instanceof ApiError) || error.code === "UNAVAILABLE";

function asError(errors) {
  return Array.isArray(errors) ? new ApiError(errors[0].message, errors[0].extensions?.code) : new Error("disconnected");
}

/** Calls `onData` with each result. Gives a promise of the end, and a way to stop. */
function operate(document, variables, onData) {
  const used = client;
  let stop;
  const ended = new Promise((resolve, reject) => {
    stop = used.subscribe(
      { query: document, variables },
      {
        next: ({ data, errors }) => (errors ? reject(asError(errors)) : onData(data)),
        error: (cause) => reject(asError(cause)),
        complete: () => (used === client ? resolve() : reject(asError(null))),
      },
    );
  });
  return { ended, stop };
}

/** The `data` of a query or mutation. It is sent again for as long as the server is out of reach. */
export async function query(document, variables = {}) {
  for (let attempt = 0; ; attempt++) {
    let answer;
    try {
      await operate(document, variables, (data) => (answer = data)).ended;
    } catch (error) {
      if (!isPassing(error)) throw error;
    }
    if (answer) return answer;
    await pause(attempt);
  }
}

/**
 * Follows a subscription across reconnections, and gives a function that stops it.
 * `variables` is called for each attempt, so that it can say where to resume.
 */
export function follow(document, variables, onData, onError) {
  let current;
  let stopped = false;
  (async () => {
    for (let attempt = 0; !stopped; attempt++) {
      try {
        current = operate(document, variables(), (data) => {
          attempt = 0;
          if (!stopped) onData(data);
        });
        return await current.ended;
      } catch (error) {
        if (!isPassing(error)) return stopped || onError(error);
        await pause(attempt);
      }
    }
  })();
  return () => {
    stopped = true;
    current.stop();
  };
}

const ARGUMENT_TYPES = {
  agree: "Boolean!", chance: "ChanceAfterRewind", commandId: "ID", disputeId: "ID!", entropy: "String",
  expectedVersion: "Int", forfeitSeat: "Int", input: "CreateMatchInput!", invite: "String", matchId: "ID!",
  move: "String!", note: "String!", options: "JSON", reason: "String!", rewindTo: "Int!", ruling: "RulingInput!",
};

export function randomHex(bytes = 16) {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Sends a mutation, and gives its Accepted. Its id makes a retry safe. A refusal is thrown. */
export async function command(name, given) {
  const variables = { ...given, commandId: randomHex() };
  const names = Object.keys(variables);
  const { result } = await query(
    `mutation (${names.map((each) => `$${each}: ${ARGUMENT_TYPES[each]}`)}) {
      result: ${name}(${names.map((each) => `${each}: $${each}`)}) {
        ... on Accepted { matchId version receipt position }
        ... on Refused { code message }
      }
    }`,
    variables,
  );
  return unlessRefused(result);
}

export async function register(name) {
  const { register: result } = await query(
    `mutation ($name: String!) {
      register(name: $name) { ... on Registered { token player { id name } } ... on Refused { code message } }
    }`,
    { name },
  );
  player.set({ ...unlessRefused(result).player, token: result.token });
}

function unlessRefused(result) {
  if (result.code) throw new ApiError(result.message, result.code);
  return result;
}
