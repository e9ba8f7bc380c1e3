// The library, as one function.

let answer = "";
const append = (at, length) => {
  answer += new TextDecoder().decode(new Uint8Array(wasm.memory.buffer, at, length));
};
const response = await fetch("frogs_web.wasm");
const { exports: wasm } = (await WebAssembly.instantiate(await response.arrayBuffer(), { page: { append } })).instance;

/**
 * @typedef {{from: number, to: number | null, hop: number, best: boolean, after: string}} Move
 * @typedef {{board: string, banks: boolean, distance: number | null, moves: Move[]}} View
 */

/**
 * What the table says of a board, or null if there is no table of that size.
 * @param {string} puzzle
 * @param {number} frogs
 * @param {string} [board] the `after` of a move; the start if left out
 * @returns {View | null}
 */
export function describe(puzzle, frogs, board = "0") {
  answer = "";
  return wasm.describe(puzzle === "swap", frogs, BigInt(board)) ? JSON.parse(answer) : null;
}
