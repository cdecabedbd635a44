// One match on Ludolog, as the load plays it: each seat has its own token and socket, and picks random legal moves.

const { randomUUID } = require("node:crypto");
const WebSocket = require("ws");

const RESULT = "... on Accepted { matchId version } ... on Refused { message }";
const REGISTER = "mutation ($name: String!) { result: register(name: $name) { ... on Registered { token } } }";
const CREATE = `mutation ($game: ID!, $seats: Int!) { result: createMatch(input: { game: $game, seats: $seats }) { ${RESULT} } }`;
const JOIN = `mutation ($id: ID!) { result: joinMatch(matchId: $id) { ${RESULT} } }`;
const FOLLOW = `subscription ($id: ID!) { matchLog(matchId: $id) {
  version status toAct receipt facts { name data }
  changes { zone counter seat value added { kind } removed { kind } } legalMoves { notation }
} }`;
const PLAY = `mutation ($id: ID!, $move: String!, $version: Int) {
  play(matchId: $id, move: $move, expectedVersion: $version) { ... on Accepted { version } ... on Refused { message } }
}`;
const IDLE_MOVES = new Set(["end_turn", "pass"]);

class Viewer {
  constructor(url, token, id) {
    this.entry = { version: 0 };
    this.sent = 0;
    this.socket = new WebSocket(`${url.replace("http", "ws")}/graphql`, "graphql-transport-ws");
    this.socket.on("open", () => this.socket.send(JSON.stringify({ type: "connection_init", payload: { token } })));
    this.socket.on("message", (text) => this.hear(JSON.parse(text), id));
  }

  hear({ type, payload }, id) {
    if (type === "connection_ack") return this.send(FOLLOW, { id });
    if (type === "complete") return undefined;
    if (!payload.data || payload.errors || payload.data.play?.message) throw new Error(JSON.stringify(payload));
    const entry = payload.data.matchLog;
    if (entry && entry.version !== this.entry.version + 1) throw new Error(`version ${entry.version} came out of order`);
    this.entry = entry ?? this.entry;
    return entry && entry.version === this.wanted && this.reached();
  }

  send(query, variables) {
    this.socket.send(JSON.stringify({ type: "subscribe", id: String(this.sent++), payload: { query, variables } }));
  }

  reach(version) {
    this.wanted = version;
    return this.entry.version >= version || new Promise((resolve) => (this.reached = resolve));
  }
}

module.exports = async function open({ url, post, game = "duel", seats = 2, spectators = 0, overHttp = false }) {
  async function mutate(token, query, variables) {
    const { data, errors } = await post("/graphql", { query, variables }, token);
    if (errors || data.result.message) throw new Error(JSON.stringify(errors ?? data));
    return data.result;
  }
  const tokens = [];
  while (tokens.length < seats) tokens.push((await mutate(null, REGISTER, { name: randomUUID() })).token);
  let { matchId: id, version } = await mutate(tokens[0], CREATE, { game, seats });
  for (const token of tokens) ({ version } = await mutate(token, JOIN, { id }));

  const viewers = [];
  for (const token of [...tokens, ...Array(spectators)]) {
    viewers.push(new Viewer(url, token, id));
    await viewers.at(-1).reach(version);
  }
  return {
    isOver: () => viewers[0].entry.status !== "PLAYING",
    async move() {
      const [seat] = viewers[0].entry.toAct;
      const mover = viewers[seat];
      const legal = mover.entry.legalMoves.map((move) => move.notation);
      const busy = legal.filter((move) => !IDLE_MOVES.has(move));
      const choices = busy.length ? busy : legal;
      const variables = { id, move: choices[Math.floor(Math.random() * choices.length)], version: version++ };
      const answer = overHttp ? post("/graphql", { query: PLAY, variables }, tokens[seat]) : mover.send(PLAY, variables);
      await Promise.all(viewers.map((viewer) => viewer.reach(version)));
      if (overHttp && (await answer).data.play.version !== version) throw new Error(JSON.stringify(await answer));
    },
    close: async () => viewers.forEach((viewer) => viewer.socket.close()),
  };
};
