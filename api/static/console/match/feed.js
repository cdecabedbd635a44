// One match, kept up to date: its stored log first, and then its live feed.

import { ApiError, follow, query } from "../api.js";
import { useEffect, useState } from "../view.js";
import { keepReceipt } from "./receipts.js";
import { viewAfter } from "./tables.js";

const PAGE = 1000;
const MS_BEFORE_READING_AFRESH = 250;
const PIECE = "kind tag marks";
const WORDS = "{ text seat }";
const MOVES = `legalMoves { notation action args phrases ${WORDS} }`;
const ASKED = `promptPhrases ${WORDS} blockedMoves { notation phrases ${WORDS} }`;
const DISPUTE = "id status raisedBy rewindTo reason chance asked agreed objected verdict note ruledBy { name }";
const ENTRY = `version kind at seat move note status phase toAct pending deadline rewoundTo receipt
  phrases ${WORDS} facts { name phrases ${WORDS} data } dispute { ${DISPUTE} } outcome { winners ranks scores reason }
  changes { zone counter seat value added { ${PIECE} } removed { ${PIECE} } }`;
const MATCH = `id version status label private invite rated mySeat secondsPerMove commitment
  seats { number isBot conceded accepted player { id name } } arbiter { id name } disputes { ${DISPUTE} }`;
const GAME = `id name seatOptionsSchema catalogue { kind name text traits } board { key kind x y exits traits }`;

/** They come whole with every entry, so they are read only where a layout shows them. */
const figuresOf = (game) => (game.id === "battle" ? "view { figures }" : "");

/** After a fail-over or a restore, the server may lack entries that this page holds. */
const wentBack = () => new ApiError("the log went back", "STALE_VERSION");

async function readMatch(id, invite, selection, declared = "", variables = {}) {
  const { match, now } = await query(
    `query ($id: ID!, $invite: String ${declared}) { now match(id: $id, invite: $invite) { ${selection} } }`,
    { id, invite, ...variables },
  );
  if (!match) throw new ApiError("there is no such match, or it is private and this link lacks its invite code", "NOT_FOUND");
  return { ...match, clockOffset: Date.parse(now) - Date.now() };
}

async function load(id, invite, eyes) {
  const { game, start, present, ...match } = await readMatch(
    id,
    invite,
    `${MATCH} game { ${GAME} } present: view { ${MOVES} ${ASKED} }
    start: view(version: 1) { zones { name seat size pieces { ${PIECE} } } counters { name seat value } }`,
  );
  const [entries, views] = [[], []];
  const asked = match.status === "SEALED" ? eyes : {};
  while (entries.length < match.version) {
    const { log } = await readMatch(
      id,
      invite,
      `log(after: $after, first: ${PAGE}, seat: $seat, open: $open) { ${ENTRY} ${figuresOf(game)} }`,
      ", $after: Int, $seat: Int, $open: Boolean",
      { after: entries.length, ...asked },
    );
    if (!log.length) throw wentBack();
    for (const entry of log.filter((each) => each.version <= match.version)) {
      entries.push(entry);
      views.push(viewAfter(views.at(-1) ?? start, entry));
    }
  }
  const kinds = new Map(game.catalogue.map((kind) => [kind.kind, kind]));
  return { match, game: { ...game, kinds }, entries, views, moves: present.legalMoves, asked: present };
}

/** While a dispute is referred to them the arbiter sees hands, so the log that they hold must be read again. */
const changesSight = (entry, previous) => [entry, previous].some((each) => each.dispute?.status === "REFERRED");

/** `{match, game, entries, views, moves, asked}`, or `{error}`, or `{}` while it loads. `eyes` apply once it is sealed. */
export function useMatch(id, invite, eyes) {
  const [state, setState] = useState({});
  const [reading, setReading] = useState(0);
  useEffect(() => {
    let [held, stop, wanted] = [null, () => {}, true];
    const update = (changes) => wanted && setState((held = { ...held, ...changes }));
    const readAfresh = () => wanted && setReading((count) => count + 1);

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
      keepReceipt(id, entry);
      if (held.match.mySeat === null && changesSight(entry, held.entries.at(-1))) readAfresh();
      const views = [...held.views, viewAfter(held.views.at(-1), entry)];
      update({ entries: [...held.entries, entry], views, moves: entry.legalMoves, asked: entry.view });
      if (entry.kind !== "MOVED") {
        readMatch(id, invite, MATCH).then((match) => match.version >= held.match.version && update({ match }), fail);
      }
    }

    load(id, invite, eyes).then((loaded) => {
      if (!wanted) return;
      keepReceipt(id, loaded.entries.at(-1));
      update(loaded);
      stop = follow(
        `subscription ($id: ID!, $after: Int, $invite: String) {
          matchLog(matchId: $id, after: $after, invite: $invite) { ${ENTRY} ${MOVES} ${figuresOf(loaded.game)} view { ${ASKED} } }
        }`,
        // The last entry comes again, and its receipt shows whether the log is still the one that is held.
        () => ({ id, invite, after: held.entries.length - 1 }),
        hear,
        fail,
      );
    }, fail);
    return () => {
      wanted = false;
      stop();
    };
  }, [id, invite, eyes.seat, eyes.open, reading]);
  return state;
}

/** The versions that a later rewind left off the line. */
export function undoneVersions(entries) {
  const undone = new Set();
  for (const { rewoundTo, version } of entries) {
    for (let between = (rewoundTo ?? version) + 1; between < version; between++) undone.add(between);
  }
  return undone;
}
