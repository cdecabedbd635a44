// A card for each game, from which one click starts a match with bots.

import { NameDialog } from "../account/naming.js";
import { player } from "../api/player.js";
import { t, tn } from "../language.js";
import { link } from "../route.js";
import { store, useStore } from "../store.js";
import { useAction } from "../ui/actions.js";
import { Icon } from "../ui/icons.js";
import { Problem } from "../ui/states.js";
import { html, useEffect } from "../view.js";
import { BotLevelField } from "./bot-level.js";
import { openMatch } from "./opening.js";

const COVERS = new Map([
  ["battle", { icon: "swords", tint: "blue", blurb: () => t("Spend gold on an army, hold your lines and bring down the other general.") }],
  ["dede", { icon: "die", tint: "green", blurb: () => t("Race from the dragon's tail to its jaw, and fight for the better dice.") }],
  ["dragons", { icon: "dragon", tint: "orange", blurb: () => t("Gather elements, raise dragons and hire heroes for the most points.") }],
  ["duel", { icon: "wand", tint: "violet", blurb: () => t("Play lessons, creatures and spells until the other wizard's deck is empty.") }],
]);
const PLAIN_COVER = { icon: "card", tint: "teal", blurb: () => t("A game installed on this server.") };

/** `{gameId, isWatching}` once a button is clicked. It lives out here because the page starts afresh when a newcomer takes a name. */
const wish = store(null);

function startWithBots({ id, minSeats }, isWatching) {
  // Only we may join, so that nobody takes a seat before the bots do.
  const input = { game: id, seats: minSeats, players: [player.get().id] };
  return openMatch(input, isWatching ? { seat: null, bots: minSeats } : { seat: {}, bots: minSeats - 1 });
}

function playerCount({ minSeats, maxSeats }) {
  return minSeats === maxSeats ? tn(minSeats, "{count} player", "{count} players") : t("{fewest} to {most} players", { fewest: minSeats, most: maxSeats });
}

function GameCard({ game }) {
  const action = useAction();
  const { blurb, icon, tint } = COVERS.get(game.id) ?? PLAIN_COVER;
  const start = (isWatching) => (player.get() ? action.run(() => startWithBots(game, isWatching)) : wish.set({ gameId: game.id, isWatching }));
  useEffect(() => {
    const wished = wish.get();
    if (wished?.gameId !== game.id || !player.get()) return;
    wish.set(null);
    start(wished.isWatching);
  }, []);
  return html`<li class="panel game-card" data-tint=${tint} data-game=${game.id}>
    <${Icon} name=${icon} />
    <div>
      <h2>${game.name}</h2>
      <small><span role="status">${action.busy ? t("Setting the table…") : playerCount(game)}</span> · <a href=${link("guide", game.id)}>${t("How to play")}</a></small>
    </div>
    <p class="muted">${blurb()}</p>
    <div class="row">
      <button class="primary" disabled=${action.busy} onClick=${() => start(false)}>${t("Play against a bot")}</button>
      <button disabled=${action.busy} onClick=${() => start(true)}>${t("Watch bots")}</button>
      <a class="button" href=${link("table", game.id)}>${t("Referee a real table")}</a>
    </div>
    <${Problem} error=${action.error} />
  </li>`;
}

export function GameCards({ games }) {
  const wished = useStore(wish);
  // A newcomer who leaves without a name has changed their mind.
  useEffect(() => () => player.get() || wish.set(null), []);
  return html`
    <${BotLevelField} />
    <ul class="plain game-cards" aria-label=${t("Games")}>${games.map((game) => html`<${GameCard} key=${game.id} game=${game} />`)}</ul>
    ${wished && !player.get() && html`<${NameDialog} onCancel=${() => wish.set(null)} />`}
  `;
}
