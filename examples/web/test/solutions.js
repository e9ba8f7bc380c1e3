// The classic programs' solutions, which do not come from the tables.

import { readFile } from "node:fs/promises";

const read = (name) => readFile(new URL(`../../../tests/data/${name}`, import.meta.url), "utf8");
const [hops, rows] = await Promise.all([read("crossing-3.hops.txt"), read("swap-3.rows.txt")]);

/** Each move of crossing, as a pair of places. */
export const CROSSING = [...hops.matchAll(/#(\d) jumps #(-?\d)/g)].map(([, from, hop]) => [+from, +from + +hop]);

/** The stone that each move of swap leaves empty. */
export const SWAP = rows
  .trimEnd()
  .split("\n")
  .map((row) => Math.floor(row.indexOf("0") / 3));

/** The address of crossing after this many moves of its solution. */
export function crossingAfter(played) {
  const moves = CROSSING.slice(0, played).map(([from, to]) => `${from}-${to < 0 || to > 6 ? "bank" : to}`);
  return `#puzzle=crossing&board=1110222&moves=${moves.join("+")}`;
}
