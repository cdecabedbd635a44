// Loading, empty and failed, and a query that can be any of them.

import { query } from "../api/socket.js";
import { capitalised, t } from "../language.js";
import { html, useEffect, useState } from "../view.js";

export const Loading = ({ children }) => html`<p class="state loading" role="status">${children ?? t("Loading…")}</p>`;
export const Empty = ({ children }) => html`<p class="state">${children}</p>`;
export const Problem = ({ error }) => (error ? html`<p class="problem" role="alert">${capitalised(error.message)}</p>` : null);

/** `{data, error}`, both undefined while it loads. It is asked again when `refresh` changes. */
export function useQuery(document, variables = {}, refresh = null) {
  const key = JSON.stringify([document, variables]);
  const [state, setState] = useState({ key: null, data: undefined, error: undefined });
  useEffect(() => {
    let isWanted = true;
    query(document, variables).then(
      (data) => isWanted && setState({ key, data, error: undefined }),
      (error) => isWanted && setState({ key, data: undefined, error }),
    );
    return () => (isWanted = false);
  }, [key, refresh]);
  return state.key === key ? state : { data: undefined, error: undefined };
}

/** What `show` makes of a query's data, once there is some. */
export function whenLoaded({ data = undefined, error = undefined }, show) {
  if (error) return html`<${Problem} error=${error} />`;
  return data ? show(data) : html`<${Loading} />`;
}
