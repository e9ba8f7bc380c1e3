// Makes a double click or a double tap one action, except on a control inside `data-repeats`, where each tap counts.
// A click's `detail` cannot tell: on a touch screen it may count taps on neighbouring stones, or none at all.

/** @typedef {{target: Element, time: number, x: number, y: number}} Press */

const DOUBLE_TAP_MILLISECONDS = 500;
/** In CSS pixels. */
const DOUBLE_TAP_DISTANCE = 16;

export function mergeDoubleTaps() {
  /** The last press that counted. @type {Press | undefined} */
  let first;
  let ignored = false;

  /** @param {PointerEvent} event */
  function classify({ target, timeStamp, clientX, clientY }) {
    const press = { target: /** @type {Element} */ (target), time: timeStamp, x: clientX, y: clientY };
    ignored = first !== undefined && isSecondHalf(first, press);
    if (!ignored) first = press;
  }

  /** @param {MouseEvent} event */
  function filter(event) {
    if (!ignored) return;
    event.preventDefault();
    event.stopPropagation();
    // The next click may come from a key, with no press before it.
    if (event.type === "click") ignored = false;
  }

  addEventListener("pointerdown", classify, true);
  // It would move the focus.
  addEventListener("mousedown", filter, true);
  addEventListener("click", filter, true);
}

/**
 * @param {Press} first
 * @param {Press} second
 */
function isSecondHalf(first, { target, time, x, y }) {
  if (time - first.time > DOUBLE_TAP_MILLISECONDS) return false;
  if (target === first.target) return target.matches("button") && !target.closest("[data-repeats]");
  // The first tap may have put something else under the pointer, by scrolling or by opening or closing a dialog.
  return Math.hypot(x - first.x, y - first.y) <= DOUBLE_TAP_DISTANCE;
}
