// Live lists of matches, and what each waits for this player to do.

import { t } from "../language.js";
import { store } from "../store.js";
import { noteServerTime } from "../time.js";
import { player } from "./player.js";
import { follow, query } from "./socket.js";

export const SUMMARY = `id status label private version moves toAct deadline updatedAt game { id name } arbiter { id } scribe { id }
  seats { number name isBot botLevel conceded accepted player { id name } } outcome { winners reason }`;
const LAST_DISPUTE = "query ($id: ID!) { match(id: $id) { disputes { status asked agreed } } }";
const NOTHING_YET = { matches: [], error: null };

export const seatOf = (match) => match.seats.find((seat) => seat.player && seat.player.id === player.get()?.id);

/** Calls `onChange({matches, error})`, newest first, as `lobby` or `myMatches` changes. Gives a function that stops it. */
export function followList(name, onChange, complete = async (summary) => summary) {
  let byId;
  const tell = (error = null) => onChange({ error, matches: [...byId.values()].sort((a, b) => b.updatedAt.localeCompare(a.updatedAt)) });
  // Each connection starts with the whole list, and says nothing of the matches that left it meanwhile.
  function afresh() {
    byId = new Map();
    tell();
    return {};
  }
  async function hear({ match }) {
    const completed = await complete(match);
    if (byId.get(match.id)?.version > match.version) return;
    byId.set(match.id, completed);
    tell();
  }
  return follow(`subscription { match: ${name} { ${SUMMARY} } }`, afresh, hear, tell);
}

/** The player's own matches. Every page follows them, for the tab's title. */
export const myMatches = store(NOTHING_YET);

export function followMyMatches() {
  myMatches.set(NOTHING_YET);
  query("{ now }").then(({ now }) => noteServerTime(now), () => {});
  return player.get() ? followList("myMatches", myMatches.set, withDispute) : undefined;
}

/** A summary does not say whom a dispute waits for, so this asks. */
async function withDispute(summary) {
  if (summary.status !== "DISPUTED") return summary;
  const found = await query(LAST_DISPUTE, { id: summary.id }).catch(() => null);
  return { ...summary, dispute: found?.match?.disputes.at(-1) };
}

/** What a match waits for this player to do, in words; or null. */
export function dutyIn({ status, toAct, arbiter, dispute, seats }) {
  const seat = seatOf({ seats });
  if (status === "DISPUTED" && dispute?.status === "REFERRED") return arbiter && arbiter.id === player.get()?.id ? t("Your ruling") : null;
  if (!seat) return null;
  if (status === "DISPUTED") return dispute?.asked.includes(seat.number) && !dispute.agreed.includes(seat.number) ? t("Your answer") : null;
  if (status === "PLAYING") return toAct.includes(seat.number) && !seat.conceded ? t("Your turn") : null;
  return status === "FINISHED" && !seat.accepted ? t("Review the result") : null;
}
