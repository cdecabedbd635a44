// One match on boardgame.io, as the load plays it.

const { io } = require("socket.io-client");

const next = (socket, event) => new Promise((resolve) => socket.once(event, (_, data) => resolve(data)));

module.exports = async function open({ url, post }) {
  const { matchID } = await post("/games/duel/create", { numPlayers: 2 });
  const seats = [];
  // Both join before either connects: a connection's write can overwrite a join made at the same moment.
  for (const id of ["0", "1"]) {
    seats.push({ id, key: (await post(`/games/duel/${matchID}/join`, { playerID: id, playerName: id })).playerCredentials });
  }
  for (const seat of seats) {
    seat.socket = io(`${url}/duel`, { transports: ["websocket"], forceNew: true });
    const synced = next(seat.socket, "sync");
    seat.socket.emit("sync", matchID, seat.id, seat.key, 2);
    seat.state = (await synced).state;
  }
  return {
    isOver: () => Boolean(seats[0].state.ctx.gameover),
    async move() {
      const { id, key, socket, state } = seats[seats[0].state.ctx.currentPlayer];
      const args = state.G.sides[id].hand.slice(0, 1);
      const updates = seats.map(async (seat) => (seat.state = await next(seat.socket, "update")));
      const payload = { type: args.length ? "play" : "draw", args, playerID: id, credentials: key };
      socket.emit("update", { type: "MAKE_MOVE", payload }, state._stateID, matchID, id);
      await Promise.all(updates);
    },
    close: async () => seats.forEach((seat) => seat.socket.close()),
  };
};
