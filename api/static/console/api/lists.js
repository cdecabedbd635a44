// Live lists of matches, and what each waits for this player to do.

import { t } from "../language.js";
import { store } from "../store.js";
import { noteServerTime } from "../time.js";
import { isMe, player } from "./player.js";
import { follow, query } from "./socket.js";

export const FIXTURE = "fixture { tournamentId tournamentName round table endsAt }";
export const SUMMARY = `id status label private version moves toAct deadline updatedAt rematchOf game { id name } arbiter { id } scribe { id } invited { id }
  seats { number name isBot botLevel conceded accepted absent player { id name } reservedFor { id name } } outcome { winners reason }
  dispute { status raisedBy reason asked agreed } ${FIXTURE}`;
const NOTHING_YET = { matches: [], error: null };

export const seatOf = (match) => match.seats.find((seat) => isMe(seat.player));
/** The players who have yet to take the seats that are reserved for them. */
export const awaitedIn = ({ status, seats }) => (status === "OPEN" ? seats.flatMap((seat) => (!seat.player && seat.reservedFor) || []) : []);
export const keepsMySeat = (match) => awaitedIn(match).some(isMe);

/** Calls `onChange({matches, error})`, newest first, as `lobby` or `myMatches` changes. Gives a function that stops it. */
export function followList(name, onChange) {
  let byId;
  const tell = (error = null) => onChange({ error, matches: [...byId.values()].sort((a, b) => b.updatedAt.localeCompare(a.updatedAt)) });
  // Each connection starts with the whole list, and says nothing of the matches that left it meanwhile.
  function afresh() {
    byId = new Map();
    tell();
    return {};
  }
  function hear({ match }) {
    if (byId.get(match.id)?.version > match.version) return;
    byId.set(match.id, match);
    tell();
  }
  return follow(`subscription { match: ${name} { ${SUMMARY} } }`, afresh, hear, tell);
}

/** The player's own matches. Every page follows them, for the tab's title. */
export const myMatches = store(NOTHING_YET);

export function followMyMatches() {
  myMatches.set(NOTHING_YET);
  query("{ now }").then(({ now }) => noteServerTime(now), () => {});
  return player.get() ? followList("myMatches", myMatches.set) : undefined;
}

/** What a match waits for this player to do, in words; or null. */
export function dutyIn({ status, toAct, arbiter, dispute, seats, invited }) {
  const seat = seatOf({ seats });
  if (status === "DISPUTED" && dispute?.status === "REFERRED") return isMe(arbiter) ? t("Your ruling") : null;
  if (keepsMySeat({ status, seats })) return t("Take your seat");
  if (status === "OPEN" && !seat && invited.some(isMe)) return t("You are invited");
  if (!seat || seat.absent) return null;
  if (status === "DISPUTED") return dispute?.asked.includes(seat.number) && !dispute.agreed.includes(seat.number) ? t("Your answer") : null;
  if (status === "PLAYING") return toAct.includes(seat.number) && !seat.conceded ? t("Your turn") : null;
  return status === "FINISHED" && !seat.accepted ? t("Review the result") : null;
}
