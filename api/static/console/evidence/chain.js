// Checking a sealed match's record in the browser: the commitment, the chain and the draws. docs/record.md has the formulas.

import { t } from "../language.js";
import { utf8 } from "./jws.js";

const RANGE = 2n ** 64n;

export class Unsound extends Error {
  constructor(version, problem) {
    super(t("Not sound at step {step}: {problem}", { step: version, problem }));
  }
}

const fromHex = (text) => Uint8Array.from(text.match(/../g), (pair) => parseInt(pair, 16));
const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
const sha256 = async (...parts) => new Uint8Array(await crypto.subtle.digest("SHA-256", await new Blob(parts).arrayBuffer()));

async function hmacWith(secret) {
  const key = await crypto.subtle.importKey("raw", secret, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  return async (text) => new Uint8Array(await crypto.subtle.sign("HMAC", key, utf8(text)));
}

/** RFC 8785. */
export function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  return `{${Object.keys(value).sort().map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`)}}`;
}

/** The header is line 0, so a line's index is its version. */
function parsed(line, index) {
  try {
    const value = JSON.parse(line);
    if (value?.constructor === Object) return value;
  } catch {
    // Reported below, with its version.
  }
  throw new Unsound(Math.max(index, 1), t("the line is not a JSON object"));
}

async function checkChain(header, entries, ofSeed) {
  let receipt = await sha256(fromHex(header.seed));
  if (toHex(receipt) !== header.commitment) throw new Unsound(1, t("the seed is not the one that was committed to"));
  for (const [index, { receipt: claimed, ...entry }] of entries.entries()) {
    receipt = await sha256(receipt, await ofSeed(`salt:${index + 1}`), utf8(canonical(entry)));
    if (entry.version !== index + 1 || toHex(receipt) !== claimed) throw new Unsound(index + 1, t("the entry does not match its receipt"));
  }
  if (entries.at(-1)?.kind !== "SEALED") throw new Unsound(entries.length + 1, t("the record stops before the match is sealed"));
}

async function checkDraws(entries, ofSeed) {
  const entropies = [];
  const cursors = [[0, 0]];
  let block;
  for (const entry of entries) {
    let [epoch, index] = cursors.at(-1);
    if (["JOINED", "ABSENT"].includes(entry.kind)) entropies[entry.seat] = entry.entropy ?? "";
    if (entry.kind === "STARTED") block = await hmacWith(await ofSeed(`chance:${canonical(entropies)}`));
    if (entry.kind === "REWOUND") [epoch, index] = entry.chance === "FRESH" ? [entry.version, 0] : cursors[entry.to];
    for (const [bound, claimed] of entry.draws) {
      let number;
      do number = new DataView((await block(`${epoch}:${index++}`)).buffer).getBigUint64(0);
      while (number >= RANGE - (RANGE % BigInt(bound)));
      if (number % BigInt(bound) !== BigInt(claimed)) throw new Unsound(entry.version, t("a draw does not follow from the seed"));
    }
    cursors.push([epoch, index]);
  }
}

/** Throws `Unsound`. Gives the record's header and entries. */
export async function checkedRecord(text, match) {
  const [header, ...entries] = text.split("\n").filter((line) => line.trim()).map(parsed);
  if (header?.match !== match.id || header.commitment !== match.commitment) throw new Unsound(1, t("the record is of another match"));
  const ofSeed = await hmacWith(fromHex(header.seed));
  await checkChain(header, entries, ofSeed);
  await checkDraws(entries, ofSeed);
  return { header, entries };
}
