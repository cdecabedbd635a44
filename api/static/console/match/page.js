// A match: its seats while they fill, and then its table.

import { t } from "../language.js";
import { wholeNumber } from "../route.js";
import { Frame } from "../ui/frame.js";
import { Loading, Problem } from "../ui/states.js";
import { html } from "../view.js";
import { useMatch } from "./feed.js";
import { Screen } from "./screen.js";
import { Seating } from "./seating.js";

export function MatchPage({ subject: id, params }) {
  const eyes = { seat: wholeNumber(params.seat), open: params.open === "1" };
  const { error, ...held } = useMatch(id, params.invite, eyes);
  if (error) return html`<${Frame}><${Problem} error=${error} /><//>`;
  if (!held.match) return html`<${Frame}><${Loading}>${t("Loading the match…")}<//><//>`;
  if (held.entries.at(-1).status !== "OPEN") return html`<${Screen} held=${held} params=${params} eyes=${eyes} />`;
  return html`<${Frame} title=${held.game.name}><${Seating} match=${held.match} game=${held.game} invite=${params.invite} deadline=${held.entries.at(-1).deadline} /><//>`;
}
