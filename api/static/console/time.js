// The server's time, and lengths of time in words.

import { language } from "./language.js";
import { useEffect, useState } from "./view.js";

const UNITS = { day: 86_400, hour: 3600, minute: 60, second: 1 };

let serverIsAheadBy = 0;

export const noteServerTime = (now) => (serverIsAheadBy = Date.parse(now) - Date.now());
export const secondsUntil = (deadline) => Math.max(Math.ceil((Date.parse(deadline) - Date.now() - serverIsAheadBy) / 1000), 0);
const secondsSince = (moment) => Math.max(Math.floor((Date.now() + serverIsAheadBy - Date.parse(moment)) / 1000), 0);

const inUnit = (count, unit, unitDisplay) => count.toLocaleString(language.get(), { style: "unit", unit, unitDisplay });

/** Exactly, in the largest unit that fits: "2 minutes", "1 day". */
export function duration(seconds) {
  const [unit, size] = Object.entries(UNITS).find(([, each]) => seconds % each === 0);
  return inUnit(seconds / size, unit, "long");
}

/** What a clock shows: "4:05", "23h 59m", "3d 2h". */
export function countdown(seconds) {
  if (seconds < UNITS.hour) return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const [large, small] = seconds < UNITS.day ? ["hour", "minute"] : ["day", "hour"];
  const parts = [Math.floor(seconds / UNITS[large]), Math.floor((seconds % UNITS[large]) / UNITS[small])];
  return `${inUnit(parts[0], large, "narrow")} ${inUnit(parts[1], small, "narrow")}`;
}

export const dateAndTime = (moment) => new Date(moment).toLocaleString(language.get(), { dateStyle: "medium", timeStyle: "short" });

function useTicks(isRunning) {
  const [, tick] = useState();
  useEffect(() => {
    const timer = isRunning && setInterval(() => tick({}), 500);
    return () => clearInterval(timer);
  }, [isRunning]);
}

/** The seconds to a deadline, kept current. Null if there is none. */
export function useSecondsLeft(deadline) {
  useTicks(Boolean(deadline));
  return deadline ? secondsUntil(deadline) : null;
}

/** The seconds since a moment, kept current. */
export function useSecondsSince(moment) {
  useTicks(true);
  return secondsSince(moment);
}
