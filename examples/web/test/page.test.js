// Plays the built page in headless Chromium. CHROMIUM names the browser, and SHOTS a folder for
// screenshots.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

const read = (path, encoding) => readFile(new URL(path, import.meta.url), encoding);
const TYPES = { html: "text/html", css: "text/css", js: "text/javascript", wasm: "application/wasm" };

const server = createServer(async (request, response) => {
  const body = await read(`../site${request.url}`).catch(() => null);
  response.writeHead(body ? 200 : 404, { "content-type": TYPES[request.url.split(".").pop()] ?? "" }).end(body);
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-quic"] });
after(() => browser.close().then(() => server.close()));

// The classic programs' solutions, as pairs of places.
const hops = await read("../../../tests/data/crossing-3.hops.txt", "utf8");
const CROSSING = [...hops.matchAll(/#(\d) jumps #(-?\d)/g)].map(([, from, hop]) => [+from, +from + +hop]);
const rows = await read("../../../tests/data/swap-3.rows.txt", "utf8");
const SWAP = rows.trimEnd().split("\n").map((row) => row.indexOf("0") / 3 | 0);

const PHONE = { viewport: { width: 360, height: 680 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

async function open(t, puzzle, size, options = { viewport: { width: 1000, height: 620 } }) {
  const page = await browser.newPage(options);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  t.after(() => page.close().then(() => assert.deepEqual(errors, [])));
  await page.clock.install();
  await page.goto(`http://127.0.0.1:${server.address().port}/index.html`);
  await page.waitForSelector(".frog");
  await page.selectOption("#puzzle", puzzle);
  await page.selectOption("#size", String(size));
  return page;
}

const click = (page, place) => page.click(`[data-place="${place}"]`);
const shows = async (page, id, text) => assert.match(await page.textContent(`#${id}`), text);
const shoot = async (page, name) =>
  process.env.SHOTS && page.screenshot({ path: `${process.env.SHOTS}/${name}.png`, animations: "disabled" });

async function hop(page, from, to) {
  await click(page, from);
  if (await page.locator(".target").count()) await click(page, to);
}

test("crossing is played to the end", async (t) => {
  const page = await open(t, "crossing", 3);
  for (const [i, [from, to]] of CROSSING.entries()) {
    await shows(page, "left", new RegExp(`^${21 - i}$`));
    await hop(page, from, to);
  }
  await shows(page, "status", /Solved in 21 moves, right on par/);
  await shoot(page, "solved");
});

test("a frog with two landings asks which, and undo takes the move back", async (t) => {
  const page = await open(t, "crossing", 3);
  for (const [from, to] of CROSSING.slice(0, 12)) await hop(page, from, to);
  await click(page, 3);
  assert.deepEqual(await page.locator(".target").allTextContents(), ["4", "5"]);
  await shoot(page, "choice");
  await click(page, 4);
  await shows(page, "played", /^13$/);
  await page.click("#undo");
  await shows(page, "played", /^12$/);
  await shows(page, "left", /^9$/);
});

test("swap is played to the end by keyboard alone", async (t) => {
  const page = await open(t, "swap", 3);
  while (!(await page.locator(".place:focus").count())) await page.keyboard.press("Tab");
  let at = 0;
  for (const from of SWAP) {
    for (; at !== from; at += Math.sign(from - at)) await page.keyboard.press(from > at ? "ArrowRight" : "ArrowLeft");
    await page.keyboard.press("Enter");
  }
  await shows(page, "status", /Solved in 15 moves/);
  await page.keyboard.press("u");
  await page.keyboard.press("h");
  await shows(page, "status", /Hint: stone 3 to stone 4/);
});

for (const [puzzle, frogs, left] of [["swap", [2, 1, 0], /^14$/], ["crossing", [2, 1, 0], /^20$/]]) {
  test(`a dead end in ${puzzle} is told at once, with a way back`, async (t) => {
    const page = await open(t, puzzle, 3, { ...PHONE, colorScheme: puzzle === "swap" ? "dark" : "light" });
    await click(page, frogs[0]);
    assert.equal(await page.isVisible("#rescue"), false);
    await click(page, frogs[1]);
    await shows(page, "status", /Dead end/);
    await click(page, frogs[2]);
    await shows(page, "played", /^3$/);
    await shoot(page, `dead-${puzzle}`);
    await page.click("#rescue");
    await shows(page, "played", /^1$/);
    await shows(page, "left", left);
  });
}

for (const [puzzle, size, par] of [["crossing", 4, 34], ["swap", 8, 80]]) {
  test(`the largest ${puzzle} fits a phone, and plays itself`, async (t) => {
    const page = await open(t, puzzle, size, PHONE);
    assert.equal(await page.locator("#size option").count(), size);
    await page.click("#hint");
    await shoot(page, `phone-${puzzle}`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await page.click("#watch");
    await page.clock.runFor(600 * par);
    await shows(page, "status", new RegExp(`Solved in ${par} moves`));
  });
}
