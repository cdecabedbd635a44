// A tournament's terms and progress, and the state of its tables, in words.

import { awaitedIn } from "../api/lists.js";
import { listed, t, tn } from "../language.js";
import { clockTerm, optionTerm } from "../match/terms.js";
import { duration } from "../time.js";

export const FORMATS = { SWISS: () => t("Swiss"), ROUND_ROBIN: () => t("Round robin") };

export const namesIn = (players) => listed(players.map(({ name }) => name));
export const isOver = ({ status }) => status === "FINISHED" || status === "CANCELLED";

const PROGRESS = {
  OPEN: () => t("Open for entries"),
  RUNNING: ({ rounds, plannedRounds }) => t("Round {round} of {rounds}", { round: Math.max(rounds.length, 1), rounds: plannedRounds }),
  FINISHED: () => t("Finished"),
  CANCELLED: () => t("Cancelled"),
};

export const progress = (tournament) => PROGRESS[tournament.status](tournament);

/** @param {Tournament} tournament */
export function victory({ status, standings }) {
  const winners = standings.filter(({ place }) => place === 1).map(({ player }) => player);
  return status === "FINISHED" && winners.length > 0 ? tn(winners.length, "{names} wins", "{names} share the win", { names: namesIn(winners) }) : null;
}

/** @param {Tournament} tournament @param {Game} [game] */
export function termsOf(tournament, game) {
  const { format, seatsPerTable, plannedRounds, secondsPerMove, secondsPerRound, secondsToSit, secondsToAnswer, organiser, arbiter } = tournament;
  const options = Object.entries((game && tournament.options) ?? {}).filter(([, value]) => value !== null && value !== false);
  return [
    FORMATS[format](),
    plannedRounds && tn(plannedRounds, "{count} round", "{count} rounds"),
    t("Tables of {count}", { count: seatsPerTable }),
    clockTerm(secondsPerMove),
    secondsPerRound && t("{time} a round", { time: duration(secondsPerRound) }),
    t("{time} to sit down", { time: duration(secondsToSit) }),
    t("{time} to answer", { time: duration(secondsToAnswer) }),
    ...options.map(([name, value]) => optionTerm(game, name, value)),
    t("Organiser: {name}", { name: organiser.name }),
    arbiter && t("Arbiter: {name}", { name: arbiter.name }),
  ].filter(Boolean);
}

function counted({ outcome: { winners, reason } }) {
  if (reason === "agreement") return t("Drawn");
  if (reason === "forfeit") return t("Forfeit");
  return winners.length > 1 ? t("Shared win") : t("Finished");
}

/** A table's match can be sealed a moment before it is counted. */
const LIVE = {
  OPEN: () => t("Sitting down"),
  PLAYING: ({ timeCalled }) => (timeCalled ? t("Last turns") : t("Playing")),
  DISPUTED: () => t("In dispute"),
  FINISHED: () => t("To be accepted"),
  SEALED: () => t("Finished"),
};
const TABLES = { COUNTED: counted, VOID: () => t("Void"), SKIPPED: () => t("Skipped"), UNDER_WAY: ({ live }) => LIVE[live?.status ?? "OPEN"](live) };

/** `key` is for the style sheet. @param {Tournament} tournament @param {TournamentTable} table */
export function stateOf(tournament, table) {
  if (table.status !== "UNDER_WAY") return { key: table.status, text: TABLES[table.status](table) };
  return isOver(tournament) ? { key: "SKIPPED", text: t("Not counted") } : { key: table.live?.status ?? "OPEN", text: TABLES.UNDER_WAY(table) };
}

/** Each player of a table, with whether they have won and whether they have yet to sit down. @param {TournamentTable} table */
export function sittersOf({ players, outcome, live }) {
  const [result, awaited] = [outcome ?? live?.outcome, live ? awaitedIn(live) : []];
  return players.map((player, seat) => ({
    player,
    hasWon: Boolean(result?.winners.includes(seat)) && result.reason !== "agreement",
    isAwaited: awaited.some(({ id }) => id === player.id),
  }));
}
