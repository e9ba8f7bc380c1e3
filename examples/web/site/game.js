// A game: a puzzle, a first position and the moves played since. It never changes; a move makes a new one.

import { probe, starts } from "./table.js";

/** @import {Move, Position, Puzzle} from "./table.js" */

const CLASSIC_SIZE = 3;

export class Game {
  /**
   * @param {Puzzle} puzzle
   * @param {Position[]} positions the first, and one after each move
   * @param {Move[]} moves
   */
  constructor(puzzle, positions, moves) {
    this.puzzle = puzzle;
    this.positions = positions;
    this.moves = moves;
    this.first = positions[0];
    this.now = positions[moves.length];
    /** There is none at the goal or at a dead end. */
    this.bestMove = this.now.moves.find((move) => move.best);
    this.watchedCount = moves.filter((move) => move.watched).length;
  }

  /**
   * @param {Puzzle} puzzle
   * @param {string} board
   * @throws {import("./table.js").Refusal} if the text is no board of this puzzle
   */
  static from(puzzle, board) {
    return new Game(puzzle, [probe(puzzle, board)], []);
  }

  /**
   * A game from the usual start of this size, or of the puzzle's largest.
   * @param {Puzzle} puzzle
   */
  static usual(puzzle = "crossing", size = CLASSIC_SIZE) {
    const boards = starts(puzzle);
    return Game.from(puzzle, boards[Math.min(size, boards.length) - 1]);
  }

  /** @param {Move} move */
  after(move) {
    return new Game(this.puzzle, [...this.positions, probe(this.puzzle, move.after)], [...this.moves, move]);
  }

  /**
   * The game as it stood after its first moves.
   * @param {number} played
   */
  rewound(played) {
    return new Game(this.puzzle, this.positions.slice(0, played + 1), this.moves.slice(0, played));
  }

  /**
   * At a dead end, the game as it last stood where it could be won, if it ever did.
   * @returns {Game | undefined}
   */
  get rescued() {
    const firstDead = this.positions.findIndex(({ distance }) => distance === null);
    return firstDead > 0 ? this.rewound(firstDead - 1) : undefined;
  }
}
