// Draws the stones, the banks and the frogs. Places are numbered as stones are, with the banks at
// -1 and just past the last stone: a move from `from` ends at `from + hop`.

const river = document.getElementById("river");
const NAMES = { ">": "frog heading right", "<": "frog heading left", _: "empty" };

/** @type {Map<number, HTMLButtonElement>} */
const buttons = new Map();
/** @type {HTMLElement[]} */
let sprites = [];
let first = 0;

/**
 * Lays out a new game, and returns the place of each frog.
 * @param {import("./table.js").View} view
 * @param {(place: number) => void} onPick
 * @returns {number[]}
 */
export function build({ board, banks }, onPick) {
  first = banks ? -1 : 0;
  buttons.clear();
  for (let place = first; place < board.length - first; place++) {
    const button = document.createElement("button");
    button.className = board[place] ? "place" : "place bank";
    button.dataset.place = place;
    button.innerHTML = `<span>${board[place] ? place : "bank"}</span>`;
    button.onclick = () => onPick(place);
    buttons.set(place, button);
  }
  const places = [...board].flatMap((stone, place) => (stone === "_" ? [] : [place]));
  sprites = places.map((place) => {
    const sprite = document.getElementById("frog").content.firstElementChild.cloneNode(true);
    sprite.classList.add(board[place] === ">" ? "right" : "left");
    return sprite;
  });
  river.style.setProperty("--places", buttons.size);
  river.replaceChildren(...buttons.values(), ...sprites);
  river.parentElement.scrollLeft = (river.offsetWidth - river.parentElement.offsetWidth) / 2;
  return places;
}

/**
 * @param {string} board
 * @param {number[]} frogs the place of each
 * @param {number | null} chosen
 * @param {number[]} targets
 */
export function draw(board, frogs, chosen, targets) {
  for (const [place, button] of buttons) {
    const name = board[place] ? `Stone ${place}, ${NAMES[board[place]]}` : `${place < 0 ? "Left" : "Right"} bank`;
    button.ariaLabel = targets.includes(place) ? `${name}: land here` : name;
    button.classList.toggle("chosen", place === chosen);
    button.classList.toggle("target", targets.includes(place));
  }
  sprites.forEach((sprite, i) => {
    const [before, now] = [sprite.style.getPropertyValue("--at"), String(frogs[i] - first)];
    sprite.style.setProperty("--at", now);
    sprite.classList.toggle("ashore", !board[frogs[i]]);
    sprite.style.setProperty("--pile", frogs.slice(0, i).filter((place) => place === frogs[i]).length);
    if (before && before !== now) hop(sprite, frogs[i]);
  });
}

/** @param {HTMLElement} sprite @param {number} place */
function hop(sprite, place) {
  reveal(place);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  sprite.animate({ translate: ["0 0", "0 -2.5rem", "0 0"] }, { duration: 300, easing: "ease-in-out" });
}

/** Scrolls a long river, and only the river, until `place` is in view. @param {number} place */
export function reveal(place) {
  const { offsetLeft: left, offsetWidth: width } = buttons.get(place);
  const scroller = river.parentElement;
  const least = left + 3 * width - scroller.clientWidth;
  scroller.scrollLeft = Math.min(Math.max(scroller.scrollLeft, least), left - 2 * width);
}

/** Moves the keyboard's focus along the river, or onto it. @param {number} step */
export function focusNext(step) {
  const now = document.activeElement.dataset.place;
  buttons.get(now === undefined ? 0 : Number(now) + step)?.focus();
}

/** @param {number} place */
export function focus(place) {
  buttons.get(place).focus({ preventScroll: true });
}
