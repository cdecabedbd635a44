// Doing something that takes a moment and may be refused, and asking first where it cannot be taken back.

import { ApiError } from "../api/socket.js";
import { t } from "../language.js";
import { html, useLayoutEffect, useRef, useState } from "../view.js";

/**
 * `run(work)` awaits the work, with `busy` set meanwhile, and keeps the server's refusal as `error`.
 * The refusal is shown only for as long as `about` stays the same.
 */
export function useAction(about = null) {
  const [state, setState] = useState({ busy: false, error: null, about });
  const [isRunning, latest] = [useRef(false), useRef()];
  latest.current = about;
  async function run(work) {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ busy: true, error: null, about });
    const error = await work().then(() => null, (cause) => cause);
    isRunning.current = false;
    setState({ busy: false, error, about: latest.current });
    if (error && !(error instanceof ApiError)) throw error;
  }
  return { busy: state.busy, error: state.about === about ? state.error : null, run };
}

/** A submit handler that passes the form's fields to `work`. */
export const submitting = (action, work) => (event) => {
  event.preventDefault();
  const fields = Object.fromEntries(new FormData(event.target));
  action.run(() => work(fields));
};

export function ActionButton({ action, work, children, ...attributes }) {
  return html`<button type="button" disabled=${action.busy} onClick=${() => action.run(work)} ...${attributes}>${children}</button>`;
}

/** A question with two answers. The keyboard lands on the one that goes ahead. */
export function Confirmation({ question, yes, onYes, onNo, busy = false, look = "primary" }) {
  const button = useRef();
  useLayoutEffect(() => button.current.focus({ preventScroll: true }), []);
  return html`<div class="confirmation stack" role="group" aria-label=${question}>
    <p><bdi>${question}</bdi></p>
    <div class="row">
      <button type="button" class="confirm ${look}" ref=${button} disabled=${busy} onClick=${onYes}>${yes}</button>
      <button type="button" onClick=${onNo}>${t("Cancel")}</button>
    </div>
  </div>`;
}

/** A button that asks first. Give it a `key` that changes when the question would be out of date. */
export function CarefulButton({ action, work, question, yes, look = "danger", children }) {
  const [isAsking, setAsking] = useState(false);
  if (!isAsking) return html`<button type="button" class=${look === "danger" ? "" : look} disabled=${action.busy} onClick=${() => setAsking(true)}>${children}</button>`;
  const onYes = () => action.run(work).finally(() => setAsking(false));
  return html`<${Confirmation} question=${question} yes=${yes} look=${look} busy=${action.busy} onYes=${onYes} onNo=${() => setAsking(false)} />`;
}
