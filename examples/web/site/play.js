// The game on screen, and what a player can do to it. The address follows every change.

import { toAddress } from "./address.js";
import { element, write } from "./dom.js";
import { allowDragging } from "./drag.js";
import { Game } from "./game.js";
import { record } from "./history.js";
import { drawPanel } from "./panel.js";
import { River } from "./river.js";

/** @import {Move, Place} from "./table.js" */

const WATCH_MILLISECONDS = 600;
const CANNOT_LAND = "That frog cannot land there.";

export const river = new River(element("river", HTMLElement), pick);
allowDragging(element("river", HTMLElement), drop);
export let game = Game.usual();

/**
 * The half of a move that is chosen so far, or the stone of a frog that has just hopped at one tap.
 * @type {{chosen?: Place, targets?: Place[], hinted?: Place, vacated?: Place}}
 */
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
  show(`Hint: ${words(move)}.`, { chosen: move.from, targets: [move.to], hinted: move.to });
  river.focus(move.to);
  river.reveal(move.from);
  river.reveal(move.to);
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

/**
 * Either end of a move may be chosen first. The other is asked for only where there are several.
 * @param {Place} place
 * @param {boolean} quick
 */
function pick(place, quick) {
  stopWatching();
  const { chosen, targets = [], vacated } = choice;
  const completed = between(chosen, place) ?? between(place, chosen);
  if (completed) return play(completed);

  const isFrog = hasFrog(place);
  if (!isFrog && place !== chosen && targets.length > 1 && hasFrog(chosen)) return draw(CANNOT_LAND, choice);
  const moves = game.now.moves.filter(({ from, to }) => place === from || place === to);
  if (moves.length === 0) return draw(isFrog ? "That frog cannot move." : "No frog can land there.");
  // The second half of a double tap on a frog hits the stone that it has left, and may not be meant as a move.
  if (moves.length === 1 && !(quick && place === vacated)) {
    play(moves[0]);
    choice = { vacated: isFrog ? place : undefined };
    return;
  }

  const ends = moves.map(({ from, to }) => (isFrog ? to : from));
  const hinted = place === chosen ? choice.hinted : undefined;
  const question = isFrog ? "Choose where it lands." : "Choose the frog that lands there.";
  draw(question + (hinted === undefined ? "" : ` Hint: ${nameOf(hinted)}.`), { chosen: place, targets: ends, hinted });
  river.focus(hinted ?? ends[0]);
}

/**
 * @param {Place} from
 * @param {Place | undefined} to
 */
function drop(from, to) {
  const move = between(from, to);
  if (!move) return show(to === from ? undefined : CANNOT_LAND);
  stopWatching();
  play(move, false);
}

/**
 * @param {Place | undefined} from
 * @param {Place | undefined} to
 */
function between(from, to) {
  return game.now.moves.find((move) => move.from === from && move.to === to);
}

/** @param {Place | undefined} place */
function hasFrog(place) {
  return place !== undefined && Boolean(game.now.board.stones[place]?.frog);
}

/** @param {Move} move */
function play(move, animated = true) {
  advance(game.after(move));
  if (!game.bestMove) stopWatching();
  draw(`Hopped from ${words(move)}.`);
  if (animated) river.animate(move);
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
  return `stone ${move.from} to ${nameOf(move.to)}`;
}

/** @param {Place} place */
function nameOf(place) {
  return game.now.board.stones[place] ? `stone ${place}` : "the bank";
}
