// The ways to make a move with a mouse or a finger.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, open, PHONE } from "./browser.js";
import { place } from "./player.js";
import { SWAP } from "./solutions.js";

// The frog on stone 6 can only go to stone 5, and from there only into a dead end.
const LONE_MOVE = "#puzzle=crossing&moves=2-3+4-2+5-4+3-5+5-bank";

for (const [screen, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`on a ${screen}, both ends of a move make one move, in either order and at any speed`, async (t) => {
    const player = await open(t, "", viewport);
    for (const [fragment, from, to, board] of [
      [LONE_MOVE, 6, 5, ">><_<<_"],
      ["#puzzle=swap&board=102", 0, 1, "_><"],
      ["#puzzle=crossing&board=0110000", 2, 3, "_>_>___"],
      ["#puzzle=crossing&board=0000110", 4, 6, "_____>>"],
      ["#puzzle=crossing&board=0000101", 6, 7, "____>__"],
    ]) {
      await player.visit(fragment);
      for (const ends of [
        [place(from), place(to)],
        [place(to), place(from)],
      ]) {
        for (const speed of ["tap", "tapQuickly"]) {
          await player[speed](...ends);
          assert.equal(await player.board(), board, `${speed} ${ends}`);
          await player.sees({ status: /^(Hopped|That was one move)/ });
          await player.press("u");
        }
      }
    }
  });

  test(`on a ${screen}, a double tap on a frog, a landing or the hint makes one move`, async (t) => {
    const player = await open(t, LONE_MOVE, viewport);
    for (const stone of [6, 5]) {
      await player.doubleTap(place(stone));
      await player.sees({ played: 6, status: "Hopped from stone 6 to stone 5." });
      await player.press("u");
    }
    for (const [fragment, played] of [
      ["#puzzle=swap", 1],
      [LONE_MOVE, 6],
    ]) {
      await player.visit(fragment);
      await player.tap("#hint");
      await player.doubleTap(".hinted");
      await player.sees({ played, status: /^Hopped/ });
    }
  });

  test(`on a ${screen}, a double tap counts once on Watch and Hint, and twice on Undo and the size`, async (t) => {
    const player = await open(t, "#puzzle=swap&moves=2-3+4-2", viewport);
    await player.holdClock();
    await player.doubleTap("#watch");
    await player.sees({ watch: "Stop", played: 3 });
    await player.doubleTap("#watch");
    await player.sees({ watch: "Watch", played: 3 });
    await player.doubleTap("#hint");
    await player.press("Enter");
    await player.sees({ played: 4 });
    await player.doubleTap("#undo");
    await player.sees({ played: 2 });
    await player.doubleTap("#fewer");
    await player.sees({ size: "1 a side" });
    await player.doubleTap("#more");
    await player.sees({ size: "3 a side" });
  });
}

test("the page says how to move a frog again that hopped at one tap", async (t) => {
  const player = await open(t, LONE_MOVE);
  await player.tap(place(6), place(5));
  await player.sees({ played: 6, status: "That was one move. Choose stone 5 again for another." });
  await player.tap(place(5));
  await player.sees({ played: 7, status: "Hopped from stone 5 to stone 3." });
});

test("the hint's star and then its frog make one move", async (t) => {
  const player = await open(t, "#puzzle=swap&board=10122");
  await player.tap("#hint", place(1), place(3));
  await player.sees({ played: 1, status: /That was one move/ });
});

test("while a hint shows, an empty stone moves no other frog, and that frog can still be chosen", async (t) => {
  const player = await open(t, "#puzzle=crossing&board=2101012");
  await player.tap("#hint", place(2));
  await player.sees({ played: 0, status: "That frog cannot land there." });
  assert.deepEqual(await player.marked("hinted"), [-1]);
  await player.tap(place(1), place(2));
  assert.equal(await player.board(), "<_>>_><");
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
    const gap = place(SWAP[played - 1] ?? 3);
    await player.tap(gap);
    if ((await player.text("#status")).includes("again")) await player.tap(gap);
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
