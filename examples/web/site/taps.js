// Keeps the second half of a double tap from acting on a dialog that the first half opened, or on the page behind one
// that it closed.

/** @type {Element | null} */
let previousDialog = null;

/**
 * A listener for the capturing phase of every click.
 * @param {MouseEvent} event
 */
export function dropSecondTap(event) {
  const dialog = /** @type {Element} */ (event.target).closest("dialog");
  if (event.detail === 2 && dialog !== previousDialog) {
    event.preventDefault();
    event.stopPropagation();
  }
  previousDialog = dialog;
}
