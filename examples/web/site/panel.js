// Everything around the river that follows from the game alone: its rules, scores, verdict and buttons.

import { button, enable, write } from "./dom.js";
import { PUZZLES, starts } from "./table.js";

/** @import {Game} from "./game.js" */

const RULES = {
  crossing:
    "Get every frog to the bank it faces. A frog hops forward one or two stones, onto an empty one or off the end.",
  swap: "Make the teams change places. A frog steps forward onto the empty stone, or jumps one frog of the other team.",
};

/** @param {number} count */
export const inMoves = (count) => `${count} ${count === 1 ? "move" : "moves"}`;

/** @param {Game} game */
export function drawPanel(game) {
  const { puzzle, first, now, moves, bestMove, rescued, watchedCount } = game;
  for (const each of PUZZLES) button(each).setAttribute("aria-pressed", String(each === puzzle));
  write("size", size(first));
  write("rules", RULES[puzzle]);
  write("left", now.distance ?? "–");
  write("played", moves.length);
  write(
    "players",
    watchedCount ? `${moves.length - watchedCount} by you, ${watchedCount} by Watch` : "your moves so far",
  );
  write("par", first.distance ?? "–");
  write("verdict", verdict(game));
  document.body.className = now.distance === null ? "dead" : now.distance === 0 ? "solved" : "";

  button("rescue").hidden = !rescued;
  enable("fewer", now.size > 1);
  enable("more", now.size < starts(puzzle).length);
  for (const id of ["hint", "watch"]) enable(id, bestMove !== undefined);
  for (const id of ["undo", "restart"]) enable(id, moves.length > 0);
}

/**
 * A crossing that was set up may have any number of frogs, and is then measured in stones.
 * @param {import("./table.js").Position} position
 */
function size({ board: { stones }, size }) {
  const full = ["right", "left"].every((heading) => stones.filter(({ frog }) => frog === heading).length === size);
  return full ? `${size} a side` : `${stones.length} stones`;
}

/** @param {Game} game */
function verdict({ first, now, moves, watchedCount }) {
  if (first.distance === null) return "This board cannot be won.";
  if (now.distance === null) return "Dead end!";
  if (now.distance > 0) return "";
  if (moves.length === 0) return "This board is already solved.";
  if (watchedCount === moves.length) return `Watch solved it in ${inMoves(moves.length)}.`;
  if (watchedCount > 0) return `Solved in ${inMoves(moves.length)}, ${watchedCount} by Watch.`;
  const over = moves.length - first.distance;
  return `Solved in ${inMoves(moves.length)}, ${over === 0 ? "right on" : `${over} over`} par!`;
}
