// What else a scribe does: showing others where to watch, and ending the match early.

import { t } from "../language.js";
import { CarefulButton, useAction } from "../ui/actions.js";
import { Problem, useQuery, whenLoaded } from "../ui/states.js";
import { html } from "../view.js";
import { seatName } from "../words.js";

export function ScribesParticulars({ page: { match, latest, panel, send } }) {
  const action = useAction(latest.version);
  const picture = useQuery("query ($id: ID!) { match(id: $id) { qrCode } }", { id: match.id });
  const ending = (text, question, name, given) =>
    html`<${CarefulButton} action=${action} work=${() => send(name, given).then(panel.close)} question=${question} yes=${t("Confirm")}><bdi>${text}</bdi><//>`;
  const resigning = (seat) => ending(t("{name} resigns", { name: seatName(seat) }), t("{name} will rank last.", { name: seatName(seat) }), "resign", { seat: seat.number });
  return html`<div class="device-code">
      ${whenLoaded(picture, (data) => html`<img src=${data.match.qrCode} alt=${t("A QR picture of the link")} />`)}
      <p>${t("Others can scan this to watch.")}</p>
    </div>
    ${latest.status === "PLAYING" &&
    html`<div class="row">
      ${match.seats.filter(({ conceded }) => !conceded).map(resigning)}
      ${ending(t("Void the match"), t("It will have no result, and cannot be reopened."), "closeMatch", { note: t("Called off by its scribe.") })}
    </div>`}
    <${Problem} error=${action.error} />`;
}
