// One gesture never acts twice, whatever has come to lie under the finger since its first half.

const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PIXELS = 12;
/** What one presses several times on purpose. */
const REPEATABLE = "[data-repeats], input, textarea, select, label";

export function ignoreRepeatedGestures() {
  let last = { at: -Infinity, x: 0, y: 0 };

  function onClick(event) {
    if (event.detail === 0) return; // It came from the keyboard.
    const isRepeat = event.timeStamp - last.at < DOUBLE_CLICK_MS && Math.hypot(event.x - last.x, event.y - last.y) < DOUBLE_CLICK_PIXELS;
    last = { at: event.timeStamp, x: event.x, y: event.y };
    if (isRepeat && !event.target.closest(REPEATABLE)) ignore(event);
  }

  function onKeyDown(event) {
    if (event.repeat && event.key === "Enter" && !event.target.closest("[data-repeats], textarea")) ignore(event);
  }

  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKeyDown, { capture: true });
}

function ignore(event) {
  event.preventDefault();
  event.stopPropagation();
}
