// Every open dispute of the matches that the viewer arbitrates, live. Those that wait for a ruling come first.

import { myMatches } from "../api/lists.js";
import { t } from "../language.js";
import { MatchRow } from "../lobby/row.js";
import { FixtureLink } from "../match/fixture.js";
import { link } from "../route.js";
import { useStore } from "../store.js";
import { Clock } from "../ui/clock.js";
import { Frame } from "../ui/frame.js";
import { Empty, Problem } from "../ui/states.js";
import { html } from "../view.js";
import { namesOf, seatName } from "../words.js";
import { arbitrated } from "./link.js";

const isReferred = ({ dispute }) => dispute.status === "REFERRED";
const byUrgency = (a, b) => Number(isReferred(b)) - Number(isReferred(a)) || (a.deadline ?? "9").localeCompare(b.deadline ?? "9");

function DisputeCard({ match }) {
  const { dispute, seats, fixture } = match;
  const unanswered = dispute.asked.filter((seat) => !dispute.agreed.includes(seat));
  return html`<li class="panel stack ${isReferred(match) ? "referred" : ""}">
    <div class="row">
      <h2 class="grow"><bdi>${seats.map(seatName).join(", ")}</bdi></h2>
      <span class="badge ${isReferred(match) ? "call" : ""}">${isReferred(match) ? t("Referred to you") : t("Not referred yet")}</span>
      <${Clock} deadline=${match.deadline} />
    </div>
    <small>${match.game.name}${(fixture || match.label) && " · "}${fixture ? html`<${FixtureLink} fixture=${fixture} />` : html`<bdi>${match.label}</bdi>`}</small>
    <p><bdi>${dispute.raisedBy === null ? t("An official asks to go back.") : t("{name} asks to go back.", { name: seatName(seats[dispute.raisedBy]) })}</bdi></p>
    <blockquote><bdi>${dispute.reason}</bdi></blockquote>
    <div class="row">
      <a class="button ${isReferred(match) ? "primary" : ""}" href=${link("match", match.id)}>${isReferred(match) ? t("Go and rule") : t("See the match")}</a>
      ${!isReferred(match) && html`<small><bdi>${t("Waiting for {names}.", { names: namesOf(seats, unanswered) })}</bdi></small>`}
    </div>
  </li>`;
}

export function DeskPage() {
  const { matches, error } = useStore(myMatches);
  const mine = arbitrated(matches);
  const [disputed, others] = [mine.filter(({ dispute }) => dispute).sort(byUrgency), mine.filter(({ dispute }) => !dispute)];
  return html`<${Frame} title=${t("Arbiter's desk")}>
    <div class="narrow stack">
      <h1>${t("Arbiter's desk")}</h1>
      <${Problem} error=${error} />
      ${disputed.length
        ? html`<ul class="plain stack desk" aria-label=${t("Open disputes")}>${disputed.map((match) => html`<${DisputeCard} key=${match.id} match=${match} />`)}</ul>`
        : html`<div class="panel"><${Empty}>${t("No dispute is open. One appears here as soon as it is raised.")}<//></div>`}
      ${others.length > 0 && html`<section class="panel stack match-list">
        <h2>${t("Matches that you arbitrate")}</h2>
        <ul class="plain">${others.toSorted((a, b) => (a.fixture?.table ?? 0) - (b.fixture?.table ?? 0) || a.id.localeCompare(b.id)).map((match) => html`<${MatchRow} key=${match.id} match=${match} />`)}</ul>
      </section>`}
    </div>
  <//>`;
}
