// Verifying a sealed match, and downloading its record.

import { player } from "../api.js";
import { html, useState } from "../view.js";
import { Loading, Problem } from "../widgets.js";
import { counted } from "../words.js";
import { keptReceipt } from "./receipts.js";
import { checkRecord } from "./record.js";

async function fetchRecord(match, invite) {
  const token = player.get()?.token;
  const response = await fetch(`/matches/${match.id}/record.jsonl${invite ? `?${new URLSearchParams({ invite })}` : ""}`, {
    headers: token ? { Authorization: `Bearer ${token}` } : {},
  });
  if (!response.ok) throw new Error(`the record could not be fetched (HTTP ${response.status})`);
  return response.blob();
}

function Findings({ checked, kept }) {
  return html`<div class="stack findings" role="status">
    <strong>✓ The record is sound</strong>
    <ul>
      <li>The seed matches the commitment that was published before anyone joined.</li>
      <li>The chain of ${counted(checked.entries, "entry", "entries")} is unbroken.</li>
      <li>All ${counted(checked.draws, "draw")} follow from the seed and the seats' entropy.</li>
      <li>
        ${kept
          ? `It has the receipt that this browser kept during play, at version ${kept.version}.`
          : "This browser kept no receipt during play, so it could not tell a whole chain forged with the seed."}
      </li>
    </ul>
    <small>The moves were not run through the rules; <code>ludolog verify</code> does that. Last receipt: <code>${checked.receipt}</code></small>
  </div>`;
}

export function VerifyPanel({ match, invite }) {
  const [{ busy, checked, error }, setState] = useState({});
  const kept = keptReceipt(match.id);
  const attempt = (work) => async () => {
    setState({ busy: true });
    setState(await fetchRecord(match, invite).then(work).catch((cause) => ({ error: cause })));
  };
  const verify = attempt(async (record) => {
    if (!crypto.subtle) throw new Error("browsers allow this check only over HTTPS or on localhost; download the record instead");
    return { checked: await checkRecord(await record.text(), match, kept) };
  });
  const download = attempt(async (record) => {
    const anchor = Object.assign(document.createElement("a"), { href: URL.createObjectURL(record), download: `${match.id}.jsonl` });
    anchor.click();
    setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
    return { checked };
  });
  return html`<section class="panel stack" aria-label="Record">
    <h2>Record</h2>
    <div class="row">
      <button class="primary" disabled=${busy} onClick=${verify}>Verify</button>
      <button disabled=${busy} onClick=${download}>Download the record</button>
    </div>
    ${busy && html`<${Loading}>Reading the record…<//>`}
    ${checked && html`<${Findings} checked=${checked} kept=${kept} />`}
    <${Problem} error=${error} />
  </section>`;
}
