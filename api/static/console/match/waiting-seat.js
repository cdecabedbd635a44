// A reserved seat is lost if nobody takes it, so it is announced on every page that does not lead with it.

import { keepsMySeat, myMatches } from "../api/lists.js";
import { t } from "../language.js";
import { link, route } from "../route.js";
import { useStore } from "../store.js";
import { Clock } from "../ui/clock.js";
import { html } from "../view.js";
import { labelIn } from "./fixture.js";

export function SeatBanner() {
  const [{ matches }, { page, subject }] = [useStore(myMatches), useStore(route)];
  const isShown = ({ id, fixture, rematchOf }) => [id, fixture?.tournamentId, rematchOf].includes(subject);
  const match = matches.find((each) => keepsMySeat(each) && !isShown(each));
  if (!match || page === "wall") return null;
  const what = labelIn(match) ?? (match.rematchOf ? t("Rematch") : match.game.name);
  return html`<p class="banner waiting-seat" role="status" aria-atomic="false">
    <a href=${link("match", match.id)}><bdi>${t("Your seat is waiting: {match}", { match: what })}</bdi></a> <${Clock} deadline=${match.deadline} />
  </p>`;
}
