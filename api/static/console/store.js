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

export function kept(name, fallback) {
  const key = `ludolog.${name}`;
  function read() {
    try {
      return JSON.parse(localStorage.getItem(key)) ?? fallback;
    } catch {
      return fallback; // Storage may be switched off. A value then lasts as long as the page.
    }
  }
  function set(next) {
    try {
      localStorage.setItem(key, JSON.stringify(next));
    } catch {
      // As above.
    }
    state.set(next);
  }
  const state = store(read());
  // Another tab has changed it. That is never written back, or tabs would answer each other for ever.
  addEventListener("storage", (event) => event.key === key && state.set(read()));
  return { ...state, set };
}

export function useStore(state) {
  const [, refresh] = useState();
  useEffect(() => {
    refresh({});
    return state.subscribe(() => refresh({}));
  }, [state]);
  return state.get();
}
