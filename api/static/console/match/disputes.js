// Raising a dispute, answering it, and the arbiter's ruling.

import { html, useState } from "../view.js";
import { Loading, Problem, submitting, useAction, useQuery } from "../widgets.js";
import { counted, listed, seatName } from "../words.js";

const CHANCES = { FRESH: "Reshuffle piles and roll anew", SAME: "Keep the same cards and dice" };
const VERDICTS = { REWIND: "Rewind", DISMISS: "Dismiss", FORFEIT: "Make a seat forfeit", VOID: "Void the match" };

const choices = (labels) => Object.entries(labels).map(([value, text]) => html`<option value=${value}>${text}</option>`);

function usePreview(match, to, invite, last) {
  return useQuery(
    `query ($id: ID!, $invite: String, $to: Int!) {
      match(id: $id, invite: $invite) { rewindPreview(to: $to) { movesUndone diceRolled exposures { seat piecesSeen } } }
    }`,
    { id: match.id, invite, to, last },
  );
}

function Preview({ match, preview: { data, error } }) {
  if (!data) return error ? html`<${Problem} error=${error} />` : html`<${Loading} />`;
  const { movesUndone, diceRolled, exposures } = data.match.rewindPreview;
  return html`<p>This would undo ${counted(movesUndone, "move")} and ${counted(diceRolled, "roll")}. Since then:</p>
    <ul class="exposures">
      ${exposures.map(({ seat, piecesSeen }) => html`<li><bdi>${seatName(match.seats[seat])}</bdi> has seen ${counted(piecesSeen, "hidden piece")}.</li>`)}
    </ul>`;
}

export function RewindPanel({ match, to, last, invite, send }) {
  const action = useAction();
  const preview = usePreview(match, to, invite, last);
  const raise = ({ reason, chance }) => send("raiseDispute", { rewindTo: to, reason, chance });
  return html`<form class="panel stack" aria-label="Raise a dispute" onSubmit=${submitting(action, raise)}>
    <h2>Rewind to version ${to}</h2>
    <${Preview} match=${match} preview=${preview} />
    ${!preview.error &&
    html`<label class="field">Reason <input name="reason" required maxlength="1000" /></label>
      <label class="field">Chance <select name="chance">${choices(CHANCES)}</select></label>
      <button class="primary" disabled=${action.busy}>Raise a dispute</button>`}
    <${Problem} error=${action.error} />
  </form>`;
}

function RulingForm({ match, dispute, action, send }) {
  const [verdict, setVerdict] = useState("REWIND");
  function rule({ note, rewindTo, chance, seat }) {
    const particulars = { REWIND: { rewindTo: Number(rewindTo), chance }, FORFEIT: { seat: Number(seat) } }[verdict];
    return send("ruleOnDispute", { disputeId: dispute.id, ruling: { verdict, note, ...particulars } });
  }
  return html`<form class="row end" aria-label="Ruling" onSubmit=${submitting(action, rule)}>
    <label class="field">Verdict <select onChange=${(event) => setVerdict(event.target.value)}>${choices(VERDICTS)}</select></label>
    ${verdict === "REWIND" &&
    html`<label class="field">To version <input type="number" name="rewindTo" required defaultValue=${dispute.rewindTo} /></label>
      <label class="field">Chance <select name="chance">${choices({ [dispute.chance]: "", ...CHANCES })}</select></label>`}
    ${verdict === "FORFEIT" && html`<label class="field">Seat <select name="seat">${choices(match.seats.map(seatName))}</select></label>`}
    <label class="field grow">Note <input name="note" required maxlength="1000" /></label>
    <button class="primary" disabled=${action.busy}>Give the ruling</button>
  </form>`;
}

export function DisputePanel({ match, dispute, isArbiter, send, invite }) {
  const action = useAction();
  const preview = usePreview(match, dispute.rewindTo, invite, dispute.id);
  const names = (seats) => listed(seats.map((seat) => seatName(match.seats[seat])));
  const awaited = dispute.status === "OPEN" ? dispute.asked.filter((seat) => !dispute.agreed.includes(seat)) : [];
  const isRaiser = dispute.raisedBy === null ? isArbiter : dispute.raisedBy === match.mySeat;
  const button = (text, name, given, style) =>
    html`<button class=${style} disabled=${action.busy} onClick=${() => action.run(() => send(name, { disputeId: dispute.id, ...given }))}>${text}</button>`;
  return html`<section class="panel stack dispute" aria-label="Dispute">
    <h2><bdi>${dispute.raisedBy === null ? "An official" : names([dispute.raisedBy])}</bdi> asks to rewind to version ${dispute.rewindTo}</h2>
    <blockquote><bdi>${dispute.reason}</bdi></blockquote>
    <${Preview} match=${match} preview=${preview} />
    <p>
      ${CHANCES[dispute.chance]}.${" "}
      ${dispute.agreed.length > 0 && `Agreed: ${names(dispute.agreed)}. `}
      ${dispute.objected.length > 0 && `Objected: ${names(dispute.objected)}. `}
      Waiting for ${awaited.length ? names(awaited) : "the arbiter"}.
    </p>
    <div class="row">
      ${awaited.includes(match.mySeat) && html`${button("Agree", "answerDispute", { agree: true }, "primary")} ${button("Object", "answerDispute", { agree: false })}`}
      ${isRaiser && button("Withdraw", "withdrawDispute")}
    </div>
    ${isArbiter && dispute.status === "REFERRED" && html`<${RulingForm} match=${match} dispute=${dispute} action=${action} send=${send} />`}
    <${Problem} error=${action.error} />
  </section>`;
}
