// The game. It knows no rule: which moves are legal, and where they lead, come from the table.

import * as river from "./river.js";

/** @typedef {import("./table.js").Move} Move */

const $ = (id) => document.getElementById(id);
const { describe } = await import("./table.js").catch((error) => {
  $("status").textContent = "The tables did not load. Build them and serve this page with ./serve.";
  throw error;
});

const RULES = {
  crossing: "Get every frog to the far bank. A frog hops forward one or two stones, onto an empty one or off the end.",
  swap: "Make the teams change places. A frog steps forward onto the empty stone, or jumps one frog of the other team.",
};

/** Every board so far, with the place of each frog. @type {{view: import("./table.js").View, frogs: number[]}[]} */
let history = [];
/** The moves that the player is choosing between. @type {Move[]} */
let offered = [];
/** The timer, while the solution plays itself. @type {number | null} */
let watching = null;

const now = () => history.at(-1);
const end = (/** @type {Move} */ move) => move.from + move.hop;
const words = (/** @type {Move} */ move) => `stone ${move.from} to ${move.to === null ? "the bank" : `stone ${move.to}`}`;
const bestMove = () => now().view.moves.find((move) => move.best);
const ask = (/** @type {string=} */ board) => describe($("puzzle").value, Number($("size").value), board);

function choosePuzzle() {
  const wanted = Number($("size").value || 3);
  $("size").replaceChildren();
  for (let size = 1; describe($("puzzle").value, size); size++) $("size").add(new Option(size));
  $("size").value = Math.min(wanted, $("size").length);
  $("rules").textContent = RULES[$("puzzle").value];
  restart();
}

function restart() {
  stop();
  const view = ask();
  history = [{ view, frogs: river.build(view, pick) }];
  show("Choose a frog.");
}

/** @param {string} message @param {Move[]} [moves] */
function show(message, moves = []) {
  offered = moves;
  const { view, frogs } = now();
  const [played, par, dead] = [history.length - 1, history[0].view.distance, view.distance === null];
  if (dead) message = "Dead end! No way to win.";
  if (view.distance === 0) message = `Solved in ${played} moves, ${played === par ? "right on" : `${played - par} over`} par!`;

  river.draw(view.board, frogs, offered[0]?.from ?? null, offered.map(end));
  document.body.className = dead ? "dead" : view.distance === 0 ? "solved" : "";
  $("status").textContent = message;
  $("left").textContent = view.distance ?? "✕";
  $("played").textContent = played;
  $("par").textContent = par;
  $("rescue").hidden = !dead;
  $("watch").textContent = watching ? "Stop" : "Watch";
  // Not `disabled`, which would drop the keyboard's focus.
  $("hint").ariaDisabled = $("watch").ariaDisabled = !bestMove();
  $("undo").ariaDisabled = played === 0;
}

/** @param {Move} move */
function play(move) {
  const frogs = now().frogs.map((place) => (place === move.from ? end(move) : place));
  history.push({ view: ask(move.after), frogs });
  if (!bestMove()) stop();
  show(`Hopped from ${words(move)}.`);
}

/** @param {number} place */
function pick(place) {
  stop();
  const { board, moves } = now().view;
  const own = moves.filter((move) => move.from === place);
  const move = offered.find((move) => end(move) === place) ?? (own.length === 1 && own[0]);
  if (move) return play(move);
  if (own.length === 0) return show("<>".includes(board[place]) ? "That frog cannot move." : "Choose a frog.");
  show("Choose where it lands.", own);
  river.focus(end(own[0]));
}

function hint() {
  stop();
  const move = bestMove();
  if (!move) return;
  show(`Hint: ${words(move)}.`, [move]);
  river.reveal(move.from);
}

function watch() {
  if (watching || !bestMove()) {
    stop();
    return show("Choose a frog.");
  }
  watching = setInterval(() => play(bestMove()), 600);
  play(bestMove());
}

function stop() {
  clearInterval(watching);
  watching = null;
}

function undo() {
  stop();
  if (history.length === 1) return;
  history.pop();
  show("Move undone.");
}

function rescue() {
  history = history.filter(({ view }) => view.distance !== null);
  show("Back at the last board that can be won.");
  river.focus(0);
}

$("puzzle").onchange = choosePuzzle;
$("size").onchange = restart;
for (const [id, action] of Object.entries({ hint, watch, undo, restart, rescue })) $(id).onclick = action;

const KEYS = {
  ArrowLeft: () => river.focusNext(-1),
  ArrowRight: () => river.focusNext(1),
  Escape: () => (stop(), show("Choose a frog.")),
  h: hint,
  u: undo,
};
document.onkeydown = (event) => {
  const action = KEYS[event.key] ?? KEYS[event.key.toLowerCase()];
  if (!action || event.ctrlKey || event.metaKey || event.altKey || event.target.tagName === "SELECT") return;
  event.preventDefault();
  action();
};

choosePuzzle();
