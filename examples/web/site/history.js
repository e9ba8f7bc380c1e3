// Writes the game to the browser's history. A browser refuses changes that come too often, Safari by throwing and
// Chromium in silence, so a refused change is tried again.

import { toAddress } from "./address.js";

/** @import {Game} from "./game.js" */

const RETRY_MILLISECONDS = 1000;

/** @type {number | undefined} */
let retry;
let needsEntry = false;

/**
 * Puts a game in the address bar.
 * @param {Game} game
 * @param {boolean} isNew A new game gets its own entry, so that Back returns to the old one.
 */
export function record(game, isNew = false) {
  clearTimeout(retry);
  needsEntry ||= isNew;
  const address = toAddress(game);
  try {
    history[needsEntry ? "pushState" : "replaceState"](null, "", address);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
  if (location.href === address) needsEntry = false;
  else retry = setTimeout(() => record(game), RETRY_MILLISECONDS);
}

// A refused change belongs to the entry that the player has left.
addEventListener("popstate", () => {
  clearTimeout(retry);
  needsEntry = false;
});
