// Keeps the second half of a double tap from acting on something that the first half put under the finger: a frog that
// has just landed, a dialog that has just opened, or the page behind one that has just closed.

/** @type {Element | undefined} */
let previous;

/**
 * A listener for the capturing phase of every click.
 * @param {MouseEvent} event
 */
export function dropSecondTap(event) {
  const target = /** @type {Element} */ (event.target);
  const samePlace = target === previous && target.matches("#river .place");
  const otherLayer = target.closest("dialog") !== previous?.closest("dialog");
  previous = target;
  if (event.detail === 2 && (samePlace || otherLayer)) {
    event.preventDefault();
    event.stopPropagation();
  }
}
