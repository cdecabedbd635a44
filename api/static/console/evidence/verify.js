// Verifying a sealed match, and downloading its record and the receipts that were kept.

import { player } from "../api/player.js";
import { language, t, tn } from "../language.js";
import { Loading, Problem } from "../ui/states.js";
import { html, useState } from "../view.js";
import { namesOf } from "../words.js";
import { checkedRecord } from "./chain.js";
import { canSign } from "./jws.js";
import { keptReceipts } from "./receipts.js";
import { checkReceipts, checkSignatures } from "./signatures.js";

async function fetched(path, headers = {}) {
  const unreachable = () => Promise.reject(new Error(t("The server is out of reach. Try again in a moment.")));
  const response = await fetch(path, { headers }).catch(unreachable);
  if (response.ok) return response.blob().catch(unreachable);
  throw new Error((await response.json().catch(unreachable)).errors[0].message);
}

function fetchRecord(match, invite) {
  const token = player.get()?.token;
  const search = new URLSearchParams({ language: language.get(), ...(invite && { invite }) });
  return fetched(`/matches/${match.id}/record.jsonl?${search}`, token ? { Authorization: `Bearer ${token}` } : {});
}

function save(blob, name) {
  const anchor = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

async function check(match, invite) {
  if (!(await canSign())) throw new Error(t("This check needs a recent browser, and HTTPS or localhost. Download the record instead."));
  const record = await checkedRecord(await (await fetchRecord(match, invite)).text(), match);
  const signatures = await checkSignatures(record, JSON.parse(await (await fetched("/.well-known/jwks.json")).text()));
  const kept = keptReceipts(match.id);
  checkReceipts(record, kept);
  return { ...signatures, entries: record.entries, kept: kept.at(-1) };
}

function warnings({ entries, signer, isOurs, unsigned }, { seats, scribe }) {
  const gaveEntropy = seats.some(({ number }) => entries.findLast(({ kind, seat }) => kind === "JOINED" && seat === number)?.entropy);
  return [
    !signer && t("The record is unsigned."),
    signer && !isOurs && t("It is signed by the key {id}, which this server does not publish.", { id: signer }),
    scribe && t("The names, moves, cards and dice are only the word of its scribe, {name}.", { name: scribe.name }),
    !scribe && !gaveEntropy && entries.some(({ kind }) => kind === "STARTED") && t("No seat gave entropy, so the server alone chose every card and die."),
    ...unsigned.map(({ version, seat }) => t("Step {step} is in the name of {name}, whose key did not sign it.", { step: version, name: namesOf(seats, [seat]) })),
  ].filter(Boolean);
}

function Findings({ checked, match }) {
  const { entries, signer, isOurs, countersigned, kept } = checked;
  const findings = [
    t("The seed matches the commitment that was published before anyone joined."),
    tn(entries.length, "The chain of {count} step is unbroken.", "The chain of {count} steps is unbroken."),
    !match.scribe && t("Every shuffle and roll follows from the seed and the seats' entropy."),
    isOurs && t("This server signed the result and the names, with the key {id}.", { id: signer }),
    countersigned.length ? t("Countersigned by {names}.", { names: namesOf(match.seats, countersigned) }) : t("No seat countersigned the result."),
    kept
      ? t("It has the receipt that this browser kept during play, at step {step}.", { step: kept.version })
      : t("This browser kept no receipt during play, so it could not tell a whole chain forged with the seed."),
  ];
  return html`<div class="stack findings" role="status">
    <strong>✓ ${t("The record is sound")}</strong>
    ${warnings(checked, match).map((text) => html`<p class="caution"><bdi>${text}</bdi></p>`)}
    <ul>${findings.filter(Boolean).map((text) => html`<li><bdi>${text}</bdi></li>`)}</ul>
    <small>${t("The moves were not run through the rules; “ludolog verify” does that. Last receipt:")} <code>${entries.at(-1).receipt}</code></small>
  </div>`;
}

/** Receipts can be had at any time, and the record once the match is sealed. */
export function Evidence({ match, invite }) {
  const [{ busy, checked, error }, setState] = useState(/** @type {Json} */ ({}));
  const signed = keptReceipts(match.id).flatMap((each) => each.signed ?? []);
  const attempt = (work) => async () => {
    setState({ busy: true });
    setState(await work().catch((cause) => ({ error: cause })));
  };
  const verify = attempt(async () => ({ checked: await check(match, invite) }));
  const download = attempt(() => fetchRecord(match, invite).then((record) => save(record, `${match.id}.jsonl`)).then(() => ({ checked })));
  return html`<section class="stack" aria-label=${t("Record")}>
    <div class="row">
      ${match.status === "SEALED" &&
      html`<button class="primary" disabled=${busy} onClick=${verify}>${t("Verify")}</button>
        <button disabled=${busy} onClick=${download}>${t("Download the record")}</button>`}
      ${signed.length > 0 && html`<button onClick=${() => save(new Blob(signed.map((each) => `${each}\n`)), `${match.id}.receipts.txt`)}>${t("Download my receipts")}</button>`}
    </div>
    ${busy && html`<${Loading}>${t("Reading the record…")}<//>`}
    ${checked && html`<${Findings} checked=${checked} match=${match} />`}
    <${Problem} error=${error} />
  </section>`;
}
