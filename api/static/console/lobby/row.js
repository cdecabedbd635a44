// One match in a list.

import { awaitedIn, dutyIn, seatOf } from "../api/lists.js";
import { listed, t, tn } from "../language.js";
import { labelIn } from "../match/fixture.js";
import { link } from "../route.js";
import { dateAndTime } from "../time.js";
import { Clock } from "../ui/clock.js";
import { Icon } from "../ui/icons.js";
import { html } from "../view.js";
import { namesOf, seatName } from "../words.js";

const isTaken = (seat) => seat.player || seat.isBot || seat.name;

function result(match) {
  const { outcome, seats } = match;
  if (!outcome?.winners.length) return t("Void");
  if (outcome.reason === "agreement") return t("Drawn by agreement");
  const names = namesOf(seats, outcome.winners);
  if (!seatOf(match)) return t("Won by {names}", { names });
  return outcome.winners.includes(seatOf(match).number) ? t("You won") : t("Lost to {names}", { names });
}

function filling(match) {
  const awaited = awaitedIn(match).map(({ name }) => name);
  if (awaited.length) return t("Waiting for {names}", { names: listed(awaited) });
  return tn(match.seats.length - match.seats.filter(isTaken).length, "{count} seat free", "{count} seats free");
}

const STANDINGS = {
  OPEN: filling,
  PLAYING: ({ seats, toAct }) => t("{names} to play", { names: namesOf(seats, toAct) }),
  DISPUTED: () => t("In dispute"),
  FINISHED: result,
  SEALED: result,
};

export const standing = (match) => STANDINGS[match.status](match);

/** `terms` is a line about them, if the list has one. */
export function MatchRow({ match, isDated = false, terms = null }) {
  const duty = dutyIn(match);
  const players = match.seats.filter(isTaken).map(seatName).join(", ");
  const details = [players, standing(match), terms, isDated && dateAndTime(match.updatedAt)].filter(Boolean);
  return html`<li><a href=${link("match", match.id)}>
    <span class="grow">
      <span class="row">
        <strong>${match.game.name}</strong>
        ${[labelIn(match), match.rematchOf && t("Rematch"), match.private && t("Private"), match.scribe && t("At a real table")].filter(Boolean).map((text) => html`<bdi class="badge">${text}</bdi>`)}
      </span>
      <small>${details.map((text, place) => html`${place > 0 && " · "}<bdi>${text}</bdi>`)}</small>
    </span>
    ${duty && html`<span class="badge call">${duty}</span>`}
    ${(match.status !== "OPEN" || awaitedIn(match).length > 0) && html`<${Clock} deadline=${match.deadline} />`}
  </a>${match.fixture?.tournamentName &&
  html`<a class="to-tournament" href=${link("tournament", match.fixture.tournamentId)} title=${t("Go to the tournament")} aria-label=${t("Go to the tournament")}><${Icon} name="trophy" /></a>`}</li>`;
}
