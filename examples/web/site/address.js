// A game as the fragment of an address: `#puzzle=swap&board=1110222&moves=2-3+4-2w`. A `w` marks a move that
// Watch played.

import { Game } from "./game.js";
import { PUZZLES, Refusal } from "./table.js";

const KEYS = ["puzzle", "board", "moves"];
const MAX_QUOTE = 40;
/** A key within this edit distance of one of the game's is taken for a mistake. */
const MAX_TYPOS = 2;

/** @param {Game} game */
export function toAddress({ puzzle, first, moves }) {
  const fields = new URLSearchParams({ puzzle, board: first.board.digits });
  if (moves.length > 0) fields.set("moves", moves.map(({ name, watched }) => (watched ? `${name}w` : name)).join(" "));
  const address = new URL(`#${fields}`, location.href);
  if (queryIsGame()) address.search = "";
  return address.href;
}

/**
 * The game in the page's address: in its fragment, or failing that in its query.
 * @throws {Refusal} if it is no game
 */
export function fromAddress() {
  const fields = new URLSearchParams(ownFields(location.hash) || (queryIsGame() ? ownFields(location.search) : ""));
  if (String(fields) === "") return Game.usual();
  for (const key of fields.keys()) {
    if (!KEYS.includes(key)) throw new Refusal(`It has ${quote(key)} where ${either(KEYS)} should be.`);
    if (fields.getAll(key).length > 1) throw new Refusal(`It has ${quote(key)} twice. Keep only one.`);
  }

  const name = fields.get("puzzle");
  const puzzle = PUZZLES.find((known) => known === name?.toLowerCase());
  if (!puzzle) {
    const cause = name ? `There is no puzzle called ${quote(name)}.` : "It does not say which puzzle to play.";
    throw new Refusal(`${cause} Write ${either(PUZZLES.map((known) => `puzzle=${known}`))}.`);
  }

  const board = fields.get("board");
  const start = board === null ? Game.usual(puzzle) : Game.from(puzzle, board);
  const moves = fields.get("moves")?.match(/[^\s,]+/g) ?? [];
  return [...moves].reduce(playNamed, start);
}

/** A query that has no part of a game belongs to the web host, or to the site that linked here. */
function queryIsGame() {
  return [...new URLSearchParams(location.search).keys()].some(resemblesKey);
}

/**
 * A query or a fragment without the `key=value` fields that others append to a shared link, after `&` or `?`.
 * @param {string} part
 */
function ownFields(part) {
  return part.slice(1).replace(/(?:^|[&?])([\w.-]+)=[^&?]*/g, (field, key) => (resemblesKey(key) ? field : ""));
}

/** @param {string} key */
function resemblesKey(key) {
  return KEYS.some((known) => within(MAX_TYPOS, key.toLowerCase(), known));
}

/**
 * Whether the Levenshtein distance between two texts is at most `edits`.
 * @param {number} edits
 * @param {string} a
 * @param {string} b
 * @returns {boolean}
 */
function within(edits, a, b) {
  if (Math.abs(a.length - b.length) > edits) return false;
  if (a === b) return true;
  const [restA, restB] = [a.slice(1), b.slice(1)];
  if (a[0] === b[0]) return within(edits, restA, restB);
  return within(edits - 1, restA, b) || within(edits - 1, a, restB) || within(edits - 1, restA, restB);
}

/**
 * @param {Game} game
 * @param {string} name
 */
function playNamed(game, name) {
  const move = game.now.moves.find((legal) => legal.name === name.replace(/w$/, ""));
  if (move) return game.after({ ...move, watched: name !== move.name });
  const which = `Move ${game.moves.length + 1}, ${quote(name)},`;
  throw new Refusal(`${which} is not one that a frog can make. Remove it and the moves after it.`);
}

/** @param {string} text */
function quote(text) {
  return text.length > MAX_QUOTE ? `“${text.slice(0, MAX_QUOTE)}…”` : `“${text}”`;
}

/** @param {string[]} words */
function either(words) {
  return words.map(quote).join(" or ");
}
