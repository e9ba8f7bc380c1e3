// Lets a mouse, a pen or a finger carry a frog from its stone.

/** @import {Place} from "./table.js" */

/** A pointer that moves no further than this, in CSS pixels, makes an ordinary click. */
const CLICK_TOLERANCE = 6;

/**
 * @param {HTMLElement} river
 * @param {(from: Place, to: Place | undefined) => void} onDrop
 */
export function allowDragging(river, onDrop) {
  /** @type {{start: PointerEvent, stone: HTMLElement, moved: boolean, left: boolean} | undefined} */
  let drag;
  /** A browser may follow a drag with a click. */
  let ignoreClick = false;

  river.onpointerdown = (start) => {
    const stone = /** @type {HTMLElement} */ (start.target);
    ignoreClick = false;
    if (drag || start.button !== 0 || !stone.matches(".occupied")) return;
    drag = { start, stone, moved: false, left: false };
  };

  addEventListener("pointermove", (event) => {
    if (event.pointerId !== drag?.start.pointerId) return;
    const [x, y] = [event.clientX - drag.start.clientX, event.clientY - drag.start.clientY];
    drag.moved ||= Math.hypot(x, y) > CLICK_TOLERANCE;
    drag.left ||= placeUnder(event) !== placeOf(drag.stone);
    if (drag.moved) drag.stone.style.setProperty("--drag", `translate(${x}px, ${y}px)`);
  });

  // Otherwise Chromium takes a fast drag for a fling, and spends the next tap on stopping it.
  river.addEventListener("touchmove", (event) => drag?.moved && event.preventDefault(), { passive: false });

  /** @param {PointerEvent} event */
  function end(event) {
    if (event.pointerId !== drag?.start.pointerId) return;
    const { stone, moved, left } = drag;
    drag = undefined;
    stone.style.removeProperty("--drag");
    ignoreClick = moved;
    if (!moved || event.type === "pointercancel") return;
    if (left) onDrop(Number(placeOf(stone)), placeUnder(event));
    // A tap that slides within its stone is still a tap.
    else stone.click();
  }
  addEventListener("pointerup", end);
  addEventListener("pointercancel", end);

  // A click from a key or a script has a `detail` of 0.
  river.addEventListener("click", (event) => ignoreClick && event.detail > 0 && event.stopPropagation(), true);
}

/** @param {PointerEvent} event */
function placeUnder({ clientX, clientY }) {
  return placeOf(document.elementFromPoint(clientX, clientY));
}

/** @param {Element | null} element */
function placeOf(element) {
  return element instanceof HTMLElement && element.dataset.place ? Number(element.dataset.place) : undefined;
}
