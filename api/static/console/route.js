// Where the user is, kept in the address's fragment: #/match/ID?v=12. An invite code there never reaches a server's log.

import { store } from "./store.js";

function read() {
  const [path, search] = location.hash.slice(1).split("?");
  const [page = "", subject = ""] = path.split("/").slice(1);
  return { page, subject, params: Object.fromEntries(new URLSearchParams(search)) };
}

export const route = store(read());
addEventListener("hashchange", () => route.set(read()));

export function link(page = "", subject = "", params = {}) {
  const search = new URLSearchParams(Object.entries(params).filter(([, value]) => value != null)).toString();
  return `#/${[page, subject].filter(Boolean).join("/")}${search && `?${search}`}`;
}

export function go(page, subject, params) {
  location.hash = link(page, subject, params);
}

/** Changes the current page's parameters without adding to the browser's history. */
export function setParams(changes) {
  const { page, subject, params } = route.get();
  history.replaceState(null, "", link(page, subject, { ...params, ...changes }));
  route.set(read());
}

/** A parameter as a number, or undefined if it is none. */
export const wholeNumber = (text) => (/^\d{1,9}$/.test(text ?? "") ? Number(text) : undefined);
