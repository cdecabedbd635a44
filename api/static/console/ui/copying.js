// A text to copy, such as a link or a code.

import { t } from "../language.js";
import { html, useRef, useState } from "../view.js";

export function Copyable({ label, text }) {
  const [field, [copied, setCopied]] = [useRef(), useState(null)];
  async function copy() {
    field.current.select();
    await navigator.clipboard?.writeText(text).then(() => setCopied(text), () => {});
  }
  return html`<div class="row end copyable">
    <label class="field grow">${label} <input readonly ref=${field} value=${text} onFocus=${() => field.current.select()} /></label>
    <button type="button" onClick=${copy}>${copied === text ? t("Copied") : t("Copy")}</button>
  </div>`;
}

export const CopyLink = ({ label, hash }) => html`<${Copyable} label=${label} text="${location.origin}/${hash}" />`;
