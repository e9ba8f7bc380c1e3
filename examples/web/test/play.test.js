// The course of a game, and the buttons around it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, open, PHONE } from "./browser.js";
import { place } from "./player.js";
import { CROSSING, crossingAfter } from "./solutions.js";

test("crossing is played to the end, and each team stands on its far bank", async (t) => {
  const player = await open(t);
  await player.shoot("start");
  for (const [played, [from, to]] of CROSSING.entries()) {
    await player.sees({ left: 21 - played });
    await player.tap(place(from), place(to));
  }
  await player.sees({ verdict: "Solved in 21 moves, right on par!", played: 21, par: 21 });
  assert.equal(await player.count(`${place(-1)} .left`), 3);
  assert.equal(await player.count(`${place(7)} .right`), 3);
  await player.shoot("solved", "dark");
});

test("a bank holds as many frogs as there are stones", async (t) => {
  const moves = [];
  for (let frog = 8; frog >= 0; frog--) {
    for (let from = frog; from < 9; from++) moves.push(`${from}-${from < 8 ? from + 1 : "bank"}`);
  }
  for (const viewport of [PHONE, DESKTOP]) {
    const player = await open(t, `#puzzle=crossing&board=111111111&moves=${moves.join("+")}`, viewport);
    const inside = await player.all(`${place(9)} .frog`, (frogs) =>
      frogs.map((frog) => {
        const [own, bank] = [frog, frog.closest(".bank")].map((each) => each.getBoundingClientRect());
        return own.left >= bank.left && own.right <= bank.right && own.top >= bank.top && own.bottom <= bank.bottom;
      }),
    );
    assert.deepEqual(inside, Array(9).fill(true));
    await player.shoot(`full-bank-${viewport.width}`);
  }
});

test("a slow solution is measured against par", async (t) => {
  // One frog crosses three stones in two hops, or in three steps.
  const player = await open(t, "#puzzle=crossing&board=100&moves=0-1+1-2+2-bank");
  await player.sees({ verdict: "Solved in 3 moves, 1 over par!" });
});

test("a frog with two landings asks which, and undo takes the move back", async (t) => {
  const player = await open(t, crossingAfter(12));
  await player.tap(place(3));
  assert.deepEqual(await player.marked("target"), [4, 5]);
  await player.tap(place(4));
  await player.sees({ played: 13 });
  await player.tap("#undo");
  await player.sees({ played: 12, left: 9 });
});

for (const [puzzle, left, colorScheme] of [
  ["swap", 14, "dark"],
  ["crossing", 20, "light"],
]) {
  test(`a dead end in ${puzzle} is told at once, with a way back`, async (t) => {
    const player = await open(t, `#puzzle=${puzzle}`, PHONE);
    await player.tap(place(2));
    await player.sees({ verdict: "", rescue: "" });
    await player.tap(place(1));
    await player.sees({ verdict: /Dead end/ });
    await player.tap(place(0));
    await player.sees({ played: 3 });
    await player.shoot(`dead-${puzzle}`, colorScheme);
    await player.tap("#rescue");
    await player.sees({ played: 1, left, verdict: "", rescue: "" });
  });
}

test("every prompt still shows in a dead end", async (t) => {
  // The four frogs on the left block each other for good.
  const player = await open(t, "#puzzle=crossing&board=1122100");
  const verdict = /cannot be won/;
  await player.tap(place(0));
  await player.sees({ verdict, status: "That frog cannot move.", rescue: "" });
  await player.tap(place(4));
  await player.sees({ verdict, status: "Choose where it lands." });
  await player.tap(place(6));
  await player.sees({ verdict, status: "Hopped from stone 4 to stone 6." });
  await player.tap("#undo");
  await player.sees({ verdict, status: "Move undone." });
  await player.press("h");
  await player.sees({ verdict, status: "No move can win from here." });
});

for (const [puzzle, size, par] of [
  ["crossing", 4, 34],
  ["swap", 8, 80],
]) {
  test(`${puzzle} goes from 1 to ${size} frogs a side, and the largest plays itself`, async (t) => {
    const player = await open(t);
    await player.tap(`#${puzzle}`, "#fewer", "#fewer", "#fewer");
    assert.equal(await player.board(), ">_<");
    await player.tap(...Array(size).fill("#more"));
    await player.sees({ size: `${size} a side`, par });
    const tick = await player.holdClock();
    await player.tap("#watch");
    await tick(par);
    await player.sees({ verdict: `Watch solved it in ${par} moves.`, watch: "Watch" });
  });
}

test("moves that Watch played are not credited to the player, even after a reload", async (t) => {
  const player = await open(t, "#puzzle=swap&board=102");
  await player.holdClock();
  await player.tap(place(0), "#watch", "#watch", place(1));
  await player.reload();
  await player.sees({ verdict: "Solved in 3 moves, 1 by Watch.", players: "2 by you, 1 by Watch" });
  await player.press("u", "u");
  await player.tap(place(2), place(1));
  await player.sees({ verdict: "Solved in 3 moves, right on par!", players: "your moves so far" });
});

test("choosing the puzzle that is being played keeps the game", async (t) => {
  for (const puzzle of ["crossing", "swap"]) {
    const player = await open(t, `#puzzle=${puzzle}&moves=2-3`);
    await player.tap(`#${puzzle}`);
    assert.equal(await player.board(), ">>_><<<");
  }
});

test("whatever else the player does stops the solution", async (t) => {
  const player = await open(t, "#puzzle=swap");
  const tick = await player.holdClock();
  for (const control of ["#watch", "#hint", "#undo", "#restart", "#swap", place(0), "#edit"]) {
    await player.tap("#watch");
    await player.sees({ watch: "Stop" });
    await player.tap(control);
    const played = await player.text("#played");
    await tick(1);
    await player.sees({ watch: "Watch", played });
  }
});

for (const [missing, progress] of [
  ["frogs_web.wasm", /could not load.*reload the page/],
  ["main.js", /could not load.*reload the page/],
  ["server", /needs a web server/],
  ["dialog", /browser is too old/],
]) {
  test(`without ${missing}, a player is told what to do`, async (t) => {
    const player = await open(t, "", PHONE, missing);
    await player.sees({ progress, loading: /Safari 15.4/, game: "" });
  });
}
