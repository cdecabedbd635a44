// A tournament's page, live: the viewer's own table first, then the pairings and the standings.

import { UnsavedRecoveryCode } from "../account/recovery.js";
import { t } from "../language.js";
import { link } from "../route.js";
import { CopyLink } from "../ui/copying.js";
import { Frame } from "../ui/frame.js";
import { Icon } from "../ui/icons.js";
import { whenLoaded } from "../ui/states.js";
import { html } from "../view.js";
import { Controls } from "./controls.js";
import { useGameOf, useTournament } from "./feed.js";
import { Rounds } from "./rounds.js";
import { Entrants, Standings } from "./standings.js";
import { TakingPart, YourTable } from "./taking-part.js";
import { isOver, progress, termsOf, victory } from "./telling.js";

/** @param {{tournament: Tournament, game?: Game}} props */
function About({ tournament, game }) {
  return html`<section class="panel stack" aria-label=${t("Terms")}>
    <h2>${t("Terms")}</h2>
    <ul class="plain row">${termsOf(tournament, game).map((text) => html`<li class="badge"><bdi>${text}</bdi></li>`)}</ul>
    <${CopyLink} label=${t("Link to this tournament")} hash=${link("tournament", tournament.id)} />
  </section>`;
}

/** @param {{tournament: Tournament}} props */
function Shown({ tournament }) {
  const [game, won, hasRounds] = [useGameOf(tournament), victory(tournament), tournament.rounds.length > 0];
  return html`<div class="stack wide tournament" data-status=${tournament.status}>
    <div class="row">
      <div class="heading">
        <h1><bdi>${tournament.name}</bdi></h1>
        <p class="muted">${game && html`<a href=${link("guide", game.id)}>${game.name}</a> · `}<strong role="status">${progress(tournament)}</strong></p>
      </div>
      <a class="button" href=${link("wall", tournament.id)}><${Icon} name="fit" />${t("Wall display")}</a>
    </div>
    ${won && html`<p class="panel victory"><${Icon} name="trophy" /> <bdi>${won}</bdi></p>`}
    <${YourTable} tournament=${tournament} />
    <div class="halves">
      <div class="stack">
        ${!isOver(tournament) && html`<${TakingPart} tournament=${tournament} />`}
        <${Controls} tournament=${tournament} />
        <${hasRounds ? Rounds : Entrants} tournament=${tournament} />
      </div>
      <div class="stack">
        ${hasRounds && html`<${Standings} tournament=${tournament} />`}
        <${About} tournament=${tournament} game=${game} />
        <${UnsavedRecoveryCode} />
      </div>
    </div>
  </div>`;
}

export function TournamentPage({ subject: id }) {
  const feed = useTournament(id);
  return html`<${Frame} title=${feed.data?.name}>${whenLoaded(feed, (tournament) => html`<${Shown} tournament=${tournament} />`)}<//>`;
}
