// Setting up a position.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, PHONE } from "./browser.js";
import { place } from "./player.js";

test("frogs are placed by tapping stones, and the game restarts from there", async (t) => {
  const player = await open(t, "#puzzle=crossing&board=000", PHONE);
  await player.tap("#edit", place(0, "#draft"));
  await player.sees({ outlook: /can be won in 2 moves/ });
  await player.doubleTap(place(2, "#draft"));
  assert.equal(await player.board("#draft"), ">_<");
  await player.tap(place(0, "#draft"), place(1, "#draft"), place(0, "#draft"), "#play");
  assert.equal(await player.board(), "_><");
  assert.equal(await player.fragment(), "#puzzle=crossing&board=012");
  await player.tap(place(1), "#restart");
  assert.equal(await player.board(), "_><");
});

test("a typed board sets the size and the par, and Back returns to the old game", async (t) => {
  const player = await open(t, "#puzzle=swap&moves=2-3");
  await player.tap("#edit");
  await player.enter("1");
  await player.page.keyboard.type("1022");
  await player.shoot("setup", "dark");
  await player.press("Enter");
  // Swap with n frogs a side takes n(n + 2) moves.
  await player.sees({ "setup-title": "", size: "2 a side", par: 8, played: 0 });
  await player.go(-1);
  await player.sees({ size: "3 a side", played: 1 });
});

test("a board is read in each of the library's notations", async (t) => {
  const player = await open(t);
  await player.tap("#edit");
  for (const [text, board] of [
    [" >_<>< ", ">_<><"],
    ["→→.←←", ">>_<<"],
    ["[1, 0, -1]", ">_<"],
    ["＜＿＞", "<_>"],
  ]) {
    await player.enter(text);
    assert.equal(await player.board("#draft"), board);
  }
});

test("a board that cannot be played says why, and loses neither the text nor the game", async (t) => {
  const player = await open(t, "#puzzle=swap&moves=2-3", PHONE);
  await player.tap("#edit");
  for (const [text, outlook] of [
    ["LL_RR", /not clear at “L” \(character 1\)\. Write one sign for each stone/],
    [">>> <<<", /not clear at the space \(character 4\)/],
    ["→→é←←", /not clear at “é” \(character 3\)/],
    [">>_<", /odd number of stones from 3 to 17, and the board has 4/],
    [">".repeat(33), /too long. Use fewer stones/],
    [">>>>_<<", /4 heading right and 2 heading left. Make them 3 each/],
  ]) {
    await player.enter(text);
    await player.tap("#play");
    await player.sees({ outlook });
    assert.equal(await player.typed(), text);
  }
  await player.shoot("setup-refused");
  await player.tap("#cancel");
  assert.equal(await player.board(), ">>_><<<");
});

test("a board that is lost or won from the start says so, and can be opened", async (t) => {
  const player = await open(t, "#puzzle=swap");
  for (const [text, verdict, par] of [
    [">_>><<<", /cannot be won/, "–"],
    ["<<<_>>>", /already solved/, 0],
  ]) {
    await player.tap("#edit");
    await player.enter(text);
    await player.sees({ outlook: verdict });
    await player.tap("#play");
    await player.sees({ verdict, par, rescue: "" });
  }
});

test("Set up puts the focus in the text field", async (t) => {
  const player = await open(t);
  await player.tap("#edit");
  assert.deepEqual(await player.all("#setup :focus", (all) => all.map(({ id }) => id)), ["board"]);
});

test("a crossing with other teams than the usual is measured in stones", async (t) => {
  const player = await open(t, "#puzzle=crossing&board=1100002");
  await player.sees({ size: "7 stones" });
  await player.visit("#puzzle=crossing&board=10202&moves=0-1");
  await player.sees({ size: "5 stones" });
  await player.visit("#puzzle=crossing&board=02121&moves=4-bank");
  await player.sees({ size: "2 a side" });
});
