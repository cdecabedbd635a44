// Keeps each entry's receipt in a file, and checks the record against them.

import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { appendFile, readFile, rename } from "node:fs/promises";
import { Failure } from "./failure.js";

interface Receipt {
  version: number;
  receipt: string;
}

const lineOf = ({ version, receipt }: Receipt) => `${version} ${receipt}`;
const linesOf = (text: string) => text.trimEnd().split("\n");

export async function keepReceipt(file: string, entry: Receipt): Promise<void> {
  if (entry.version === 1 && existsSync(file)) {
    // The old receipts are the only proof of what the server has lost.
    const earlier = `${file}.${randomUUID().slice(0, 8)}`;
    await rename(file, earlier);
    console.error(`The log went back. The receipts from before are in ${earlier}.`);
  }
  await appendFile(file, `${lineOf(entry)}\n`);
}

/** The last kept receipt, if the record has them all. `ludolog verify` goes on to recompute the chain. */
export async function checkReceipts(file: string, record: string): Promise<string> {
  const [_header, ...entries] = linesOf(record);
  const recorded = new Set(entries.map((entry) => lineOf(JSON.parse(entry) as Receipt)));
  const kept = await readFile(file, "utf8");
  const missing = linesOf(kept).find((line) => !recorded.has(line));
  if (missing) throw new Failure(`The record lacks the receipt of version ${missing.split(" ")[0]}.`);
  return kept.slice(kept.lastIndexOf(" ")).trim();
}
