// A value that components can follow, and the same kept in this browser across visits.

import { useEffect, useState } from "./view.js";

export function store(value) {
  const listeners = new Set();
  return {
    get: () => value,
    set(next) {
      value = next;
      for (const listener of [...listeners]) listener(value);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function kept(key, fallback) {
  let value = fallback;
  try {
    value = JSON.parse(localStorage.getItem(`ludolog.${key}`)) ?? fallback;
  } catch {
    // Storage may be switched off. The value then lasts as long as the page.
  }
  const state = store(value);
  state.subscribe((next) => {
    try {
      localStorage.setItem(`ludolog.${key}`, JSON.stringify(next));
    } catch {
      // As above.
    }
  });
  addEventListener("storage", (event) => {
    // Another tab has changed it. Writing the same text back fires no further event.
    if (event.key === `ludolog.${key}`) state.set(JSON.parse(event.newValue) ?? fallback);
  });
  return state;
}

export function useStore(state) {
  const [, refresh] = useState();
  useEffect(() => {
    refresh({});
    return state.subscribe(() => refresh({}));
  }, [state]);
  return state.get();
}
