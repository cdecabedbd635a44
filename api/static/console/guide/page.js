// A game's guide, to read before sitting down.

import { WHOLE_GAME, indexed } from "../api/games.js";
import { t } from "../language.js";
import { Frame } from "../ui/frame.js";
import { Empty, useQuery, whenLoaded } from "../ui/states.js";
import { html } from "../view.js";
import { Guide } from "./guide.js";

export function GuidePage({ subject }) {
  const page = ({ game }) =>
    game
      ? html`<div class="narrow stack"><h1>${game.name}</h1><div class="panel"><${Guide} game=${indexed(game)} /></div></div>`
      : html`<${Empty}>${t("This server has no game called “{name}”.", { name: subject })}<//>`;
  return html`<${Frame} title=${t("How to play")}>${whenLoaded(useQuery(`query ($id: ID!) { game(id: $id) { ${WHOLE_GAME} } }`, { id: subject }), page)}<//>`;
}
