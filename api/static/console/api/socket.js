// The GraphQL API, over one websocket. It is replaced when it closes or falls silent, and what was under way is sent again.

import { language, t } from "../language.js";
import { store } from "../store.js";
import { notice, player } from "./player.js";

const TOKEN_REFUSED = 4403;
const PING_EVERY_MS = 3000;
const SILENCE_MS = 4000;
const LONGEST_PAUSE_MS = 3000;

/** "connecting", "online" or "offline". */
export const connection = store("connecting");

/** An error from the server. `code` is a RefusalCode, or NOT_READY, UNAVAILABLE, DAMAGED or INTERNAL. */
export class ApiError extends Error {
  constructor(message, code) {
    super(message);
    this.code = code;
  }
}

class Disconnected extends Error {}

/** One attempt to connect, and all that is sent over it. It is never reopened. */
class Socket {
  #failures = new Set();
  #watchdog;
  #isOver = false;

  constructor() {
    const token = player.get()?.token;
    this.client = graphqlWs.createClient({
      url: `${location.origin.replace(/^http/, "ws")}/graphql`,
      connectionParams: { token, language: language.get() },
      lazyCloseTimeout: 2 ** 30,
      keepAlive: PING_EVERY_MS,
      // We retry, not the library: a feed must resume from where it is by then, not from where it began.
      retryAttempts: 0,
      on: {
        connecting: () => this.#expectAnswer(2 * SILENCE_MS),
        connected: () => this.#isOver || connection.set("online"),
        ping: (isReceived) => isReceived || this.#expectAnswer(SILENCE_MS),
        message: () => clearTimeout(this.#watchdog),
        closed: (/** @type {any} */ event) => (event.code === TOKEN_REFUSED ? this.#refused(token) : this.#lost()),
      },
    });
  }

  /** Calls `onData` with each result. Gives a promise of the end, and a way to stop. */
  operate(query, variables, onData) {
    let stop;
    const ended = new Promise((resolve, reject) => {
      const fail = (errors) => reject(Array.isArray(errors) ? new ApiError(errors[0].message, errors[0].extensions?.code) : new Disconnected());
      const next = ({ data, errors }) => (errors ? fail(errors) : this.#isOver || onData(data));
      const complete = () => this.#failures.delete(fail) && resolve(undefined);
      this.#failures.add(fail);
      stop = this.client.subscribe({ query, variables }, { next, complete, error: fail });
    });
    return { ended, stop };
  }

  end() {
    this.#isOver = true;
    clearTimeout(this.#watchdog);
    for (const fail of this.#failures) fail();
    this.#failures.clear();
    this.client.terminate();
  }

  #expectAnswer(milliseconds) {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.#lost(), milliseconds);
  }

  #lost() {
    if (this.#isOver) return;
    connection.set("offline");
    replace();
  }

  #refused(token) {
    if (this.#isOver || token !== player.get()?.token) return;
    notice.set(t("This device has been signed out. Use a code to sign in again."));
    player.set(null);
  }
}

let socket = new Socket();

function replace() {
  const old = socket;
  socket = new Socket();
  old.end();
}

player.subscribe(replace);
language.subscribe(replace);

const pause = (attempt) => new Promise((resolve) => setTimeout(resolve, Math.min(200 * 2 ** attempt, LONGEST_PAUSE_MS)));

/** Throws any error that trying again cannot mend. */
function requirePassing(error) {
  if (error.code === "UNAVAILABLE") connection.set("offline");
  else if (!(error instanceof Disconnected)) throw error;
}

/** The `data` of a query or mutation. It is sent again for as long as the server is out of reach. @returns {Promise<Json>} */
export async function query(document, variables = {}) {
  for (let attempt = 0; ; attempt++) {
    let answer;
    await socket.operate(document, variables, (data) => (answer = data)).ended.catch(requirePassing);
    if (answer) {
      if (attempt) connection.set("online");
      return answer;
    }
    await pause(attempt);
  }
}

/**
 * Follows a subscription across reconnections, and gives a function that stops it.
 * `variables` is called for each attempt, so that it can say where to resume.
 */
export function follow(document, variables, onData, onError) {
  let current;
  let isStopped = false;
  (async () => {
    for (let attempt = 0; !isStopped; attempt++) {
      try {
        current = socket.operate(document, variables(), (data) => {
          if (attempt) connection.set("online");
          attempt = 0;
          if (!isStopped) onData(data);
        });
        return await current.ended;
      } catch (error) {
        requirePassing(error);
        await pause(attempt);
      }
    }
  })().catch((error) => isStopped || onError(error));
  return () => {
    isStopped = true;
    current.stop();
  };
}

/** A page with no feed would otherwise never learn that the server is back. */
connection.subscribe((state) => state === "offline" && probe());

let isProbing = false;

async function probe() {
  if (isProbing) return;
  isProbing = true;
  await pause(0);
  await query("{ now }").catch(() => {});
  isProbing = false;
}
