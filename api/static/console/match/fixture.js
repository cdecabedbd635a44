// A match's place in a tournament, and how long it has left.

import { t } from "../language.js";
import { link } from "../route.js";
import { Clock } from "../ui/clock.js";
import { html } from "../view.js";

/** @param {Fixture} fixture */
export const fixtureName = ({ tournamentName, round, table }) => t("{name}, round {round}, table {table}", { name: tournamentName ?? t("A tournament"), round, table });

/** What a list calls a match. A tournament's own label is for programs. */
export const labelIn = ({ fixture, label }) => (fixture ? fixtureName(fixture) : label);

/** A tournament with no name is on another server, and has no page here. @param {{fixture: Fixture}} props */
export function FixtureLink({ fixture }) {
  const name = html`<bdi>${fixtureName(fixture)}</bdi>`;
  return fixture.tournamentName === null ? name : html`<a href=${link("tournament", fixture.tournamentId)}>${name}</a>`;
}

/** @param {{fixture: Fixture, isNext: boolean}} props */
export function NextInTournament({ fixture, isNext }) {
  return fixture.tournamentName !== null && html`<a class="button ${isNext ? "primary" : ""}" href=${link("tournament", fixture.tournamentId)}>${t("Back to the tournament")}</a>`;
}

export function RoundBar({ page: { match, latest } }) {
  const { fixture } = match;
  const isCalled = match.timeCalled && !latest.outcome;
  if (!fixture && !isCalled) return null;
  return html`<section class="round-bar ${isCalled ? "called" : ""}" aria-label=${t("Round")}>
    ${fixture && html`<${FixtureLink} fixture=${fixture} />`}
    ${isCalled
      ? html`<strong role="alert">${t("Time is called: last turns")}</strong>`
      : fixture.endsAt && !latest.outcome && html`<span>${t("Round ends in")} <${Clock} deadline=${fixture.endsAt} /></span>`}
  </section>`;
}
