// What a player does and sees. A tap goes to a point of the screen, and hits whatever is there.

import assert from "node:assert/strict";

export const place = (number, river = "#river") => `${river} [data-place="${number}"]`;

export class Player {
  constructor(page, touch, browserName) {
    Object.assign(this, { page, touch, browserName });
  }

  /** Runs `read` in the page, on every element that matches. It takes one round trip, where `$$eval` takes several. */
  all(selector, read) {
    return this.page.evaluate(`(${read})([...document.querySelectorAll(${JSON.stringify(selector)})])`);
  }

  count(selector) {
    return this.all(selector, (all) => all.length);
  }

  async loaded() {
    await this.page.waitForFunction(
      () =>
        !document.querySelector("#progress").innerText.startsWith("Loading the") ||
        !document.querySelector("#game").hidden,
    );
  }

  async reload() {
    await this.page.reload();
    await this.loaded();
  }

  /** Goes back or forward to another game of the same page. */
  go(steps) {
    return this.page.evaluate(
      (steps) => new Promise((arrived) => (addEventListener("popstate", () => arrived()), history.go(steps))),
      steps,
    );
  }

  /** Edits the fragment in the address bar. */
  visit(fragment) {
    return this.page.evaluate(
      (hash) => new Promise((arrived) => (addEventListener("hashchange", () => arrived()), (location.hash = hash))),
      fragment,
    );
  }

  fragment() {
    return this.page.evaluate(() => location.hash);
  }

  /** Waits until the address, after the name of the file, is `ending`. */
  reaches(ending) {
    return this.page.waitForFunction((ending) => location.search + location.hash === ending, {}, ending);
  }

  /**
   * The middle of an element. Aiming takes `milliseconds` by the clock of the page's events, which otherwise stands
   * still, so that no test depends on the speed of the machine.
   */
  aim(selector, milliseconds = 1000) {
    return this.page.evaluate(
      (selector, milliseconds) => {
        window.now = (window.now ?? 0) + milliseconds;
        Object.defineProperty(Event.prototype, "timeStamp", { get: () => window.now, configurable: true });
        const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
        return [Math.round(x + width / 2), Math.round(y + height / 2)];
      },
      selector,
      milliseconds,
    );
  }

  tapAt(x, y) {
    return this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  async tap(...selectors) {
    for (const selector of selectors) await this.tapAt(...(await this.aim(selector)));
  }

  /** Taps each, with no pause between them. */
  async tapQuickly(first, ...others) {
    await this.tap(first);
    for (const selector of others) await this.tapAt(...(await this.aim(selector, 0)));
  }

  async doubleTap(selector) {
    const [x, y] = await this.aim(selector);
    await this.tapAt(x, y);
    await this.tapAt(x + 3, y);
  }

  /** Presses on one element, and lets go `offset` pixels right of the middle of another. */
  async drag(from, to, offset = 0) {
    const [start, [x, y]] = [await this.aim(from), await this.aim(to)];
    const { mouse, touchscreen } = this.page;
    if (this.touch) {
      await touchscreen.touchStart(...start);
      await touchscreen.touchMove(x + offset, y);
      await touchscreen.touchEnd();
    } else {
      await mouse.move(...start);
      await mouse.down();
      await mouse.move(x + offset, y);
      await mouse.up();
    }
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Replaces the text of the set-up dialog, as a paste does. */
  enter(text) {
    return this.page.evaluate((text) => {
      const field = document.querySelector("#board");
      field.focus();
      field.select();
      document.execCommand("insertText", false, text);
    }, text);
  }

  /** The text of the set-up dialog. */
  typed() {
    return this.all("#board", ([field]) => field.value);
  }

  /** The text in view, which is none for a hidden element. */
  text(selector) {
    return this.all(selector, ([element]) => (element.checkVisibility() ? element.innerText : ""));
  }

  /** Checks the text in view of each element, by its id. */
  async sees(expected) {
    for (const [id, text] of Object.entries(expected)) {
      const found = await this.text(`#${id}`);
      if (text instanceof RegExp) assert.match(found, text, `#${id} reads: ${found}`);
      else assert.equal(found, String(text), `#${id} reads: ${found}`);
    }
  }

  /** The frogs as they are drawn, in arrows. */
  board(river = "#river") {
    return this.all(`${river} .stone`, (stones) =>
      stones.map((stone) => (stone.querySelector(".right") ? ">" : stone.querySelector(".left") ? "<" : "_")).join(""),
    );
  }

  /** The places that are `chosen`, a `target`, `hinted` or have the `focus`. */
  marked(mark) {
    return this.all(`#river ${mark === "focus" ? ":" : "."}${mark}`, (places) =>
      places.map((place) => Number(place.dataset.place)),
    );
  }

  /** Stops the page's clock. Returns a function that runs its interval some number of times. */
  async holdClock() {
    await this.page.evaluate(() => {
      window.setInterval = (tick) => ((window.tick = tick), 1);
      window.clearInterval = () => (window.tick = undefined);
    });
    return (times) =>
      this.page.evaluate((times) => {
        while (times-- > 0) window.tick?.();
      }, times);
  }

  /** Saves a screenshot, if SHOTS names a folder. Only Chromium can be asked for the dark scheme. */
  async shoot(name, colorScheme = "light") {
    if (!process.env.SHOTS) return;
    const canEmulate = this.browserName === "chromium";
    if (canEmulate) await this.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: colorScheme }]);
    await this.page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    await this.page.screenshot({ path: `${process.env.SHOTS}/${this.browserName}-${name}.png` });
  }
}
