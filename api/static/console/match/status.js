// Whose turn it is, the clock, what just happened, and the commands that are not moves.

import { html, useEffect, useState } from "../view.js";
import { listed, seatName, titled } from "../words.js";
import { details, headline, result } from "./telling.js";

const MOST_HAPPENINGS = 6;

function Clock({ deadline, offset, label }) {
  const [, tick] = useState();
  useEffect(() => {
    const timer = setInterval(() => tick({}), 500);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(Math.ceil((Date.parse(deadline) - Date.now() - offset) / 1000), 0);
  const text = left >= 7200 ? `${Math.floor(left / 3600)} hours` : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  return html`<span class="badge clock ${left < 10 ? "urgent" : ""}" role="timer">${label} ${text}</span>`;
}

function standing(match, entry, isLive) {
  if (entry.status === "DISPUTED") return "Frozen by a dispute";
  if (entry.outcome) return result(entry.outcome, match.seats);
  if (!entry.toAct.length) return "Waiting for players";
  if (isLive && entry.toAct.includes(match.mySeat) && !match.seats[match.mySeat].conceded) return "Your turn";
  return `${listed(entry.toAct.map((seat) => seatName(match.seats[seat])))} to act`;
}

export function Status({ match, entry, isLive, isUndone, show, children }) {
  const text = standing(match, entry, isLive);
  const clockLabel = { PLAYING: "Time left", DISPUTED: "To answer", FINISHED: "Seals in" }[entry.status];
  return html`<section class="panel row status ${text === "Your turn" ? "mine" : ""}" aria-label="Status">
    <strong role="status"><bdi>${text}</bdi></strong>
    ${entry.status === "PLAYING" && html`<span class="badge">${titled(entry.phase)}</span>`}
    ${entry.status === "SEALED" && html`<span class="badge">Sealed</span>`}
    ${isLive && entry.deadline && html`<${Clock} deadline=${entry.deadline} offset=${match.clockOffset} label=${clockLabel} />`}
    ${!isLive && html`<span class="badge">Version ${entry.version}${isUndone ? ", later undone" : ""}</span>`}
    <span class="grow" />
    ${isLive ? children : html`<button onClick=${() => show(null)}>Back to the latest</button>`}
  </section>`;
}

export function Actions({ match, latest, action, send }) {
  const [resigning, setResigning] = useState(false);
  const seat = match.seats[match.mySeat];
  const button = (text, name, given, style) =>
    html`<button class=${style} disabled=${action.busy} onClick=${() => action.run(() => send(name, given))}>${text}</button>`;
  if (!seat) return null;
  if (latest.status === "FINISHED") {
    return seat.accepted ? html`<span>Waiting for the others to accept.</span>` : button("Accept the result", "acceptResult", {}, "primary");
  }
  if (latest.status !== "PLAYING" || seat.conceded) return null;
  if (resigning) {
    return html`${button("Yes, resign", "resign", {}, "danger")} <button onClick=${() => setResigning(false)}>Play on</button>`;
  }
  return html`${button("Undo", "undo", { expectedVersion: latest.version })}
    <button onClick=${() => setResigning(true)}>Resign</button>`;
}

/** All since the viewer's own last move, so that a bot's whole turn can be read; in a replay, one entry. */
export function Happenings({ entries, version, match }) {
  let from = version - 1;
  const isMine = (entry) => entry.kind === "MOVED" && entry.seat === match.mySeat;
  if (match.mySeat !== null && version === entries.length) {
    while (from > 0 && entries[from].kind === "MOVED" && !isMine(entries[from]) && entries[from - 1].kind === "MOVED") from--;
  }
  const lines = entries.slice(from, version).flatMap((entry) => {
    const told = details(entry, match.seats);
    return told.length ? told : [`${headline(entry, match.seats)}.`];
  });
  return html`<p class="happenings" aria-live="polite" aria-label="What just happened">
    ${lines.length > MOST_HAPPENINGS && "… "}${lines.slice(-MOST_HAPPENINGS).map((line) => html`<bdi>${line}</bdi>${" "}`)}
  </p>`;
}
