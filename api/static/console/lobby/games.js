// A card for each game, from which one click starts a match with bots.

import { command, player, randomHex } from "../api.js";
import { go } from "../route.js";
import { store, useStore } from "../store.js";
import { html, useEffect } from "../view.js";
import { Problem, useAction } from "../widgets.js";
import { NameDialog } from "./naming.js";

/** `emblem` is a path in a box of 24 by 24. */
const COVERS = {
  battle: {
    blurb: "Spend gold on an army, hold your lines and bring down the other general.",
    emblem: "M12 2l8 3v7c0 5-4 8-8 10-4-2-8-5-8-10V5zM8 11l4-3 4 3M8 15l4-3 4 3",
  },
  dede: {
    blurb: "Race from the dragon's tail to its jaw, and fight for the better dice.",
    emblem: "M6 3h12l3 3v12l-3 3H6l-3-3V6zM8 8h.1M16 8h.1M12 12h.1M8 16h.1M16 16h.1",
  },
  dragons: {
    blurb: "Gather elements, raise dragons and hire heroes for the most points.",
    emblem: "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 3-6 0 2 1 3 2 3 1-3 0-6 2-10z",
  },
  duel: {
    blurb: "Play lessons, creatures and spells until the other wizard's deck is empty.",
    emblem: "M3 21l9-9M16 2l1.6 4.4L22 8l-4.4 1.6L16 14l-1.6-4.4L10 8l4.4-1.6zM6 4v4M4 6h4",
  },
};
const PLAIN_COVER = { blurb: "A game installed on this server.", emblem: "M6 3h12v18H6zM12 8l3 4-3 4-3-4z" };

/** `{gameId, watching}` once a button is clicked. It lives out here because the page starts afresh when a newcomer takes a name. */
const wish = store(null);

async function startWithBots(game, watching) {
  // Only we may join, so that nobody takes a seat before the bots do.
  const { matchId } = await command("createMatch", { input: { game: game.id, seats: game.minSeats, players: [player.get().id] } });
  if (!watching) await command("joinMatch", { matchId, entropy: randomHex() });
  for (let seat = watching ? 0 : 1; seat < game.minSeats; seat++) await command("addBot", { matchId });
  // Bots finish at once, so watching them is a replay from the start.
  go("match", matchId, watching ? { v: 1, autoplay: 1 } : {});
}

function GameCard({ game }) {
  const action = useAction();
  const wished = useStore(wish);
  const { blurb, emblem } = COVERS[game.id] ?? PLAIN_COVER;
  const start = (watching) => (player.get() ? action.run(() => startWithBots(game, watching)) : wish.set({ gameId: game.id, watching }));
  useEffect(() => {
    if (wished?.gameId !== game.id || !player.get()) return;
    wish.set(null);
    start(wished.watching);
  }, []);
  return html`<li class="panel game-card" data-cover=${game.id}>
    <svg viewBox="-6 -6 36 36" aria-hidden="true"><path d=${emblem} /></svg>
    <div>
      <h2>${game.name}</h2>
      <small role="status">${action.busy ? "Setting the table…" : `${[...new Set([game.minSeats, game.maxSeats])].join(" to ")} players`}</small>
    </div>
    <p class="muted">${blurb}</p>
    <div class="row">
      <button class="primary" disabled=${action.busy} onClick=${() => start(false)}>Play against a bot</button>
      <button disabled=${action.busy} onClick=${() => start(true)}>Watch bots</button>
    </div>
    <${Problem} error=${action.error} />
  </li>`;
}

export function GameCards({ games }) {
  const wished = useStore(wish);
  // A newcomer who leaves without a name has changed their mind.
  useEffect(() => () => player.get() || wish.set(null), []);
  return html`
    <ul class="game-cards" aria-label="Games">${games.map((game) => html`<${GameCard} key=${game.id} game=${game} />`)}</ul>
    ${wished && !player.get() && html`<${NameDialog} onCancel=${() => wish.set(null)} />`}
  `;
}
