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
 * The half of a move that is chosen so far, or the other end of a move that one tap has just played.
 * @type {{chosen?: Place, targets?: Place[], hinted?: Place, untapped?: Place}}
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
 * Either end of a move may be chosen first. The other is asked for only where there are several. Where it was not
 * asked for, a tap on it next belongs to the same move.
 * @param {Place} place
 */
function pick(place) {
  stopWatching();
  const { chosen, hinted, untapped } = choice;
  const moves = game.now.moves.filter(({ from, to }) => place === from || place === to);
  if (place === untapped) {
    return draw(moves.length > 0 ? `That was one move. Choose ${nameOf(place)} again for another.` : lastHop());
  }

  const completed = between(chosen, place) ?? between(place, chosen);
  const isFrog = hasFrog(place);
  if (!completed && !isFrog && hasFrog(chosen)) return draw(CANNOT_LAND, choice);
  if (moves.length === 0) return draw(isFrog ? "That frog cannot move." : "No frog can land there.");
  if (completed || moves.length === 1) {
    const move = completed ?? moves[0];
    play(move);
    // A hint chooses its frog without a tap.
    if (!completed || hinted !== undefined) choice = { untapped: isFrog ? move.to : move.from };
    return;
  }

  const ends = moves.map(({ from, to }) => (isFrog ? to : from));
  const kept = place === chosen ? hinted : undefined;
  const question = isFrog ? "Choose where it lands." : "Choose the frog that lands there.";
  draw(question + (kept === undefined ? "" : ` Hint: ${nameOf(kept)}.`), {
    chosen: place,
    targets: ends,
    hinted: kept,
  });
  river.focus(kept ?? ends[0]);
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
  draw(lastHop());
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

function lastHop() {
  return `Hopped from ${words(game.moves[game.moves.length - 1])}.`;
}

/** @param {Move} move */
function words(move) {
  return `stone ${move.from} to ${nameOf(move.to)}`;
}

/** @param {Place} place */
function nameOf(place) {
  return game.now.board.stones[place] ? `stone ${place}` : "the bank";
}
