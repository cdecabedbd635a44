// Your matches and the open ones, live, and the latest sealed ones.

import { connection, follow } from "../api.js";
import { link } from "../route.js";
import { useStore } from "../store.js";
import { html, useEffect, useState } from "../view.js";
import { Empty, Loading, Problem, useQuery } from "../widgets.js";
import { counted, listed, seatName, titled } from "../words.js";

const SUMMARY = `id status label private version moves toAct updatedAt game { name } arbiter { id }
  seats { number isBot conceded accepted player { id name } } outcome { winners reason }`;
const SEALED = `{ matches(filter: {status: SEALED}, first: 6) { edges { node { ${SUMMARY} } } } }`;
const DISPUTES = "query ($id: ID!) { match(id: $id) { disputes { status asked agreed objected } } }";

const isTaken = (seat) => seat.player || seat.isBot;
const seatOf = (match, me) => match.seats.find((seat) => me && seat.player?.id === me.id);

function result({ outcome, seats, moves }) {
  if (!outcome?.winners.length) return titled(outcome?.reason ?? "void");
  return `${listed(outcome.winners.map((winner) => seatName(seats[winner])))} won in ${counted(moves, "move")}`;
}

const STANDING = {
  OPEN: ({ seats }) => `${counted(seats.length - seats.filter(isTaken).length, "seat")} free`,
  PLAYING: ({ moves }) => `Move ${moves + 1}`,
  DISPUTED: () => "In dispute",
  FINISHED: result,
  SEALED: result,
};

/** The latest summary of each match that a feed has told of, newest first. */
function useFeed(name, wanted = true) {
  const [state, setState] = useState({ byId: {} });
  useEffect(() => {
    if (!wanted) return undefined;
    // Each connection starts with the whole list, and says nothing of the matches that left it meanwhile.
    const afresh = () => {
      setState({ byId: {} });
      return {};
    };
    return follow(
      `subscription { match: ${name} { ${SUMMARY} } }`,
      afresh,
      ({ match }) => setState(({ byId }) => ({ byId: { ...byId, [match.id]: match } })),
      (error) => setState({ byId: {}, error }),
    );
  }, [name, wanted]);
  return { error: state.error, matches: Object.values(state.byId).sort((a, b) => b.updatedAt.localeCompare(a.updatedAt)) };
}

/** What the match waits for this player to do, as far as its summary tells. */
function duty(match, me) {
  const seat = seatOf(match, me);
  if (!seat || seat.conceded) return null;
  if (match.status === "PLAYING" && match.toAct.includes(seat.number)) return "Your turn";
  return match.status === "FINISHED" && !seat.accepted ? "Review the result" : null;
}

const Call = ({ text }) => text && html`<span class="badge call"><span aria-hidden="true">▸ </span>${text}</span>`;

/** A summary does not say whom a dispute waits for, so this asks. */
function DisputeCall({ match, me }) {
  const dispute = useQuery(DISPUTES, { id: match.id }).data?.match?.disputes.at(-1);
  if (dispute?.status === "REFERRED") return html`<${Call} text=${match.arbiter?.id === me.id && "Your ruling"} />`;
  const seat = seatOf(match, me)?.number;
  const owed = dispute?.status === "OPEN" && dispute.asked.includes(seat) && ![...dispute.agreed, ...dispute.objected].includes(seat);
  return html`<${Call} text=${owed && "Your answer"} />`;
}

function MatchRow({ match, me, verb, params }) {
  return html`<li><a href=${link("match", match.id, params)}>
    <div class="grow">
      <div class="row">
        <strong>${match.game.name}</strong>
        ${[match.label, match.private && "Private"].filter(Boolean).map((text) => html`<bdi class="badge">${text}</bdi>`)}
        ${me && (match.status === "DISPUTED" ? html`<${DisputeCall} key=${match.version} match=${match} me=${me} />` : html`<${Call} text=${duty(match, me)} />`)}
      </div>
      <small>
        ${match.seats.filter(isTaken).map((seat, place) => html`${place > 0 && ", "}<bdi>${seatName(seat)}</bdi>`)}
        ${match.seats.some(isTaken) && " · "}<bdi>${STANDING[match.status](match)}</bdi>
      </small>
    </div>
    <span class="verb">${verb}</span>
  </a></li>`;
}

function MatchList({ title, matches, error, empty, ...row }) {
  const isOnline = useStore(connection) === "online";
  let body = html`<${Loading} />`;
  if (error) body = html`<${Problem} error=${error} />`;
  else if (matches?.length) body = html`<ul>${matches.map((match) => html`<${MatchRow} key=${match.id} match=${match} ...${row} />`)}</ul>`;
  else if (matches && isOnline) body = html`<${Empty}>${empty}<//>`;
  return html`<section class="panel stack match-list" aria-label=${title}><h2>${title}</h2>${body}</section>`;
}

function SealedMatches() {
  const { data, error } = useQuery(SEALED);
  const matches = data?.matches.edges.map(({ node }) => node);
  return html`<${MatchList} title="Recently sealed" matches=${matches} error=${error} verb="Replay" params=${{ v: 1 }}
    empty="Finished matches appear here, to replay with open cards." />`;
}

export function MatchLists({ me }) {
  const [everyones, own] = [useFeed("lobby"), useFeed("myMatches", me !== null)];
  const mine = own.matches.filter(({ status }) => status !== "SEALED").sort((a, b) => !duty(a, me) - !duty(b, me));
  const open = everyones.matches.filter(({ id, status }) => status === "OPEN" && !mine.some((match) => match.id === id));
  const lastSealed = everyones.matches.find(({ status }) => status === "SEALED");
  return html`<div class="stack">
    ${me && html`<${MatchList} title="Your matches" matches=${mine} error=${own.error} me=${me} verb="Open" empty="You have no match under way." />`}
    <${MatchList} title="Open matches" matches=${open} error=${everyones.error} verb="Join" empty="Nobody is waiting for an opponent just now." />
    <${SealedMatches} key=${lastSealed?.id} />
  </div>`;
}
