// A match that is still filling its seats.

import { randomHex } from "../api.js";
import { OptionFields, optionsFrom } from "../options-form.js";
import { link } from "../route.js";
import { html } from "../view.js";
import { CopyLink, Problem, WithName, submitting, useAction } from "../widgets.js";
import { seatName } from "../words.js";

export function Seating({ match, game, invite, send }) {
  const action = useAction();
  const schema = game.seatOptionsSchema;
  const join = (fields) => send("joinMatch", { entropy: randomHex(), options: optionsFrom(schema, fields), invite });
  const button = (text, name, given) =>
    html`<button type="button" disabled=${action.busy} onClick=${() => action.run(() => send(name, given))}>${text}</button>`;
  return html`<section class="panel stack seating" data-status="OPEN">
    <h2>Waiting for players</h2>
    <ol class="seats">
      ${match.seats.map(
        (seat) => html`<li class=${seat.player || seat.isBot ? "" : "vacant"}>
          <bdi>${seatName(seat)}</bdi> ${seat.number === match.mySeat && html`<span class="badge">You</span>`}
        </li>`,
      )}
    </ol>
    <${WithName}>
      <form class="stack" onSubmit=${submitting(action, join)}>
        ${match.mySeat === null && html`<${OptionFields} schema=${schema} />`}
        <div class="row">
          ${match.mySeat === null ? html`<button class="primary" disabled=${action.busy}>Take a seat</button>` : button("Leave", "leaveMatch")}
          ${button("Add a bot", "addBot")}
          ${button("Cancel the match", "closeMatch", { note: "Cancelled before it began." })}
        </div>
      </form>
    <//>
    <${Problem} error=${action.error} />
    <${CopyLink} label="Invite link" hash=${link("match", match.id, { invite: match.invite ?? invite })} />
  </section>`;
}
