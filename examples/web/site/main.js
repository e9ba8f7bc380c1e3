// Connects the buttons, the keys and the address to the game.

import { fromAddress, toAddress } from "./address.js";
import { button, element, write } from "./dom.js";
import { Game } from "./game.js";
import { record } from "./history.js";
import { begin, game, hint, load, rescue, river, show, undo, watch } from "./play.js";
import { setUp } from "./setup.js";
import { Refusal } from "./table.js";
import { mergeDoubleTaps } from "./taps.js";

const badLink = element("bad-link", HTMLDialogElement);

/** @type {Record<string, () => void>} */
const BUTTONS = {
  crossing: () => choose("crossing"),
  swap: () => choose("swap"),
  fewer: () => resize(-1),
  more: () => resize(1),
  restart: () => begin(game.rewound(0)),
  edit,
  share,
  hint,
  watch,
  undo,
  rescue,
};

/** @type {Record<string, () => void>} */
const KEYS = {
  arrowleft: () => river.focusNext(-1),
  arrowright: () => river.focusNext(1),
  escape: () => show(),
  h: hint,
  u: undo,
};

/** @param {import("./table.js").Puzzle} puzzle */
function choose(puzzle) {
  if (puzzle === game.puzzle) show();
  else begin(Game.usual(puzzle, game.now.size));
}

/** @param {-1 | 1} step */
function resize(step) {
  const next = Game.usual(game.puzzle, Math.max(1, game.now.size + step));
  if (next.now.size !== game.now.size) begin(next);
}

function edit() {
  show();
  setUp(game, begin);
}

async function share() {
  record(game);
  try {
    await navigator.clipboard.writeText(toAddress(game));
    show("Link copied. It opens this position.");
  } catch {
    show("To share this position, copy the page’s address.");
  }
}

/** A bad address stays in the address bar while its message shows, so that it can be corrected. */
function followAddress() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  try {
    load(fromAddress());
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    show();
    write("reason", error.message);
    badLink.showModal();
  }
}

/** @param {KeyboardEvent} event */
function followKey(event) {
  const action = KEYS[event.key.toLowerCase()];
  if (!action || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  action();
}

for (const [id, action] of Object.entries(BUTTONS)) button(id).onclick = action;
badLink.onclose = () => {
  // The event comes late, when another bad address may have opened the dialog again.
  if (!badLink.open) record(game);
};
mergeDoubleTaps();
addEventListener("keydown", followKey);
addEventListener("popstate", followAddress);

element("loading", HTMLElement).hidden = true;
element("game", HTMLElement).hidden = false;
followAddress();
