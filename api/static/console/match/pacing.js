// Which version is on the screen. Live entries and playback go by at a pace that can be read, and can be skipped.

import { pace } from "../preferences.js";
import { route, setParams, wholeNumber } from "../route.js";
import { isScribe } from "../scribe/role.js";
import { useStore } from "../store.js";
import { secondsUntil } from "../time.js";
import { useEffect, useMemo, useState } from "../view.js";

const SLOWNESS = { slow: 1.8, normal: 1, fast: 0.45, instant: 0 };
const MS_FOR_AN_ENTRY = 450;
const MS_FOR_A_FACT = 500;
const LONGEST_MS = 2600;
const SHORTEST_PLAYBACK_MS = 120;
/** Of the player's own clock, watching what came before takes no more than this. */
const SHARE_OF_THE_CLOCK = 0.1;

const readingTime = (entry, slowness) => slowness * Math.min(MS_FOR_AN_ENTRY + MS_FOR_A_FACT * entry.facts.length, LONGEST_MS);

/** How long a live entry stays before the next takes its place. @param {Held} held */
function stay({ entries, match }, version, slowness) {
  const [next, latest] = [entries[version], entries.at(-1)];
  if (document.hidden || latest.status === "DISPUTED" || (next.seat !== null && next.seat === match.mySeat)) return 0;
  const isMyClock = latest.deadline && latest.toAct.includes(match.mySeat);
  const most = isMyClock ? (SHARE_OF_THE_CLOCK * 1000 * secondsUntil(latest.deadline)) / (entries.length - version) : Infinity;
  return Math.min(readingTime(entries[version - 1], slowness), most);
}

/** `show(null)` goes back to the live table. @param {Held} held */
export function usePacing(held, params) {
  const { entries } = held;
  const [last, pinned, slowness] = [entries.length, wholeNumber(params.v), SLOWNESS[useStore(pace)] ?? 1];
  const isPaced = slowness > 0 && !isScribe(held.match); // A scribe has seen it happen.
  const [reached, setReached] = useState(last);
  const isReplay = pinned !== undefined;
  const isPlayingBack = isReplay && params.autoplay === "1";
  const version = Math.min(isReplay ? Math.max(pinned, 1) : isPaced ? reached : last, last);
  const shownAt = useMemo(() => performance.now(), [version, isPlayingBack]);

  function show(wanted) {
    setReached(last);
    setParams({ v: wanted === null || wanted >= last ? null : Math.max(wanted, 1), autoplay: null });
  }

  useEffect(() => {
    if (!isPaced || isReplay) setReached(last);
    if (isPlayingBack && version === last && entries.at(-1).outcome) show(null);
    if (version === last || (isReplay && !isPlayingBack)) return undefined;
    const wait = isReplay ? Math.max(readingTime(entries[version - 1], slowness), SHORTEST_PLAYBACK_MS) : stay(held, version, slowness);
    function advance() {
      // A hidden tab's timers are slow, and nobody is watching.
      if (!isReplay) return setReached(document.hidden ? last : version + 1);
      // The viewer may have paused, or moved the slider, since this was last drawn.
      const { autoplay, v } = route.get().params;
      return autoplay && v === params.v && setParams({ v: version + 1 });
    }
    const timer = setTimeout(advance, wait - (performance.now() - shownAt));
    return () => clearTimeout(timer);
  }, [version, last, isReplay, isPlayingBack, slowness]);

  return { version, last, isReplay, isPlayingBack, isLive: !isReplay && version === last, show };
}
