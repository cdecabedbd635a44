// The one screen of a match: the status, the table, the viewer's own things, the dock, and a panel beside them.

import { command } from "../api/commands.js";
import { signatureFor } from "../evidence/own-key.js";
import { t } from "../language.js";
import { hasReview, useReview } from "../review/loading.js";
import { isScribe } from "../scribe/role.js";
import { useMotion } from "../table/motion.js";
import { OwnThings, Surface, useTable } from "../table/table.js";
import { usePageTitle } from "../title.js";
import { useAction } from "../ui/actions.js";
import { html, useMemo, useRef } from "../view.js";
import { Dock } from "./dock.js";
import { eyesAllowed } from "./feed.js";
import { RoundBar } from "./fixture.js";
import { usePacing } from "./pacing.js";
import { Panel, usePanel } from "./panel.js";
import { useArrowKeys } from "./replay.js";
import { undoneVersions } from "./tables.js";
import { TopBar } from "./top-bar.js";

const NOTHING_ASKED = { prompt: [], moves: [], blocked: [] };

/** These answer the match as it was seen. A signature says so itself, and lets the others accept meanwhile. */
const ANSWERS = ["acceptResult", "ruleOnDispute"];

async function send(name, given, match, seen) {
  const signature = await signatureFor(name, given, match, seen);
  const proof = signature ? { signature } : ANSWERS.includes(name) && { expectedVersion: seen.version };
  return command(name, { matchId: match.id, ...given, ...proof });
}

/** @param {{held: Held, params: Json, eyes: {seat: number | undefined, open: boolean}}} props */
export function Screen({ held, params, eyes }) {
  const { match, game, entries } = held;
  const [root, pacing, panel] = [useRef(), usePacing(held, params), usePanel()];
  const decision = pacing.isLive ? held.decision : NOTHING_ASKED;
  const table = useTable(held, pacing.version, decision, eyesAllowed(match, eyes).seat ?? match.mySeat);
  const isLaid = held.views.slice(0, pacing.version).some(({ phase }) => !["waiting", "finished"].includes(phase)) && table.view.phase !== "waiting";

  /** All that the parts of the screen share. */
  const page = {
    ...held,
    latest: entries.at(-1),
    undone: useMemo(() => undoneVersions(entries), [entries]),
    decision,
    params,
    eyes,
    pacing,
    panel,
    table,
    review: useReview(match.id, params.invite, params.review === "1" && hasReview(held)),
    action: useAction(pacing.last),
    send: (name, given = {}) => send(name, given, match, entries.at(-1)),
  };
  usePageTitle(game.name);
  useMotion(root, table);
  useArrowKeys(pacing);

  const onKeyDown = ({ key }) => key === "Escape" && (panel.isCovering ? panel.close() : table.choosing.close());
  return html`<div class="match" ref=${root} onKeyDown=${onKeyDown} data-game=${game.id} data-scribe=${isScribe(match) || null} data-step=${table.isStep || null}
    data-version=${pacing.last} data-shown=${pacing.version} data-status=${page.latest.status}>
    <main inert=${panel.isCovering}>
      <${TopBar} page=${page} />
      <${RoundBar} page=${page} />
      ${isLaid
        ? html`<${Surface} table=${table} /><${OwnThings} table=${table} />`
        : html`<p class="table state">${table.view.phase === "waiting" ? t("The table is not laid yet.") : t("The table was never laid.")}</p>`}
      <${Dock} page=${page} />
    </main>
    <${Panel} page=${page} />
  </div>`;
}
