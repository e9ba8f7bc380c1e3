// Playing by keyboard, and where the focus goes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./browser.js";
import { place } from "./player.js";
import { CROSSING, SWAP } from "./solutions.js";

const arrows = (from, to) => Array(Math.abs(to - from)).fill(to > from ? "ArrowRight" : "ArrowLeft");

test("swap is played to the end by keyboard alone", async (t) => {
  const player = await open(t, "#puzzle=swap");
  await player.press("ArrowRight");
  for (const [played, from] of SWAP.entries()) await player.press(...arrows(SWAP[played - 1] ?? 0, from), "Enter");
  await player.sees({ verdict: /Solved in 15 moves/ });
  await player.press("u", "h");
  await player.sees({ status: "Hint: stone 3 to stone 4." });
});

test("H and Enter solve crossing in 21 moves", async (t) => {
  const player = await open(t);
  for (let move = 0; move < 21; move++) await player.press("h", "Enter");
  await player.sees({ verdict: /Solved in 21 moves/ });
});

test("choosing each hinted frog by keyboard solves crossing in 21 moves", async (t) => {
  const player = await open(t);
  let choices = 0;
  for (const [from, to] of CROSSING) {
    await player.press("h", ...arrows(to, from), "Enter");
    if ((await player.marked("target")).length === 0) continue;
    choices++;
    await player.press("Enter");
  }
  assert.ok(choices > 0);
  await player.sees({ verdict: /Solved in 21 moves/ });
});

test("the hint stays when its frog is chosen, and the other landing is on offer too", async (t) => {
  // From stone 1 of 7, only a jump leaves two hops to the bank.
  const player = await open(t, "#puzzle=crossing&board=0100000");
  await player.tap("#hint", place(1));
  await player.sees({ status: "Choose where it lands. Hint: stone 3." });
  assert.deepEqual(await player.marked("target"), [2, 3]);
  assert.deepEqual(await player.marked("hinted"), [3]);
  assert.deepEqual(await player.marked("focus"), [3]);
  await player.shoot("hint");
  await player.press("Escape");
  assert.deepEqual(await player.marked("target"), []);
});

for (const [control, played] of [
  ["undo", 2],
  ["restart", 1],
]) {
  test(`after a click on ${control}, H and Enter play the hint`, async (t) => {
    const player = await open(t, "#puzzle=swap&moves=2-3+4-2");
    await player.tap(`#${control}`);
    await player.press("h", "Enter");
    await player.sees({ played, left: 15 - played });
  });
}

test("no arrow key changes the game, whichever control has the focus", async (t) => {
  const player = await open(t, "#puzzle=swap&moves=2-3");
  const controls = await player.all("main :is(button, select, input):not(.place, [hidden])", (all) =>
    all.map(({ id }) => id),
  );
  assert.equal(controls.length, 10);
  for (const control of controls) {
    await player.all(`#${control}`, ([each]) => each.focus());
    await player.press("ArrowUp", "ArrowDown", "ArrowRight");
    assert.deepEqual(await player.marked("focus"), [0]);
    assert.equal(await player.board(), ">>_><<<");
  }
});

test("keys pressed in a dialog stay there", async (t) => {
  const player = await open(t, "#puzzle=swap&moves=2-3");
  await player.tap("#edit", "#board");
  await player.press("End", "ArrowLeft", "u", "h");
  assert.equal(await player.typed(), ">>_><<uh<");
  await player.press("Escape");
  await player.sees({ "setup-title": "", played: 1 });
});
