// The game in the address.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, PHONE } from "./browser.js";
import { place } from "./player.js";

test("the address holds the puzzle, the board and the moves, so a reload loses nothing", async (t) => {
  const player = await open(t);
  await player.tap("#swap", "#fewer", place(1), place(3));
  assert.equal(await player.fragment(), "#puzzle=swap&board=11022&moves=1-2+3-1");
  await player.reload();
  assert.equal(await player.board(), "><>_<");
  await player.sees({ size: "2 a side", played: 2, left: 6, par: 8 });
  await player.tap("#undo");
  assert.equal(await player.board(), ">_><<");
});

test("Back from another page returns to the game", async (t) => {
  const player = await open(t);
  await player.tap(place(2));
  await player.page.goto(await player.page.evaluate(() => `${location.origin}/elsewhere/index.html`));
  await player.page.goBack();
  await player.loaded();
  assert.equal(await player.board(), ">>_><<<");
  await player.sees({ played: 1, par: 21 });
});

test("Back returns to the game that a restart, another size or another puzzle ended", async (t) => {
  const player = await open(t);
  await player.tap(place(2), place(4));
  for (const controls of [["#restart", "#restart"], ["#more"], ["#swap"]]) {
    await player.tap(...controls);
    await player.sees({ played: 0 });
    await player.go(-1);
    assert.equal(await player.board(), ">><>_<<");
    await player.sees({ played: 2, par: 21 });
  }
  await player.go(1);
  await player.sees({ played: 0, par: 15 });
});

test("Copy link copies the address of the game, or says how to", async (t) => {
  const player = await open(t);
  await player.tap("#share");
  await player.page.waitForFunction(() => document.querySelector("#status").innerText.includes("Link copied"));
  await player.tap("#edit", "#board");
  await player.page.keyboard.down("Control");
  await player.press("a", "v");
  await player.page.keyboard.up("Control");
  const pasted = await player.typed();
  assert.match(pasted, /^http:.*\/index.html.*#puzzle=crossing&board=1110222$/);

  // A page that is served over plain HTTP has no clipboard.
  await player.page.evaluate(() => delete Navigator.prototype.clipboard);
  await player.tap("#cancel", "#share");
  await player.sees({ status: /copy the page’s address/ });
});

test("an address may be written by hand", async (t) => {
  const player = await open(t);
  for (const [fragment, board] of [
    ["#puzzle=Swap", ">>>_<<<"],
    ["#puzzle=swap&board=><_><", "><_><"],
    ["#board=1,0,-1&puzzle=swap", ">_<"],
    ["#puzzle=crossing&board=→.←&moves=0-1,2-0", "<>_"],
  ]) {
    await player.visit(fragment);
    assert.equal(await player.board(), board);
    await player.sees({ reason: "" });
  }
});

test("a bad address gets its reason, and the game stays as it was", async (t) => {
  const player = await open(t, "#puzzle=swap&moves=2-3", PHONE);
  for (const [fragment, reason] of [
    ["#puzzle=chess", /no puzzle called “chess”. Write “puzzle=crossing” or “puzzle=swap”/],
    ["#puzzle=constructor", /no puzzle called/],
    ["#board=102", /does not say which puzzle/],
    ["#puzzle=swap&bord=102", /“bord” where “puzzle” or “board” or “moves” should be/],
    ["#puzzle=swap&utm_source=x&Baord=102", /“Baord” where/],
    ["#puzzle=swap&move=2-3", /“move” where/],
    ["#puzzle=swap&amp;board=102", /“amp;board” where/],
    ["#puzzle=swap&board:102", /“board:102” where/],
    ["#swap", /“swap” where/],
    ["#puzzle=swap&board=102&board=201", /“board” twice/],
    ["#puzzle=swap&board=", /has no stones/],
    ["#puzzle=swap&board=1%E0%2", /character 2/],
    ["#puzzle=swap&board=1102", /from 3 to 17, and the board has 4/],
    ["#puzzle=swap&board=11102", /3 heading right and 1 heading left/],
    [`#puzzle=swap&board=${"1".repeat(50_000)}`, /too long/],
    [`#puzzle=${"x".repeat(50_000)}`, /“x{40}…”/],
    ["#puzzle=swap&moves=2-3+2-3", /Move 2, “2-3”, is not one that a frog can make/],
  ]) {
    await player.visit(fragment);
    await player.sees({ reason, played: 1 });
  }
  await player.shoot("bad-link");
  await player.tap("#bad-link button", place(4));
  await player.sees({ reason: "", played: 2 });
});

test("the text of a bad address stays text, and the page then offers the classic game", async (t) => {
  const markup = "<img src=x><b>frog</b>";
  const player = await open(t, `#puzzle=${markup}`);
  for (const fragment of [`#${markup.replace("=", "%3D")}`, `#puzzle=swap&moves=<b>frog</b>`, null]) {
    await player.sees({ reason: /<b>frog<\/b>/ });
    assert.equal(await player.count("#reason *"), 0);
    if (fragment) await player.visit(fragment);
  }
  await player.press("Enter");
  await player.sees({ reason: "", par: 21 });
});

test("a game may follow ? in place of #, and any other query is left alone", async (t) => {
  for (const [ending, kept] of [
    ["?puzzle=swap&board=11022", ""],
    ["?puzzle=crossing#puzzle=swap&board=11022", ""],
    ["?from=school#puzzle=swap&board=11022", "?from=school"],
  ]) {
    const player = await open(t, ending);
    await player.tap(place(1));
    await player.reaches(`${kept}#puzzle=swap&board=11022&moves=1-2`);
  }
  await (await open(t, "?from=school")).sees({ reason: "", par: 21 });
});

test("parameters that a link gains when it is shared are ignored, wherever they are", async (t) => {
  for (const ending of [
    "?puzzle=swap&board=1121022&utm_source=x",
    "?gclid=a-1&puzzle=swap&board=1121022&s=20",
    "?puzzle=swap&board=1121022?fbclid=a_1",
    "?puzzle=swap&board=1121022#_=_",
    "?fbclid=a#puzzle=swap&board=1121022&utm_source=x&utm_source=y",
    "#puzzle=swap&board=1121022?utm_source=x&utm_term=",
  ]) {
    const player = await open(t, ending);
    assert.equal(await player.board(), ">><>_<<", ending);
  }
  await (await open(t, "#utm_source=x")).sees({ reason: "", par: 21 });
  await (await open(t, "?puzle=swap&utm_source=x")).sees({ reason: /“puzle” where/ });
});

test("a bad link leaves the address when its message is dismissed", async (t) => {
  for (const [ending, key] of [
    ["#puzzle=chess", "Enter"],
    ["?puzzle=chess", "Escape"],
  ]) {
    const player = await open(t, ending);
    await player.sees({ reason: /“chess”/ });
    await player.reaches(ending);
    await player.press(key);
    await player.reaches("#puzzle=crossing&board=1110222");
  }
});

test("play goes on while the browser refuses to change its history, and the address catches up", async (t) => {
  const player = await open(t, "#puzzle=crossing&moves=2-3");
  await player.page.evaluate(() => {
    history.pushState = history.replaceState = () => {
      throw new DOMException("too often", "SecurityError");
    };
  });
  await player.tap("#swap", place(4));
  assert.equal(await player.board(), ">>><_<<");
  await player.page.evaluate(() => delete history.pushState && delete history.replaceState);
  await player.reaches("#puzzle=swap&board=1110222&moves=4-3");
  await player.go(-1);
  await player.sees({ played: 1, par: 21 });
});
