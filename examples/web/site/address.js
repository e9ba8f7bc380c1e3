// A game as the fragment of an address: `#puzzle=swap&board=1110222&moves=2-3+4-2w`. A `w` marks a move that
// Watch played.

import { Game } from "./game.js";
import { PUZZLES, Refusal } from "./table.js";

const KEYS = ["puzzle", "board", "moves"];
const MAX_QUOTE = 40;

/** @param {Game} game */
export function toFragment({ puzzle, first, moves }) {
  const fields = new URLSearchParams({ puzzle, board: first.board.digits });
  if (moves.length > 0) fields.set("moves", moves.map(({ name, watched }) => (watched ? `${name}w` : name)).join(" "));
  return `#${fields}`;
}

/**
 * @param {string} fragment
 * @throws {Refusal} if it is no game
 */
export function fromFragment(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  if (fields.size === 0) return Game.usual();
  for (const key of fields.keys()) {
    if (!KEYS.includes(key)) throw new Refusal(`${quote(key)} is not one of its parts: ${KEYS.join(", ")}`);
    if (fields.getAll(key).length > 1) throw new Refusal(`it gives ${quote(key)} twice; keep one`);
  }

  const name = fields.get("puzzle");
  const puzzle = PUZZLES.find((known) => known === name?.toLowerCase());
  if (!puzzle) {
    const cause = name ? `there is no puzzle called ${quote(name)}` : "it names no puzzle";
    throw new Refusal(`${cause}; write puzzle=${PUZZLES.join(" or puzzle=")}`);
  }

  const board = fields.get("board");
  const start = board === null ? Game.usual(puzzle) : Game.from(puzzle, board);
  const moves = fields.get("moves")?.match(/[^\s,]+/g) ?? [];
  return [...moves].reduce(playNamed, start);
}

/**
 * @param {Game} game
 * @param {string} name
 */
function playNamed(game, name) {
  const move = game.now.moves.find((legal) => legal.name === name.replace(/w$/, ""));
  if (move) return game.after({ ...move, watched: name !== move.name });
  const which = `move ${game.moves.length + 1}, ${quote(name)},`;
  throw new Refusal(`${which} cannot be played on the board ${game.now.board.text}; end the moves before it`);
}

/** @param {string} text */
function quote(text) {
  return text.length > MAX_QUOTE ? `“${text.slice(0, MAX_QUOTE)}…”` : `“${text}”`;
}
