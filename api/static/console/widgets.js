// What every page needs: loading, empty and error states, and actions that may be refused.

import { ApiError, player, query, register } from "./api.js";
import { useStore } from "./store.js";
import { html, useEffect, useState } from "./view.js";

export const Loading = ({ children }) => html`<p class="state loading" role="status">${children ?? "Loading…"}</p>`;
export const Empty = ({ children }) => html`<p class="state">${children}</p>`;

export function Problem({ error }) {
  const message = error && error.message.charAt(0).toUpperCase() + error.message.slice(1);
  return error ? html`<p class="problem" role="alert">${message}</p>` : null;
}

/** `{data, error}`, both undefined while it loads. */
export function useQuery(document, variables = {}) {
  const key = JSON.stringify([document, variables]);
  const [state, setState] = useState({});
  useEffect(() => {
    let wanted = true;
    query(document, variables).then(
      (data) => wanted && setState({ key, data }),
      (error) => wanted && setState({ key, error }),
    );
    return () => (wanted = false);
  }, [key]);
  return state.key === key ? state : {};
}

/** `run(work)` awaits the work, with `busy` set meanwhile, and keeps the server's refusal as `error`. */
export function useAction() {
  const [state, setState] = useState({ busy: false });
  async function run(work) {
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error });
      if (!(error instanceof ApiError)) throw error;
    }
  }
  return { ...state, run };
}

/** A submit handler that passes the form's fields to `work`. */
export const submitting = (action, work) => (event) => {
  event.preventDefault();
  const fields = Object.fromEntries(new FormData(event.target));
  action.run(() => work(fields));
};

/** Shows its children to a player, and asks anyone else for a name first. */
export function WithName({ children }) {
  const action = useAction();
  if (useStore(player)) return children;
  return html`<form class="stack" onSubmit=${submitting(action, ({ name }) => register(name))}>
    <div class="row end">
      <label class="field">Your name <input name="name" required maxlength="40" autocomplete="nickname" /></label>
      <button class="primary" disabled=${action.busy}>Use this name</button>
    </div>
    <${Problem} error=${action.error} />
  </form>`;
}

export function CopyLink({ hash, label }) {
  const [copied, setCopied] = useState(null);
  const address = `${location.origin}/${hash}`;
  async function copy(event) {
    event.target.form.elements[0].select();
    await navigator.clipboard?.writeText(address).then(() => setCopied(address), () => {});
  }
  return html`<form class="row end">
    <label class="field grow">${label} <input readonly value=${address} onFocus=${(event) => event.target.select()} /></label>
    <button type="button" onClick=${copy}>${copied === address ? "Copied" : "Copy"}</button>
  </form>`;
}
