// The game on screen, and what a player can do to it. The address follows every change.

import { toAddress } from "./address.js";
import { element, write } from "./dom.js";
import { Game } from "./game.js";
import { record } from "./history.js";
import { drawPanel } from "./panel.js";
import { River } from "./river.js";

/** @import {Move, Place} from "./table.js" */

const WATCH_MILLISECONDS = 600;

export const river = new River(element("river", HTMLElement), pick);
export let game = Game.usual();

/** The moves that the player is choosing between. @type {{offered?: Move[], hinted?: Move}} */
let choice = {};
/** The timer, while the solution plays itself. @type {number | undefined} */
let watching;

/**
 * Draws the game with a prompt, and stops the solution if it is playing.
 * @param {string} [prompt]
 * @param {typeof choice} [newChoice]
 */
export function show(prompt, newChoice) {
  stopWatching();
  draw(prompt, newChoice);
}

/**
 * Shows a game, and leaves the address alone.
 * @param {Game} next
 */
export function load(next) {
  game = next;
  show();
}

/**
 * Starts a game as a new entry of the browser's history, so that Back returns to the old one.
 * @param {Game} next
 */
export function begin(next) {
  record(next, toAddress(next) !== toAddress(game));
  load(next);
}

export function hint() {
  const move = game.bestMove;
  if (!move) return show(game.now.distance === null ? "No move can win from here." : undefined);
  show(`Hint: ${words(move)}.`, { offered: [move], hinted: move });
  river.focus(move.to);
}

export function watch() {
  if (watching || !game.bestMove) return show();
  watching = setInterval(playBest, WATCH_MILLISECONDS);
  playBest();
}

export function undo() {
  if (game.moves.length === 0) return show();
  advance(game.rewound(game.moves.length - 1));
  show("Move undone.");
}

export function rescue() {
  if (!game.rescued) return;
  advance(game.rescued);
  show("Back at the last board that can be won.");
  // The button that had the focus is gone.
  river.focus(0);
}

/** @param {Place} place */
function pick(place) {
  stopWatching();
  const own = game.now.moves.filter(({ from }) => from === place);
  const move = choice.offered?.find(({ to }) => to === place) ?? (own.length === 1 ? own[0] : undefined);
  if (move) return play(move);
  if (own.length === 0) return draw(game.now.board.stones[place]?.frog ? "That frog cannot move." : undefined);

  const hinted = own.find((each) => each === choice.hinted);
  draw(`Choose where it lands.${hinted ? ` Hint: ${landing(hinted)}.` : ""}`, { offered: own, hinted });
  river.focus((hinted ?? own[0]).to);
}

/** @param {Move} move */
function play(move) {
  advance(game.after(move));
  if (!game.bestMove) stopWatching();
  draw(`Hopped from ${words(move)}.`);
  river.animate(move);
}

function playBest() {
  if (game.bestMove) play({ ...game.bestMove, watched: true });
}

function stopWatching() {
  clearInterval(watching);
  watching = undefined;
}

/**
 * Goes on with the same game, in the same entry of the browser's history.
 * @param {Game} next
 */
function advance(next) {
  game = next;
  record(game);
}

/** @param {typeof choice} newChoice */
function draw(prompt = usualPrompt(), newChoice = {}) {
  choice = newChoice;
  drawPanel(game);
  river.draw({ ...game.now, played: game.moves, ...choice });
  write("status", prompt);
  write("watch", watching ? "Stop" : "Watch");
}

function usualPrompt() {
  if (game.now.moves.length > 0) return "Choose a frog.";
  return game.now.distance === 0 ? "Try another size or puzzle." : "No frog can move.";
}

/** @param {Move} move */
function words(move) {
  return `stone ${move.from} to ${landing(move)}`;
}

/** @param {Move} move */
function landing({ to }) {
  return game.now.board.stones[to] ? `stone ${to}` : "the bank";
}
