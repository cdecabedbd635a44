// The entries that are about people and not about play, told with their names: who asked, who agreed, who ruled and why.

import { t, tn } from "../language.js";
import { namesOf, seatName, spoken } from "../words.js";

const OPERATOR = "operator";

const quoted = (text) => t("“{text}”", { text });
const officialName = ({ id, name }) => (id === OPERATOR ? t("The operator") : t("{name}, the arbiter,", { name }));
const actorName = ({ actor, seat }, seats) => (seat === null ? officialName(actor) : seatName(seats[seat]));
export const chanceName = (chance) => (chance === "SAME" ? t("The same cards and dice will come.") : t("Piles are shuffled, and dice rolled anew."));

/** A version by what happened in it. @param {Entry[]} entries */
export function moment(version, entries, seats) {
  const entry = entries[version - 1];
  if (entry.kind === "STARTED") return t("the start of play");
  const told = entry.kind === "MOVED" ? spoken(entry.phrases, seats).replace(/\.$/, "") : null;
  return told ? t("step {step}, just after “{text}”", { step: version, text: told }) : t("step {step}", { step: version });
}

/** @param {Entry} entry @param {Entry[]} entries */
export function request(entry, entries, seats) {
  return t("{name} asks to go back to {moment}.", { name: actorName(entry, seats), moment: moment(entry.disputeState.rewindTo, entries, seats) });
}

/** The entry that raised a dispute. @param {Dispute} dispute @param {Entry[]} entries */
export const raising = ({ disputeId }, entries) => entries.find(({ disputeState }) => disputeState?.disputeId === disputeId);

function ruling(dispute, entries, seats) {
  const [name, asked] = [officialName(dispute.ruledBy), raising(dispute, entries).disputeState];
  if (dispute.verdict === "DISMISS") return [t("{name} dismisses the request.", { name })];
  if (dispute.verdict === "VOID") return [t("{name} rules that the match is void.", { name })];
  if (dispute.verdict === "FORFEIT") return [t("{name} rules a forfeit.", { name })];
  if (dispute.rewindTo === asked.rewindTo && dispute.chance === asked.chance) return [t("{name} grants the request.", { name })];
  return [t("{name} rules otherwise than was asked: back to {moment}.", { name, moment: moment(dispute.rewindTo, entries, seats) }), chanceName(dispute.chance)];
}

const OUTCOMES = {
  OPEN: () => [],
  REFERRED: () => [t("The arbiter will decide.")],
  UPHELD: () => [t("The request is granted.")],
  DISMISSED: () => [t("The request is dismissed, and the table stays as it is.")],
};

/** @param {Entry} entry */
function dispute(entry, entries, seats) {
  const state = entry.disputeState;
  if (seats[0].name) return [t("{name}, the scribe, takes the table back.", { name: entry.actor.name }), quoted(state.reason)];
  if (state.ruledBy) return [...ruling(state, entries, seats), quoted(state.note)];
  if (state.status === "WITHDRAWN") return [t("{name} withdraws the request.", { name: actorName(entry, seats) })];
  let deed = [entry.note];
  if (raising(state, entries) === entry) deed = [request(entry, entries, seats), quoted(state.reason)];
  else if (entry.actor) deed = [state.agreed.includes(entry.seat) ? t("{name} agrees.", { name: actorName(entry, seats) }) : t("{name} objects.", { name: actorName(entry, seats) })];
  return [...deed, ...OUTCOMES[state.status]()];
}

function concession(entry, _, seats) {
  const takeover = entry.status === "PLAYING" && !seats[0].name && t("A bot plays on for {name}, who will rank last.", { name: seatName(seats[entry.seat]) });
  return [spoken(entry.phrases, seats), takeover];
}

const decidedBy = ({ actor }) => actor && t("Decided by {name}.", { name: actor.id === OPERATOR ? t("The operator") : actor.name });

function closing(entry, entries, seats) {
  if (entries[entry.version - 2].disputeState?.ruledBy && entries[entry.version - 2].status === "DISPUTED") return concession(entry, entries, seats);
  return [...concession(entry, entries, seats), decidedBy(entry), entry.note && (entry.actor ? quoted(entry.note) : entry.note)];
}

function absence(entry, _, seats) {
  const { actor, note, seat } = entry;
  if (actor && actor.id === seats[seat].reservedFor?.id) return [t("{name} declines the seat, and forfeits.", { name: actor.name })];
  return [spoken(entry.phrases, seats), decidedBy(entry), note && (actor ? quoted(note) : note)];
}

const TELLERS = {
  // The seat may have changed hands since. Only a person can have left it.
  JOINED: ({ seat, actor, version }, entries, seats) => {
    const hasLeft = entries.slice(version).some((later) => later.kind === "LEFT" && later.seat === seat);
    return [t("{name} takes a seat.", { name: hasLeft ? actor.name : seatName(seats[seat]) })];
  },
  LEFT: ({ actor }) => [t("{name} leaves.", { name: actor.name })],
  DECLINED: ({ actor }) => [t("{name} declines the invitation.", { name: actor.name })],
  ABSENT: absence,
  DRAW: ({ phrases, note }, _, seats) => [spoken(phrases, seats), note],
  TIME_CALLED: (entry, _, seats) => [spoken(entry.phrases, seats), decidedBy(entry), entry.note],
  RESIGNED: concession,
  TIMED_OUT: concession,
  CLOSED: closing,
  DISPUTE: dispute,
  REWOUND: ({ seat, version, rewoundTo }, entries, seats) => [
    entries[version]?.insteadOf && t("Step {step} is corrected, and those after it are entered again.", { step: rewoundTo + 1 }),
    seat === null ? t("The table goes back to {moment}.", { moment: moment(rewoundTo, entries, seats) }) : t("{name} undoes a move.", { name: seatName(seats[seat]) }),
  ],
  SEALED: (_, __, seats) => [seats[0].name ? t("The result is final.") : t("The result is final, and every card can now be seen.")],
};

/** An entry's sentences, or null if the API's own will do. @param {Entry} entry @returns {string[] | null} */
export const toldByUs = (entry, entries, seats) => TELLERS[entry.kind]?.(entry, entries, seats).filter(Boolean) ?? null;

/** @param {Outcome} outcome */
export function whoWon({ winners, reason }, seats, mySeat = null) {
  if (reason === "void") return t("The match is void");
  if (reason === "agreement") return t("Drawn by agreement");
  if (winners.length === 1 && winners[0] === mySeat) return t("You win");
  return winners.length ? tn(winners.length, "{names} wins", "{names} share the win", { names: namesOf(seats, winners) }) : t("Nobody wins");
}

/** A move at a real table is told when it is begun. Its last answer brings its facts, of which the first may say the same. */
export function freshFacts(entry, entries, seats) {
  if (!entry.isAnswer || !entry.facts.length) return entry.facts;
  const begun = entries.slice(0, entry.version).findLast(({ isAnswer }) => !isAnswer);
  return spoken(entry.facts[0].phrases, seats) === spoken(begun.phrases, seats) ? entry.facts.slice(1) : entry.facts;
}
