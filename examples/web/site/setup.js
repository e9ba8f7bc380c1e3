// The dialog that sets up a position. Its text field holds the draft, and a tap on a stone edits that text.

import { button, element, enable, write } from "./dom.js";
import { Game } from "./game.js";
import { inMoves } from "./panel.js";
import { River } from "./river.js";
import { parse, Refusal } from "./table.js";

const dialog = element("setup", HTMLDialogElement);
const field = element("board", HTMLInputElement);

/**
 * The last text that was a board. It stays in view while the field holds something else.
 * @type {import("./table.js").Board}
 */
let board;
/** @type {import("./table.js").Puzzle} */
let puzzle;

const river = new River(element("draft", HTMLElement), (place) => {
  field.value = board.stones[place].changed;
  check();
  river.reveal(place);
});
field.oninput = checkField;
button("cancel").onclick = () => dialog.close();

/**
 * @param {Game} game its present position is the first draft
 * @param {(game: Game) => void} onPlay
 */
export function setUp(game, onPlay) {
  puzzle = game.puzzle;
  field.value = game.now.board.text;
  dialog.onsubmit = (event) => {
    const draft = checkField();
    if (draft) onPlay(draft);
    else event.preventDefault();
  };
  dialog.showModal();
  checkField();
}

/** Checks the draft, and keeps the field in view beside an outlook of any length. */
function checkField() {
  const draft = check();
  field.scrollIntoView({ block: "nearest" });
  return draft;
}

/** Shows the draft and what the table says of it. Returns its game, if it can be played. */
function check() {
  let draft;
  try {
    board = parse(field.value);
    river.draw({ board });
    draft = Game.from(puzzle, field.value);
    write("outlook", outlook(draft.now.distance));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    write("outlook", error.message);
  }
  field.setAttribute("aria-invalid", String(!draft));
  enable("play", draft !== undefined);
  return draft;
}

/** @param {number | null} distance */
function outlook(distance) {
  if (distance === null) return "This board cannot be won.";
  return distance === 0 ? "This board is already solved." : `This board can be won in ${inMoves(distance)}.`;
}
