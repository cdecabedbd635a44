// boardgame.io serving a game of Duel's size: two decks of 40, hidden hands, two actions a turn.
// node peer-server.js [POSTGRES_URL]. With no URL it stores nothing. It prints the port that it listens on.

const { INVALID_MOVE } = require("boardgame.io/core");
const { Origins, Server } = require("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres");

const CARDS = Array.from({ length: 40 }, (_, index) => (index < 20 ? `lesson_${index % 3}` : `creature_${index % 8}`));

function dealt(random) {
  const deck = random.Shuffle(CARDS);
  return { hand: deck.splice(0, 7), deck, lessons: [], creatures: [], discard: [] };
}

function drawCard(side) {
  side.hand.push(...side.deck.splice(0, 1));
}

function play({ G, playerID }, card) {
  const side = G.sides[playerID];
  if (!side.hand.includes(card)) return INVALID_MOVE;
  side.hand.splice(side.hand.indexOf(card), 1);
  side[card.startsWith("lesson") ? "lessons" : "creatures"].push(card);
}

const duel = {
  name: "duel",
  setup: ({ random }) => ({ sides: [dealt(random), dealt(random)] }),
  playerView: ({ G, playerID }) => ({
    sides: G.sides.map((side, seat) => ({ ...side, deck: side.deck.length, hand: String(seat) === playerID ? side.hand : side.hand.length })),
  }),
  turn: {
    minMoves: 2,
    maxMoves: 2,
    onBegin({ G, ctx }) {
      const [active, opponent] = [G.sides[ctx.currentPlayer], G.sides[1 - ctx.currentPlayer]];
      drawCard(active);
      if (active.creatures.length) opponent.discard.push(...opponent.deck.splice(0, 1));
    },
  },
  moves: {
    play: { client: false, move: play },
    draw: { client: false, move: ({ G, playerID }) => drawCard(G.sides[playerID]) },
  },
  endIf({ G }) {
    const loser = G.sides.findIndex((side) => !side.deck.length);
    return loser < 0 ? undefined : { winner: String(1 - loser) };
  },
};

const db = process.argv[2] && new PostgresStore(process.argv[2], { logging: false, pool: { max: 10 } });
Server({ games: [duel], db, origins: [Origins.LOCALHOST] })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(`port ${appServer.address().port}`));
