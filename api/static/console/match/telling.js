// An entry of the log, in words.

import { listed, seatName, spoken, titled } from "../words.js";

const DISPUTE_NEWS = {
  OPEN: ({ agreed, rewindTo }) => (agreed.length ? "The dispute gains a consent" : `A dispute asks for version ${rewindTo}`),
  REFERRED: () => "The dispute goes to the arbiter",
  UPHELD: () => "The dispute is upheld",
  DISMISSED: () => "The dispute is dismissed",
  WITHDRAWN: () => "The dispute is withdrawn",
};

const HEADLINES = {
  CREATED: () => "The match is created",
  JOINED: (entry) => `Seat ${entry.seat + 1} is taken`,
  LEFT: (entry) => `Seat ${entry.seat + 1} is left`,
  STARTED: () => "Play starts",
  RESIGNED: (_, who) => `${who} resigns`,
  TIMED_OUT: (_, who) => `${who} runs out of time`,
  CLOSED: (_, who) => (who ? `${who} forfeits` : "The match is voided"),
  DISPUTE: ({ dispute }) => DISPUTE_NEWS[dispute.status](dispute),
  REWOUND: (entry, who) => `${who ? `${who} undoes a move` : "Rewind"}: back to version ${entry.rewoundTo}`,
  RESULT_ACCEPTED: (_, who) => `${who} accepts the result`,
  SEALED: () => "The match is sealed",
};

export function headline(entry, seats) {
  if (entry.kind === "MOVED") return spoken(entry.phrases, seats).replace(/\.$/, "");
  return HEADLINES[entry.kind]?.(entry, entry.seat === null ? null : seatName(seats[entry.seat])) ?? titled(entry.kind);
}

export function details(entry, seats) {
  const isNew = entry.kind === "DISPUTE" && entry.dispute.id.endsWith(`:${entry.version}`);
  const quotes = [isNew && entry.dispute.reason, entry.note].filter(Boolean).map((text) => `“${text}”`);
  return [...entry.facts.map((fact) => spoken(fact.phrases, seats)), ...quotes];
}

export function result({ winners, reason }, seats) {
  if (reason === "void") return "The match is void.";
  const names = winners.map((seat) => seatName(seats[seat]));
  return `${names.length ? listed(names) : "Nobody"} ${names.length > 1 ? "share the win" : "wins"}: ${reason.replaceAll("_", " ")}.`;
}
