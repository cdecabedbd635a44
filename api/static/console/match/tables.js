// The table at each version, folded from the log's changes. That is all that a replay needs.

const identity = (piece) => JSON.stringify([piece.kind, piece.tag, piece.marks]);
/** The API gives null for a piece with no marks. No layout should have to remember that. */
const withMarks = (piece) => ({ ...piece, marks: piece.marks ?? {} });

function changedZone(zone, change) {
  const pieces = [...zone.pieces];
  for (const gone of change.removed.map(withMarks)) {
    pieces.splice(pieces.findIndex((piece) => identity(piece) === identity(gone)), 1);
  }
  const byName = (a, b) => a.kind.localeCompare(b.kind) || (a.tag ?? "").localeCompare(b.tag ?? "", "en", { numeric: true });
  return { ...zone, size: change.value, pieces: [...pieces, ...change.added.map(withMarks)].sort(byName) };
}

function withFigures(zone, byTag) {
  return byTag && zone.pieces[0]?.tag ? { ...zone, pieces: zone.pieces.map((piece) => ({ ...piece, figures: byTag[piece.tag] ?? null })) } : zone;
}

/** The view after an entry: `{version, phase, toAct, pending, zones, counters}`. */
export function viewAfter(view, entry) {
  const changeTo = (kind, { name, seat }) => entry.changes.find((change) => change[kind] === name && change.seat === seat);
  return {
    version: entry.version,
    phase: entry.phase,
    toAct: entry.toAct,
    pending: entry.pending,
    zones: view.zones
      .map((zone) => (changeTo("zone", zone) ? changedZone(zone, changeTo("zone", zone)) : zone))
      .map((zone) => withFigures(zone, entry.view?.figures)),
    counters: view.counters.map((counter) => ({ ...counter, value: changeTo("counter", counter)?.value ?? counter.value })),
  };
}
