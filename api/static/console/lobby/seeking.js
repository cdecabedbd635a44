// Finding an opponent. The seek lasts on every page, since each follows `myMatches`, and its match comes that way too.

import { mutate } from "../api/commands.js";
import { keepsMySeat, myMatches } from "../api/lists.js";
import { player } from "../api/player.js";
import { connection } from "../api/socket.js";
import { t, tn } from "../language.js";
import { clockTerm } from "../match/terms.js";
import { go, link } from "../route.js";
import { useStore } from "../store.js";
import { countdown, useSecondsSince } from "../time.js";
import { ActionButton, submitting, useAction } from "../ui/actions.js";
import { Problem, useQuery } from "../ui/states.js";
import { html, useEffect, useRef, useState } from "../view.js";
import { ClockField, GameField, numbers } from "./fields.js";

const MY_SEEK = "{ mySeek { game seats secondsPerMove since matchId } }";
const DONE = "... on Done { ok }";

function SeekForm({ games, action, onSeek }) {
  const [game, setGame] = useState(games[0]);
  const seek = ({ seats, clock }) => onSeek({ game: game.id, seats: Number(seats), secondsPerMove: Number(clock) || null });
  return html`<form class="row end" onSubmit=${submitting(action, seek)}>
    <${GameField} games=${games} game=${game} onChange=${setGame} />
    <label class="field">${t("Seats")} <select name="seats" key=${game.id}>${numbers(Math.max(game.minSeats, 2), game.maxSeats)}</select></label>
    <${ClockField} />
    <button class="primary" disabled=${action.busy}>${t("Find an opponent")}</button>
  </form>`;
}

function Waiting({ seek, games, action, onCancel }) {
  const wish = [games.find(({ id }) => id === seek.game)?.name, tn(seek.seats, "{count} player", "{count} players"), clockTerm(seek.secondsPerMove)];
  return html`<div class="row waiting">
    <p role="status"><strong>${t("Looking for an opponent…")}</strong> ${wish.join(" · ")}</p>
    <span class="badge clock" role="timer">${countdown(useSecondsSince(seek.since))}</span>
    <${ActionButton} action=${action} work=${onCancel}>${t("Stop looking")}<//>
  </div>`;
}

function Seeking({ games }) {
  const [action, [changes, setChanges], isExpected] = [useAction(), useState(0), useRef(false)];
  const reserved = useStore(myMatches).matches.filter(keepsMySeat).map(({ id }) => id);
  const { data, error } = useQuery(MY_SEEK, {}, `${changes} ${useStore(connection)} ${reserved}`);
  const seek = data?.mySeek;
  // A seek names its match a moment before that exists.
  const found = reserved.find((id) => id === seek?.matchId);
  if (seek && !seek.matchId) isExpected.current = true;
  // Whoever comes back to the lobby from that match is not sent there again.
  useEffect(() => void (found && isExpected.current && go("match", found)), [found]);
  const send = (name, given) => mutate(name, given, DONE).finally(() => setChanges((count) => count + 1));
  function begin(wish) {
    isExpected.current = true;
    return send("seekMatch", wish);
  }
  let body = html`<${SeekForm} games=${games} action=${action} onSeek=${begin} />`;
  if (found) body = html`<div class="row waiting"><p><strong>${t("An opponent is found.")}</strong></p><a class="button primary" href=${link("match", found)}>${t("Take your seat")}</a></div>`;
  else if (seek) body = html`<${Waiting} seek=${seek} games=${games} action=${action} onCancel=${() => send("cancelSeek", {})} />`;
  return html`${body}<${Problem} error=${action.error ?? error} />`;
}

export function FindOpponent({ games }) {
  return html`<section class="panel stack seeking" aria-label=${t("Play against a person")}>
    <h2>${t("Play against a person")}</h2>
    ${player.get() ? html`<${Seeking} games=${games} />` : html`<p class="muted">${t("Pick a name above to be paired with someone.")}</p>`}
    <small>${t("You meet whoever asks for the same and is closest in rating. Keep this site open while you wait.")}</small>
  </section>`;
}
