// One match, kept up to date: its stored log first, and then its live feed.

import { WHOLE_GAME, indexed } from "../api/games.js";
import { FIXTURE } from "../api/lists.js";
import { ApiError, follow, query } from "../api/socket.js";
import { keepReceipt } from "../evidence/receipts.js";
import { t } from "../language.js";
import { noteServerTime } from "../time.js";
import { useEffect, useState } from "../view.js";
import { viewAfter } from "./tables.js";

const PAGE = 250;
const MS_BEFORE_READING_AFRESH = 250;
const PIECE = "kind tag marks";
const WORDS = "{ text seat kind tag square }";
export const DECISION = `question promptPhrases ${WORDS} legalMoves { notation phrases ${WORDS} } blockedMoves { notation phrases ${WORDS} }`;
const ENTRY = `version kind seat actor { id name } note status phase toAct pending deadline rewoundTo insteadOf isAnswer receipt
  phrases ${WORDS} facts { name phrases ${WORDS} data } outcome { winners ranks scores reason } view { figures }
  disputeState { disputeId status raisedBy rewindTo reason chance asked agreed objected verdict note ruledBy { id name } }
  changes { zone counter seat value added { ${PIECE} } removed { ${PIECE} } }`;
const MATCH = `id version status origin label private invite rated whyUnrated mySeat rulesVersion secondsPerMove commitment options fork { matchId version }
  seats { number name isBot botLevel conceded accepted absent publicKey player { id name } reservedFor { id name } } rematchOf forADraw timeCalled ${FIXTURE}
  invited { id name } declined { id name } creator { id name } arbiter { id name } scribe { id name }`;

/** After a fail-over or a restore, the server may lack entries that this page holds. */
const wentBack = () => new ApiError("the log went back", "STALE_VERSION");

async function readMatch(id, invite, selection, declared = "", variables = {}) {
  const { match, now } = await query(
    `query ($id: ID!, $invite: String ${declared}) { match(id: $id, invite: $invite) { ${selection} } now }`,
    { id, invite, ...variables },
  );
  if (!match) throw new ApiError(t("There is no such match, or it is private and this link lacks its invite code."), "NOT_FOUND");
  noteServerTime(now);
  return match;
}

/** @returns {Decision} */
export function decisionIn({ question, promptPhrases, legalMoves, blockedMoves }) {
  const parsed = (move) => ({ ...move, action: move.notation.split(" ")[0], args: move.notation.split(" ").slice(1) });
  return { question, prompt: promptPhrases, moves: legalMoves.map(parsed), blocked: blockedMoves.map(parsed) };
}

/** Whose cards a link may show: anyone's once the match is sealed, and until then only the viewer's own. @param {Match} match */
export function eyesAllowed(match, { seat, open }) {
  if (match.status !== "SEALED") return { seat: undefined, open: false };
  return { seat: seat < match.seats.length ? seat : undefined, open };
}

/** @returns {Promise<Held>} */
async function load(id, invite, eyes) {
  const { game, start, present, ...match } = await readMatch(
    id,
    invite,
    `${MATCH} signedReceipt game { ${WHOLE_GAME} } present: view { ${DECISION} }
    start: view(version: 1) { zones { name seat size pieces { ${PIECE} } } counters { name seat value } }`,
  );
  const [entries, views] = [[], []];
  while (entries.length < match.version) {
    const { log } = await readMatch(
      id,
      invite,
      `log(after: $after, first: ${PAGE}, seat: $seat, open: $open) { ${ENTRY} }`,
      ", $after: Int, $seat: Int, $open: Boolean",
      { after: entries.length, ...eyesAllowed(match, eyes) },
    );
    if (!log.length) throw wentBack();
    for (const entry of log.filter((each) => each.version <= match.version)) {
      entries.push(entry);
      views.push(viewAfter(views, entry, start));
    }
  }
  return { match, game: indexed(game), entries, views, decision: decisionIn(present) };
}

/** While a dispute is referred to them the arbiter sees hands, so the log that they hold must be read again. */
const changesSight = (entry, previous) => [entry, previous].some((each) => each.disputeState?.status === "REFERRED");

/** Empty while it loads. @returns {Partial<Held> & {error?: Error}} */
export function useMatch(id, invite, eyes) {
  const [state, setState] = useState({});
  const [reading, setReading] = useState(0);
  useEffect(() => {
    let [held, stop, isWanted] = [null, () => {}, true];
    const update = (changes) => isWanted && setState((held = { ...held, ...changes }));
    const readAfresh = () => isWanted && setReading((count) => count + 1);

    function fail(error) {
      // Once the match is loaded, the only input that can be at fault is the version to resume after.
      const isAhead = error.code === "STALE_VERSION" || (error.code === "INVALID_INPUT" && held?.match);
      if (!isAhead) return update({ error });
      stop();
      setTimeout(readAfresh, MS_BEFORE_READING_AFRESH);
    }

    function hear({ matchLog: entry }) {
      const known = held.entries[entry.version - 1];
      if (known) return known.receipt === entry.receipt || fail(wentBack());
      keepReceipt(id, [...held.entries, entry], entry.signedReceipt);
      const opensEyes = entry.kind === "SEALED" && (eyes.open || eyes.seat !== undefined);
      if (opensEyes || (held.match.mySeat === null && changesSight(entry, held.entries.at(-1)))) readAfresh();
      const match = entry.match.version >= held.match.version ? entry.match : held.match;
      update({ match, entries: [...held.entries, entry], views: [...held.views, viewAfter(held.views, entry)], decision: decisionIn(entry.view) });
    }

    /** The last entry comes again, and its receipt shows whether the log is still the one that is held. If just that one is lost, nothing comes. */
    function resuming() {
      const { length } = held.entries;
      readMatch(id, invite, "version").then(({ version }) => version < length && fail(wentBack()), fail);
      return { id, invite, after: length - 1 };
    }

    load(id, invite, eyes).then((loaded) => {
      if (!isWanted) return;
      keepReceipt(id, loaded.entries, loaded.match.signedReceipt);
      update(loaded);
      stop = follow(
        `subscription ($id: ID!, $after: Int, $invite: String) {
          matchLog(matchId: $id, after: $after, invite: $invite) { ${ENTRY} signedReceipt view { ${DECISION} } match { ${MATCH} } }
        }`,
        resuming,
        hear,
        fail,
      );
    }, fail);
    return () => {
      isWanted = false;
      stop();
    };
  }, [id, invite, eyes.seat, eyes.open, reading]);
  return state;
}
