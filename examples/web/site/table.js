// The library, as three functions. Every rule and all notation stay on its side.

/**
 * @typedef {"crossing" | "swap"} Puzzle
 * @typedef {"right" | "left"} Heading
 * @typedef {number} Place A stone's number. The banks are at -1 and just past the last stone.
 *
 * @typedef {object} Board
 * @property {string} text The board in arrows.
 * @property {string} digits The board in numbers, which need no escaping in an address.
 * @property {{frog: Heading | null, changed: string}[]} stones `changed` is the board with the next thing on that
 *   stone: a frog heading right, a frog heading left, nothing, and round again.
 *
 * @typedef {object} Move
 * @property {string} name Such as `2-3` or `6-bank`.
 * @property {Place} from
 * @property {Place} to
 * @property {boolean} best
 * @property {string} after The board that it leads to.
 * @property {boolean} [watched] Set by the page on a move that Watch played.
 *
 * @typedef {object} Position
 * @property {Board} board
 * @property {number} size Frogs a side at the usual start.
 * @property {boolean} banks
 * @property {number | null} distance Moves left with best play, or null at a dead end.
 * @property {Move[]} moves
 */

/** In the order that the module numbers them. @type {Puzzle[]} */
export const PUZZLES = ["crossing", "swap"];

/** Some input cannot be played. The message tells the player why, and what to do. */
export class Refusal extends Error {}

/** @type {Uint8Array} */
let question = new Uint8Array();
let answer = "";

/** @type {Record<string, (at: number, length: number) => unknown>} */
const page = {
  copy(at, capacity) {
    new Uint8Array(memory.buffer, at, capacity).set(question.subarray(0, capacity));
    return question.length;
  },
  append(at, length) {
    answer += new TextDecoder().decode(new Uint8Array(memory.buffer, at, length));
  },
};
/** @type {WebAssembly.Instance} */
let instance;
/** @type {WebAssembly.Memory} */
let memory;

/** Must finish before any other call. Safari mishandles an `await` at the top of a module that several import. */
export async function loadModule() {
  const response = await fetch(new URL("frogs_web.wasm", import.meta.url));
  ({ instance } = await WebAssembly.instantiate(await response.arrayBuffer(), { page }));
  memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
}

/**
 * @param {string} name an export of the module
 * @param {string} text
 * @param {number[]} parameters
 */
function ask(name, text, ...parameters) {
  question = new TextEncoder().encode(text);
  answer = "";
  if (!(/** @type {Function} */ (instance.exports[name])(...parameters))) throw new Refusal(answer);
  return JSON.parse(answer);
}

/**
 * The usual start of each size, from 1 frog a side.
 * @param {Puzzle} puzzle
 * @returns {string[]}
 */
export const starts = (puzzle) => ask("starts", "", PUZZLES.indexOf(puzzle));

/**
 * @param {string} text
 * @returns {Board}
 * @throws {Refusal} if the text is no board
 */
export const parse = (text) => ask("parse", text);

/**
 * @param {Puzzle} puzzle
 * @param {string} text
 * @returns {Position}
 * @throws {Refusal} if the text is no board of this puzzle
 */
export const probe = (puzzle, text) => ask("probe", text, PUZZLES.indexOf(puzzle));
