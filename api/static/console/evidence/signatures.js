// Checking a record's signatures, and the receipts that this browser kept, once its chain is known to hold.

import { t } from "../language.js";
import { Unsound, canonical } from "./chain.js";
import { keyId, opened } from "./jws.js";

const CONCESSIONS = ["resign", "offer_draw", "answer_draw", "raise_dispute", "answer_dispute", "withdraw_dispute", "accept_result"];
const ROUTINE = ["play", "bot_play", "answer_dispute", "accept_result"];

const agrees = (claims, expected) => Object.entries(expected).every(([name, value]) => canonical(claims[name] ?? null) === canonical(value));
const keyIn = (entries, seat) => entries.findLast((entry) => entry.kind === "JOINED" && entry.seat === seat)?.command.key ?? null;
const changesResult = ({ changes }) => changes.some(({ flow }) => flow && "outcome" in flow);

async function checkSeatsSignature({ header, entries }, entry) {
  const claims = (await opened(entry.signature, "ludolog-act", keyIn(entries, entry.seat)))?.claims;
  const [seen, ...since] = claims?.version >= 1 ? entries.slice(claims.version - 1, entry.version - 1) : [];
  const changesNothing = (other) => ROUTINE.includes(other.command?.name) && other.actor !== entry.actor && other.status === seen.status;
  if (!seen || !agrees(claims, { match: header.match, receipt: seen.receipt, command: entry.command }) || !since.every(changesNothing)) {
    throw new Unsound(entry.version, t("the seat's key did not sign this"));
  }
}

/** The `x` of the key that made it. */
async function checkServersSignature({ header, entries }) {
  const found = await opened(header.signature, "ludolog-record");
  const { outcome } = entries.findLast(changesResult).changes.find(({ flow }) => flow).flow;
  if (!found || !agrees(found.claims, { match: header.match, game: header.game, receipt: entries.at(-1).receipt, outcome, players: header.players })) {
    throw new Unsound(1, t("the server's signature is not over this record"));
  }
  return found.x;
}

/** Throws `Unsound`. `published` is the server's JWK Set. Gives who signed what. */
export async function checkSignatures(record, published) {
  const { header, entries } = record;
  for (const entry of entries.filter(({ signature }) => signature)) await checkSeatsSignature(record, entry);
  const x = header.signature ? await checkServersSignature(record) : null;
  const sinceTheResult = entries.slice(entries.findLastIndex((entry) => changesResult(entry) || entry.kind === "REWOUND"));
  const isConcession = ({ command }) => CONCESSIONS.includes(command?.name) && command.agree !== false;
  return {
    signer: x && (await keyId(x)),
    isOurs: published.keys.some((key) => key.x === x),
    countersigned: sinceTheResult.filter(({ kind, signature }) => kind === "RESULT_ACCEPTED" && signature).map(({ seat }) => seat),
    unsigned: entries.filter((entry) => isConcession(entry) && !entry.signature && keyIn(entries, entry.seat)),
  };
}

/** Throws `Unsound` at the first receipt that the record contradicts. */
export function checkReceipts({ header, entries }, kept) {
  const contradicted = kept.find(({ version, receipt }) => entries[version - 1]?.receipt !== receipt);
  if (!contradicted) return;
  const problem = t("it differs from the receipt that this browser kept during play");
  const proof = contradicted.signed && header.signature && t("Download the record and your receipts: together they prove that the server told two stories.");
  throw new Unsound(contradicted.version, proof ? `${problem}. ${proof}` : problem);
}
