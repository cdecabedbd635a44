// Asking for a match's review until it is there, and for the words of its better moves.

import { query } from "../api/socket.js";
import { setParams } from "../route.js";
import { useEffect, useState } from "../view.js";

/** How long to wait after each error that will pass. */
const MS_BEFORE_ASKING_AGAIN = { NOT_READY: 1000, RATE_LIMITED: 20_000, UNAVAILABLE: 5000 };
const ofMatch = (selection) => `query ($id: ID!, $invite: String) { match(id: $id, invite: $invite) { ${selection} } }`;
const REVIEW = ofMatch("review { calibration curve { version chances } turningPoints { version seat swing luck betterMove } }");

/** @param {{match: Match, entries: Entry[]}} page */
export const hasReview = ({ match, entries }) => match.status === "SEALED" && !match.scribe && entries.some(({ kind }) => kind === "STARTED");

export function openReview({ panel, pacing }) {
  setParams({ review: 1, v: pacing.version, autoplay: null });
  panel.open("review");
}

async function withWords(review, variables) {
  async function worded(point) {
    if (!point.betterMove) return point;
    const { match } = await query(ofMatch(`view(version: ${point.version - 1}, seat: ${point.seat}) { legalMoves { notation phrases { text seat } } }`), variables);
    return { ...point, better: match.view.legalMoves.find(({ notation }) => notation === point.betterMove)?.phrases };
  }
  return { ...review, turningPoints: await Promise.all(review.turningPoints.map(worded)) };
}

/** `{data, error}`, as `useQuery` gives. Nothing is asked until it is wanted, since asking sets the server to work. */
export function useReview(id, invite, isWanted) {
  const [state, setState] = useState({ data: undefined, error: undefined });
  useEffect(() => {
    let [isCurrent, timer] = [true, undefined];
    async function ask() {
      try {
        const data = await withWords((await query(REVIEW, { id, invite })).match.review, { id, invite });
        if (isCurrent) setState({ data, error: undefined });
      } catch (error) {
        if (!isCurrent) return;
        setState({ data: undefined, error: error.code === "NOT_READY" ? undefined : error });
        if (error.code in MS_BEFORE_ASKING_AGAIN) timer = setTimeout(ask, MS_BEFORE_ASKING_AGAIN[error.code]);
      }
    }
    setState({ data: undefined, error: undefined });
    if (isWanted) ask();
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [id, isWanted]);
  return state;
}
