// A match's terms, in words.

import { listed, t } from "../language.js";
import { link } from "../route.js";
import { duration } from "../time.js";
import { html } from "../view.js";
import { labelOf, nameOf } from "../words.js";
import { FixtureLink } from "./fixture.js";

export const clockTerm = (seconds) => (seconds ? t("{time} a move", { time: duration(seconds) }) : t("No clock"));

export function optionTerm(game, name, value) {
  if (value === true) return labelOf(game, name);
  const text = [value].flat().map((each) => (typeof each === "string" ? nameOf(game, each) : JSON.stringify(each)));
  return t("{name}: {value}", { name: labelOf(game, name), value: text.join(", ") });
}

/** `inShort` leaves out the options that are as usual. */
export function termsOf(match, game, { inShort = false } = {}) {
  const isUsual = (name, value) => value === game.optionsSchema.properties?.[name]?.default;
  const options = Object.entries(match.options).filter(([name, value]) => value !== null && value !== false && !(inShort && isUsual(name, value)));
  return [
    match.scribe ? t("At a real table, entered by {name}", { name: match.scribe.name }) : clockTerm(match.secondsPerMove),
    ...options.map(([name, value]) => optionTerm(game, name, value)),
    (!inShort || match.rulesVersion < game.rulesVersion) && t("Rules version {number}", { number: match.rulesVersion }),
    match.private && t("Private"),
    match.rated && t("Rated"),
    match.arbiter && t("Arbiter: {name}", { name: match.arbiter.name }),
    match.invited.length > 0 && !match.seats?.some(({ reservedFor }) => reservedFor) && t("Only for {names}", { names: listed(match.invited.map(({ name }) => name)) }),
  ].filter(Boolean);
}

/** @param {{match: Match}} props */
export const WhyUnrated = ({ match }) => match.whyUnrated && html`<small>${t("Not rated.")} ${match.whyUnrated}</small>`;

/** @param {{match: Match, game: Game}} props */
export function Terms({ match, game }) {
  return html`${match.fixture && html`<${FixtureLink} fixture=${match.fixture} />`}
    <ul class="plain row terms" aria-label=${t("Terms")}>
      ${[!match.fixture && match.label, ...termsOf(match, game)].filter(Boolean).map((text) => html`<li class="badge"><bdi>${text}</bdi></li>`)}
    </ul>
    <${WhyUnrated} match=${match} />
    ${match.rematchOf && html`<a href=${link("match", match.rematchOf)}>${t("It is the rematch of an earlier match.")}</a>`}
    ${match.fork && html`<a href=${link("match", match.fork.matchId, { v: match.fork.version })}>${t("It plays on from step {step} of another match.", { step: match.fork.version })}</a>`}
    ${match.secondsPerMove && html`<small>${t("Whoever runs out of time has lost. If several seats remain, a bot plays that one to the end.")}</small>`}`;
}
