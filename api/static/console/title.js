// The tab's title, which says what is waiting for the player while they look elsewhere.

import { dutyIn, myMatches } from "./api/lists.js";
import { store, useStore } from "./store.js";
import { countdown, useSecondsLeft } from "./time.js";
import { useEffect } from "./view.js";

const pageTitle = store(null);

/** Names the page for as long as it is shown. */
export function usePageTitle(text) {
  useEffect(() => {
    pageTitle.set(text);
    return () => pageTitle.set(null);
  }, [text]);
}

/** It draws nothing. The most urgent of the player's duties leads the title. */
export function TabTitle() {
  const never = "9";
  const owed = useStore(myMatches).matches.filter(dutyIn);
  const [first] = owed.sort((a, b) => (a.deadline ?? never).localeCompare(b.deadline ?? never));
  const left = useSecondsLeft(first?.deadline);
  const duty = first && [owed.length > 1 && `(${owed.length})`, dutyIn(first), left !== null && countdown(left)].filter(Boolean).join(" ");
  document.title = [duty, useStore(pageTitle), "Ludolog"].filter(Boolean).join(" · ");
  return null;
}
