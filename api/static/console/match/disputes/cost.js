// What going back would cost, told to whoever must ask for it, agree to it or rule on it.

import { t, tn } from "../../language.js";
import { useQuery, whenLoaded } from "../../ui/states.js";
import { html } from "../../view.js";
import { namesOf, seatName } from "../../words.js";

const PREVIEW = `query ($id: ID!, $invite: String, $to: Int!) { match(id: $id, invite: $invite) { rewindPreview(to: $to) {
  movesUndone diceRolled exposures { seat piecesSeen } cancelsOutcome { winners } restoresSeats
} } }`;

export const usePreview = ({ match, params, latest }, to) => useQuery(PREVIEW, { id: match.id, invite: params.invite, to }, latest.version);

function cancelled({ winners }, { seats, mySeat }) {
  if (winners.includes(mySeat)) return t("It cancels your win.");
  return winners.length ? t("It cancels the win of {names}.", { names: namesOf(seats, winners) }) : t("It cancels the result.");
}

function costs({ movesUndone, diceRolled, exposures, cancelsOutcome, restoresSeats }, match) {
  const seen = ({ seat, piecesSeen }) =>
    piecesSeen > 0 &&
    tn(piecesSeen, "{name} has seen {count} hidden card since.", "{name} has seen {count} hidden cards since.", { name: seatName(match.seats[seat]) });
  const lesser = [
    restoresSeats.length > 0 && t("It brings {names} back into the game.", { names: namesOf(match.seats, restoresSeats) }),
    movesUndone > 0 && tn(movesUndone, "It undoes {count} move.", "It undoes {count} moves."),
    diceRolled > 0 && tn(diceRolled, "It undoes {count} roll.", "It undoes {count} rolls."),
    ...exposures.map(seen),
  ].filter(Boolean);
  return html`<p class="cost">
    ${cancelsOutcome && html`<strong><bdi>${cancelled(cancelsOutcome, match)}</bdi></strong> `}
    <bdi>${lesser.join(" ") || (!cancelsOutcome && t("It changes nothing on the table."))}</bdi>
  </p>`;
}

export const Cost = ({ match, preview }) => whenLoaded(preview, (data) => costs(data.match.rewindPreview, match));

export function ChanceField({ chosen = "FRESH" }) {
  const choice = (value, text) => html`<label class="check"><input type="radio" name="chance" value=${value} defaultChecked=${value === chosen} /> <span>${text}</span></label>`;
  return html`<fieldset class="stack">
    <legend>${t("Cards and dice")}</legend>
    ${choice("FRESH", t("Shuffle the piles and roll anew"))} ${choice("SAME", t("Keep the same cards and dice"))}
  </fieldset>`;
}
