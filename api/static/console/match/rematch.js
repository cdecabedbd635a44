// The same players again. Whoever asks first takes their seat, and the others see that it waits.

import { command } from "../api/commands.js";
import { keepsMySeat, myMatches, seatOf } from "../api/lists.js";
import { query } from "../api/socket.js";
import { t } from "../language.js";
import { seatOptionsIn, takeSeat } from "../lobby/opening.js";
import { go, link } from "../route.js";
import { useStore } from "../store.js";
import { ActionButton } from "../ui/actions.js";
import { html } from "../view.js";

const SEATS = "query ($id: ID!) { match(id: $id) { status seats { player { id } reservedFor { id } } } }";

/** Every caller gets the same match, which may have been declined or played since. */
async function askFor(earlier) {
  const { matchId } = await command("rematch", { matchId: earlier });
  const { match } = await query(SEATS, { id: matchId });
  if (match && keepsMySeat(match)) await takeSeat(matchId, seatOptionsIn(earlier));
  go("match", matchId);
}

export function Rematch({ page: { match, action, latest } }) {
  const next = useStore(myMatches).matches.find(({ rematchOf }) => rematchOf === match.id);
  const asker = next?.seats.find(({ player }) => player)?.player;
  if (next && !action.busy) {
    if (next.outcome?.reason === "void") return html`<span class="muted">${t("The rematch was called off.")}</span>`;
    if (seatOf(next)) return html`<a class="button" href=${link("match", next.id)}>${t("Go to the rematch")}</a>`;
    if (asker) return html`<a class="button primary" href=${link("match", next.id)}><bdi>${t("{name} offers a rematch", { name: asker.name })}</bdi></a>`;
  }
  const look = latest.status === "SEALED" && !match.fixture ? "primary" : "";
  return html`<${ActionButton} class=${look} action=${action} work=${() => askFor(match.id)}>${t("Rematch")}<//>`;
}
