// The ways to make a move with a mouse or a finger.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, open, PHONE } from "./browser.js";
import { place } from "./player.js";
import { SWAP } from "./solutions.js";

test("a quick second tap plays the frog that has just landed", async (t) => {
  const player = await open(t, "#puzzle=crossing&board=0000100");
  await player.tap(place(4));
  await player.doubleTap(place(6));
  await player.sees({ played: 2, verdict: /Solved/ });
});

test("a double tap on a frog does not move another frog onto its stone unasked", async (t) => {
  const player = await open(t, "#puzzle=swap&board=102");
  await player.doubleTap(place(0));
  await player.sees({ played: 1, status: "Choose the frog that lands there." });
  assert.deepEqual(await player.marked("target"), [2]);
});

test("a double tap does not reach into a dialog, or through one", async (t) => {
  const player = await open(t, "#puzzle=swap&moves=2-3", PHONE);
  await player.doubleTap("#edit");
  await player.sees({ "setup-title": "Set up" });
  await player.doubleTap("#cancel");
  await player.sees({ "setup-title": "", played: 1, status: "Choose a frog." });
});

test("swap is solved by tapping the gap, and a frog only where two can land there", async (t) => {
  const player = await open(t, "#puzzle=swap", PHONE);
  let questions = 0;
  for (const [played, from] of SWAP.entries()) {
    await player.tap(place(SWAP[played - 1] ?? 3));
    if ((await player.marked("target")).length === 0) continue;
    await player.sees({ played, status: "Choose the frog that lands there." });
    if (questions++ === 0) await player.shoot("gap");
    await player.tap(place(from));
  }
  assert.ok(questions > 0 && questions < SWAP.length);
  await player.sees({ verdict: "Solved in 15 moves, right on par!" });
});

test("a tap on a landing moves the frog that was meant, or says why not", async (t) => {
  const player = await open(t, "#puzzle=crossing&board=0110001");
  await player.tap(place(0));
  await player.sees({ status: "No frog can land there." });
  await player.tap(place(2), place(7));
  await player.sees({ played: 0, status: "That frog cannot land there." });
  await player.press("Escape");
  await player.tap(place(7), place(3));
  assert.deepEqual(await player.marked("target"), [1, 2]);
  // This frog could also land on stone 4.
  await player.tap(place(2));
  assert.equal(await player.board(), "_>_>___");
});

for (const [screen, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`on a ${screen}, a frog is dragged to its landing, and to nowhere else`, async (t) => {
    const player = await open(t, "#puzzle=crossing&board=000010010", viewport);
    for (const elsewhere of [place(3), place(7), "#rules"]) {
      await player.drag(place(4), elsewhere);
      await player.sees({ played: 0, status: "That frog cannot land there." });
    }
    await player.drag(place(4), place(6));
    await player.drag(place(7), place(9));
    assert.equal(await player.board(), "______>__");
    await player.tap(place(8));
    await player.drag(place(8), place(8), 20);
    await player.sees({ played: 4, verdict: /Solved/ });
  });
}
