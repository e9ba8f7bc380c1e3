// Finds the page's elements, with their types.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new TypeError(`#${id} is no ${type.name}`);
}

/** @param {string} id */
export const button = (id) => element(id, HTMLButtonElement);

/**
 * Sets an element's text. Text that is already there is left alone, or a screen reader would say it again.
 * @param {string} id
 * @param {string | number} text
 */
export function write(id, text) {
  const target = element(id, HTMLElement);
  if (target.textContent !== String(text)) target.textContent = String(text);
}

/**
 * Greys a button out, or back in. Unlike `disabled`, this keeps the keyboard's focus.
 * @param {string} id
 * @param {boolean} enabled
 */
export function enable(id, enabled) {
  button(id).setAttribute("aria-disabled", String(!enabled));
}
