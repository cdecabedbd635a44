// The time left until a deadline.

import { t } from "../language.js";
import { countdown, useSecondsLeft } from "../time.js";
import { html } from "../view.js";
import { Icon } from "./icons.js";

const URGENT_SECONDS = 15;

export function Clock({ deadline }) {
  const left = useSecondsLeft(deadline);
  if (left === null) return null;
  return html`<span class="badge clock ${left <= URGENT_SECONDS ? "urgent" : ""}" role="timer" aria-label=${t("Time left: {time}", { time: countdown(left) })}>
    <${Icon} name="clock" />${countdown(left)}
  </span>`;
}
