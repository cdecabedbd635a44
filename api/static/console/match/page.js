// A match: its table, live or at any version, with the log and what can be done beside it.

import { command, player } from "../api.js";
import { setParams } from "../route.js";
import { Table } from "../table/table.js";
import { html, useEffect, useMemo } from "../view.js";
import { Loading, Problem, useAction } from "../widgets.js";
import { DisputePanel, RewindPanel } from "./disputes.js";
import { undoneVersions, useMatch } from "./feed.js";
import { Log } from "./log.js";
import { Replay } from "./replay.js";
import { Seating } from "./seating.js";
import { Actions, Happenings, Status } from "./status.js";
import { VerifyPanel } from "./verify.js";

const wholeNumber = (text) => (/^\d{1,9}$/.test(text ?? "") ? Number(text) : undefined);

export function MatchPage({ subject: id, params }) {
  const eyes = { seat: wholeNumber(params.seat), open: params.open === "1" };
  const loaded = useMatch(id, params.invite, eyes);
  if (loaded.error) return html`<${Problem} error=${loaded.error} />`;
  if (!loaded.match) return html`<${Loading}>Loading the match…<//>`;
  return html`<${Match} ...${loaded} params=${params} eyes=${eyes} />`;
}

function Match({ match, game, entries, views, moves, asked, params, eyes }) {
  const action = useAction();
  const latest = entries.at(-1);
  const pinned = wholeNumber(params.v);
  const version = Math.min(Math.max(pinned ?? latest.version, 1), latest.version);
  const undone = useMemo(() => undoneVersions(entries), [entries]);
  const isLive = version === latest.version;
  const myTurn = latest.toAct.includes(match.mySeat);
  const isArbiter = match.arbiter !== null && match.arbiter.id === player.get()?.id;
  const mayDispute = (match.mySeat !== null || isArbiter) && ["PLAYING", "FINISHED"].includes(latest.status);

  const show = (wanted) => setParams({ v: wanted, autoplay: null });
  /** Sends a command about this match, and goes back to the live table to show what comes of it. */
  const send = async (name, given) => {
    await command(name, { matchId: match.id, ...given });
    show(null);
  };
  const play = (move) => action.run(() => send("play", { move: move.notation, expectedVersion: latest.toAct.length > 1 ? null : version }));

  useEffect(() => {
    document.title = `${myTurn ? "Your turn · " : ""}${game.name} · Ludolog`;
    return () => (document.title = "Ludolog");
  }, [myTurn]);

  const heading = html`<div class="row match-heading">
    <h1>${game.name}</h1>
    ${[match.label, match.private && "Private", match.rated && "Rated", match.arbiter && `Arbiter: ${match.arbiter.name}`]
      .filter(Boolean)
      .map((text) => html`<bdi class="badge">${text}</bdi>`)}
  </div>`;
  if (latest.status === "OPEN") return html`${heading}<${Seating} match=${match} game=${game} invite=${params.invite} send=${send} />`;

  return html`${heading}
    <div class="match" data-version=${latest.version} data-shown=${version} data-status=${latest.status}>
      <div class="stack match-main">
        <${Status} match=${match} entry=${entries[version - 1]} isLive=${isLive} isUndone=${undone.has(version)} show=${show}>
          <${Actions} match=${match} latest=${latest} action=${action} send=${send} />
        <//>
        ${latest.status === "DISPUTED" && html`<${DisputePanel} match=${match} dispute=${latest.dispute} invite=${params.invite} isArbiter=${isArbiter} send=${send} />`}
        <${Happenings} entries=${entries} version=${version} match=${match} />
        <${Table}
          game=${game}
          seats=${match.seats}
          view=${views[version - 1]}
          isLaid=${entries.some((entry) => entry.kind === "STARTED" && entry.version <= version)}
          entry=${entries[version - 1]}
          mySeat=${(match.status === "SEALED" ? eyes.seat : null) ?? match.mySeat}
          moves=${isLive ? moves : []}
          asked=${asked}
          busy=${action.busy}
          error=${action.error}
          onMove=${play}
        />
      </div>
      <aside class="stack match-side">
        <${Replay} match=${match} last=${latest.version} version=${version} params=${params} eyes=${eyes} show=${show} />
        ${mayDispute && pinned !== undefined && html`<${RewindPanel} match=${match} to=${version} last=${latest.version} invite=${params.invite} send=${send} />`}
        <${Log} entries=${entries} undone=${undone} seats=${match.seats} version=${version} show=${show} mayDispute=${mayDispute} />
        ${latest.status === "SEALED" && html`<${VerifyPanel} match=${match} invite=${params.invite} />`}
      </aside>
    </div>`;
}
