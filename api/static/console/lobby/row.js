// One match in a list.

import { dutyIn, seatOf } from "../api/lists.js";
import { t, tn } from "../language.js";
import { link } from "../route.js";
import { dateAndTime } from "../time.js";
import { Clock } from "../ui/clock.js";
import { html } from "../view.js";
import { namesOf, seatName } from "../words.js";

const isTaken = (seat) => seat.player || seat.isBot || seat.name;

function result(match) {
  const { outcome, seats } = match;
  if (!outcome?.winners.length) return t("Void");
  const names = namesOf(seats, outcome.winners);
  if (!seatOf(match)) return t("Won by {names}", { names });
  return outcome.winners.includes(seatOf(match).number) ? t("You won") : t("Lost to {names}", { names });
}

const STANDINGS = {
  OPEN: ({ seats }) => tn(seats.length - seats.filter(isTaken).length, "{count} seat free", "{count} seats free"),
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
        ${[match.label, match.private && t("Private"), match.scribe && t("At a real table")].filter(Boolean).map((text) => html`<bdi class="badge">${text}</bdi>`)}
      </span>
      <small>${details.map((text, place) => html`${place > 0 && " · "}<bdi>${text}</bdi>`)}</small>
    </span>
    ${duty && html`<span class="badge call">${duty}</span>`}
    ${match.status !== "OPEN" && html`<${Clock} deadline=${match.deadline} />`}
  </a></li>`;
}
