// A link to a match, and why it would not open for everyone, if it would not.

import { t } from "../language.js";
import { link } from "../route.js";
import { CopyLink } from "../ui/copying.js";
import { html } from "../view.js";
import { seatName } from "../words.js";

/** @param {{match: Match, label: string, params: Json}} props */
export function Sharing({ match, label, params }) {
  const invite = match.invite ?? params.invite;
  return html`<${CopyLink} label=${label} hash=${link("match", match.id, { ...params, invite })} />
    ${match.private && !invite && html`<small>${t("This link opens only for the match's own people. A player's link has the invite code.")}</small>`}`;
}

/** Why this page does not show the cards that its link asks for, or null. @param {Match} match */
export function whyNotTheseEyes(match, { seat, open }) {
  if (seat >= match.seats.length) return t("This link asks for a seat that the match does not have.");
  if (match.status === "SEALED") return null;
  if (open) return t("Open cards are shown only once the result is final.");
  if (seat === undefined || seat === match.mySeat) return null;
  return t("The cards of {name} are shown only once the result is final.", { name: seatName(match.seats[seat]) });
}
