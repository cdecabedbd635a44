// The command line.

import { parseArgs } from "node:util";
import { Failure } from "./failure.js";
import { play } from "./play.js";

const USAGE = "Usage: node dist/main.js URL [--name NAME] [--game GAME | --match ID] [--dispute] [--check-cache]";

try {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: {
      name: { type: "string" },
      game: { type: "string" },
      match: { type: "string" },
      dispute: { type: "boolean" },
      "check-cache": { type: "boolean" },
    },
  });
  const [url = "", ...extra] = positionals;
  if (!URL.canParse(url) || extra.length || (values.game && values.match)) throw new Failure(USAGE);
  await play(url, values);
} catch (error) {
  console.error(`Error: ${error instanceof Error ? error.message : error}`);
  process.exit(1);
}
