// Verifying a sealed match, and downloading its record.

import { player } from "../api/player.js";
import { language, t, tn } from "../language.js";
import { Loading, Problem } from "../ui/states.js";
import { html, useState } from "../view.js";
import { keptReceipt } from "./receipts.js";
import { checkRecord } from "./record.js";

async function fetchRecord(match, invite) {
  const token = player.get()?.token;
  const search = new URLSearchParams({ language: language.get(), ...(invite && { invite }) });
  const unreachable = () => Promise.reject(new Error(t("The server is out of reach. Try again in a moment.")));
  const response = await fetch(`/matches/${match.id}/record.jsonl?${search}`, { headers: token ? { Authorization: `Bearer ${token}` } : {} }).catch(unreachable);
  if (response.ok) return response.blob().catch(unreachable);
  throw new Error((await response.json().catch(unreachable)).errors[0].message);
}

function Findings({ checked, kept }) {
  return html`<div class="stack findings" role="status">
    <strong>✓ ${t("The record is sound")}</strong>
    <ul>
      <li>${t("The seed matches the commitment that was published before anyone joined.")}</li>
      <li>${tn(checked.entries, "The chain of {count} step is unbroken.", "The chain of {count} steps is unbroken.")}</li>
      <li>${t("Every shuffle and roll follows from the seed and the seats' entropy.")}</li>
      <li>
        ${kept
          ? t("It has the receipt that this browser kept during play, at step {step}.", { step: kept.version })
          : t("This browser kept no receipt during play, so it could not tell a whole chain forged with the seed.")}
      </li>
    </ul>
    <small>${t("The moves were not run through the rules; “ludolog verify” does that. Last receipt:")} <code>${checked.receipt}</code></small>
  </div>`;
}

export function RecordCheck({ match, invite }) {
  const [{ busy, checked, error }, setState] = useState(/** @type {Json} */ ({}));
  const kept = keptReceipt(match.id);
  const attempt = (work) => async () => {
    setState({ busy: true });
    setState(await fetchRecord(match, invite).then(work).catch((cause) => ({ error: cause })));
  };
  const verify = attempt(async (record) => {
    if (!crypto.subtle) throw new Error(t("Browsers allow this check only over HTTPS or on localhost. Download the record instead."));
    return { checked: await checkRecord(await record.text(), match, kept) };
  });
  const download = attempt(async (record) => {
    const anchor = Object.assign(document.createElement("a"), { href: URL.createObjectURL(record), download: `${match.id}.jsonl` });
    anchor.click();
    setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
    return { checked };
  });
  return html`<section class="stack" aria-label=${t("Record")}>
    <div class="row">
      <button class="primary" disabled=${busy} onClick=${verify}>${t("Verify")}</button>
      <button disabled=${busy} onClick=${download}>${t("Download the record")}</button>
    </div>
    ${busy && html`<${Loading}>${t("Reading the record…")}<//>`}
    ${checked && html`<${Findings} checked=${checked} kept=${kept} />`}
    <${Problem} error=${error} />
  </section>`;
}
