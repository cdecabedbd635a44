// Offering a draw, and answering an offer.

import { t } from "../language.js";
import { ActionButton, CarefulButton } from "../ui/actions.js";
import { html } from "../view.js";
import { namesOf } from "../words.js";

/** For a seat that is still playing. A bot never agrees, so nobody is invited to ask one. */
export function OfferDraw({ page: { match, panel, send }, action }) {
  if (match.forADraw.length || match.seats.some(({ isBot }) => isBot)) return null;
  return html`<${CarefulButton} action=${action} work=${() => send("offerDraw").then(panel.close)} yes=${t("Yes, offer it")}
    question=${t("If everyone agrees, the match ends in a draw.")}>${t("Offer a draw")}<//>`;
}

export function DrawOnOffer({ page: { match, latest, pacing, action, send } }) {
  const { forADraw, mySeat, seats } = match;
  if (!forADraw.length || latest.status !== "PLAYING" || pacing.isReplay) return null;
  const [offerer, ...agreed] = forADraw;
  const answer = (agree) => () => send("answerDraw", { agree });
  const standing = [
    offerer === mySeat ? t("You have offered a draw.") : t("{name} offers a draw.", { name: namesOf(seats, [offerer]) }),
    agreed.length > 0 && t("Agreed: {names}.", { names: namesOf(seats, agreed) }),
  ];
  const answers = forADraw.includes(mySeat)
    ? html`<${ActionButton} action=${action} work=${answer(false)}>${t("Take it back")}<//>`
    : html`<${CarefulButton} action=${action} work=${answer(true)} look="primary" yes=${t("Yes, draw")}
          question=${t("If everyone agrees, the match ends in a draw.")}>${t("Accept the draw")}<//>
        <${ActionButton} action=${action} work=${answer(false)}>${t("Decline")}<//>`;
  return html`<div class="row caution draw-offer">
    <p role="status"><bdi>${standing.filter(Boolean).join(" ")}</bdi></p>
    <div class="row">${mySeat !== null && !seats[mySeat].conceded && answers}</div>
  </div>`;
}
