// Draws stones, banks and frogs. Each place is a button. Where they do not fit in one row at a size to tap, they wrap
// as text does.

import { element } from "./dom.js";

/** @import {Board, Heading, Move, Place} from "./table.js" */

/**
 * @typedef {object} Scene
 * @property {Board} board
 * @property {boolean} [banks]
 * @property {Move[]} [played] Tells how many frogs are on each bank.
 * @property {Place} [chosen] A frog, or a landing.
 * @property {Place[]} [targets] Where that frog can land, or the frogs that can land there.
 * @property {Place} [hinted]
 */

/** The least width of a place, in CSS pixels. */
const TOUCH_TARGET = 44;
/** The room at each side of a wrapped river for the path between its rows. */
const BEND_WIDTH = 14;

export class River {
  /** @type {Map<Place, HTMLButtonElement>} */
  #places = new Map();
  #stones = 0;
  #root;
  #onPick;

  /**
   * @param {HTMLElement} root
   * @param {(place: Place) => void} onPick
   */
  constructor(root, onPick) {
    this.#root = root;
    this.#onPick = onPick;
    addEventListener("resize", () => this.#wrap());
  }

  /** @param {Scene} scene */
  draw({ board: { stones }, banks = false, played = [], chosen, targets = [], hinted }) {
    if (stones.length !== this.#stones || banks !== this.#places.has(-1)) this.#build(stones.length, banks);
    this.#wrap();
    for (const [place, button] of this.#places) {
      const side = place < 0 ? "left" : "right";
      const stone = stones[place];
      const frogs = stone ? [stone.frog ?? []].flat() : played.filter(({ to }) => to === place).map(() => side);
      const target = targets.includes(place);
      const name = stone
        ? `Stone ${place}, ${stone.frog ? `frog heading ${stone.frog}` : "empty"}`
        : `The ${side} bank`;
      const invitation = stone?.frog ? ": hop from here" : ": land here";

      button.setAttribute("aria-label", name + (target ? invitation : "") + (place === hinted ? ", as hinted" : ""));
      button.classList.toggle("occupied", Boolean(stone?.frog));
      button.classList.toggle("chosen", place === chosen);
      button.classList.toggle("target", target);
      button.classList.toggle("hinted", place === hinted);
      button.firstElementChild?.replaceChildren(...frogs.map(sprite));
    }
  }

  /**
   * Shows the frog that was last drawn at `to` arriving from `from`.
   * @param {Move} move
   */
  animate({ from, to }) {
    const frog = this.#places.get(to)?.querySelector(".frog:last-child");
    const origin = this.#places.get(from)?.firstElementChild?.getBoundingClientRect();
    if (!frog || !origin || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const { left, right, bottom, height } = frog.getBoundingClientRect();
    const [x, y] = [(origin.left + origin.right - left - right) / 2, origin.bottom - bottom];
    frog.animate(
      { transform: [`translate(${x}px, ${y}px)`, `translate(${x / 2}px, ${y / 2 - height * 0.6}px)`, "none"] },
      { duration: 300, easing: "ease-in-out" },
    );
  }

  /**
   * Gives a place the keyboard's focus, without scrolling the page under a finger.
   * @param {Place} place
   */
  focus(place) {
    this.#places.get(place)?.focus({ preventScroll: true });
  }

  /**
   * Scrolls the page as little as will bring a place into view.
   * @param {Place} place
   */
  reveal(place) {
    this.#places.get(place)?.scrollIntoView({ block: "nearest" });
  }

  /**
   * Moves the keyboard's focus along the river, or onto it.
   * @param {-1 | 1} step
   */
  focusNext(step) {
    const focused = [...this.#places].find(([, button]) => button === document.activeElement);
    this.#places.get(focused ? focused[0] + step : 0)?.focus();
  }

  /**
   * @param {number} stones
   * @param {boolean} banks
   */
  #build(stones, banks) {
    this.#stones = stones;
    this.#places.clear();
    for (let place = banks ? -1 : 0; place < stones + Number(banks); place++) {
      const isBank = place < 0 || place === stones;
      const button = /** @type {HTMLButtonElement} */ (copyOf("place"));
      button.classList.add(isBank ? "bank" : "stone");
      button.dataset.place = String(place);
      button.lastElementChild?.append(isBank ? "bank" : String(place));
      button.onclick = () => this.#onPick(place);
      this.#places.set(place, button);
    }
    this.#root.replaceChildren(...this.#places.values());
  }

  /**
   * Shares the stones evenly among the fewest rows, and joins each row to the next. If anything must wrap, each bank
   * gets a row of its own.
   */
  #wrap() {
    const wrapped = this.#places.size * TOUCH_TARGET > this.#root.clientWidth;
    const width = this.#root.clientWidth - (wrapped ? 2 * BEND_WIDTH : 0);
    const rows = Math.ceil(this.#stones / Math.max(1, Math.floor(width / TOUCH_TARGET)));
    const columns = wrapped ? Math.ceil(this.#stones / rows) : this.#places.size;
    this.#root.classList.toggle("wrapped", wrapped);
    this.#root.style.setProperty("--columns", String(columns));
    this.#root.style.setProperty("--column", `${width / columns}px`);
    this.#root.style.setProperty("--bend", `${BEND_WIDTH}px`);

    for (const bend of this.#root.querySelectorAll(".bend")) bend.remove();
    for (const [place, button] of this.#places) {
      const startsRow = place % columns === 0 || place === this.#stones;
      if (!wrapped || !startsRow || !button.previousElementSibling) continue;
      const bend = document.createElement("div");
      bend.className = place === this.#stones ? "bend to-bank" : "bend";
      button.before(bend);
    }
  }
}

/** @param {Heading} heading */
function sprite(heading) {
  const frog = copyOf("frog");
  frog.classList.add(heading);
  return frog;
}

/** @param {string} template */
function copyOf(template) {
  return /** @type {Element} */ (element(template, HTMLTemplateElement).content.children[0].cloneNode(true));
}
