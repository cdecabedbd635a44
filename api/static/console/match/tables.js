// The table at each version, folded from the log's changes. That is all that a replay needs.

const CONCESSIONS = ["RESIGNED", "TIMED_OUT", "CLOSED", "ABSENT"];

const identity = (piece) => JSON.stringify([piece.kind, piece.tag, piece.marks]);
/** The API gives null for a piece with no marks. No layout should have to remember that. */
const withMarks = (piece) => ({ ...piece, marks: piece.marks ?? {} });
/** Pieces in play stay in the order of their arrival, so that none jumps about. */
const inOrder = (a, b) => (a.tag ?? a.kind).localeCompare(b.tag ?? b.kind, "en", { numeric: true });

function changedZone(zone, change) {
  const pieces = [...zone.pieces];
  for (const gone of change.removed.map(withMarks)) {
    pieces.splice(pieces.findIndex((piece) => identity(piece) === identity(gone)), 1);
  }
  return { ...zone, size: change.value, pieces: [...pieces, ...change.added.map(withMarks)].sort(inOrder) };
}

function withFigures(zone, byTag) {
  return zone.pieces[0]?.tag ? { ...zone, pieces: zone.pieces.map((piece) => ({ ...piece, figures: byTag[piece.tag] ?? null })) } : zone;
}

function concededAfter(views, { kind, seat, rewoundTo }) {
  const before = views.at(rewoundTo === null ? -1 : rewoundTo - 1)?.conceded ?? [];
  return CONCESSIONS.includes(kind) && seat !== null && !before.includes(seat) ? [...before, seat] : before;
}

/** The view after the next entry. `start` is the table before any. @param {View[]} views @param {Entry} entry @returns {View} */
export function viewAfter(views, entry, start) {
  const { zones, counters } = views.at(-1) ?? start;
  const changeTo = (kind, { name, seat }) => entry.changes.find((change) => change[kind] === name && change.seat === seat);
  return {
    version: entry.version,
    phase: entry.phase,
    toAct: entry.toAct,
    pending: entry.pending,
    conceded: concededAfter(views, entry),
    zones: zones.map((zone) => withFigures(changeTo("zone", zone) ? changedZone(zone, changeTo("zone", zone)) : zone, entry.view.figures)),
    counters: counters.map((counter) => ({ ...counter, value: changeTo("counter", counter)?.value ?? counter.value })),
  };
}

/** The versions that a later rewind left off the line. @param {Entry[]} entries */
export function undoneVersions(entries) {
  const undone = new Set();
  for (const { rewoundTo, version } of entries) {
    for (let between = (rewoundTo ?? version) + 1; between < version; between++) undone.add(between);
  }
  return undone;
}
