// Sizes and places on the screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, open, PHONE, SHORT } from "./browser.js";
import { place } from "./player.js";

const SIZES = { crossing: 4, swap: 8 };

/** Each control in view: its box, and whether a tap at its middle and at each side reaches it. */
const controls = (player, root = "main") =>
  player.all(`${root} :is(button, input)`, (all) =>
    all
      .filter((control) => control.checkVisibility())
      .map((control) => {
        const { x, y, width, height } = control.getBoundingClientRect();
        const reached = [0.25, 0.5, 0.75].every(
          (part) => document.elementFromPoint(x + width * part, y + height / 2) === control,
        );
        return { name: control.id || control.dataset.place, x, y, width, height, reached };
      }),
  );

/** Checks that every control is on the screen with no scrolling, and at least 44 px each way. */
async function assertWithinReach(player, root, stones) {
  const all = await controls(player, root);
  const misses = all.filter(
    ({ x, y, width, height, reached }) =>
      !reached || Math.min(width, height) < 44 || x < 0 || x + width > PHONE.width || y + height > PHONE.height,
  );
  assert.deepEqual(misses, []);
  const names = all.map(({ name }) => name);
  for (let stone = 0; stone < stones; stone++) assert.ok(names.includes(String(stone)), `no stone ${stone}`);
  assert.ok(await player.all(":root", ([root]) => root.scrollWidth <= root.clientWidth));
}

for (const [puzzle, largest] of Object.entries(SIZES)) {
  test(`on a phone, every stone and button of ${puzzle} is in view, at 44 px or more`, async (t) => {
    const player = await open(t, "", PHONE);
    for (let size = 1; size <= largest; size++) {
      await player.visit(`#puzzle=${puzzle}&board=${"1".repeat(size)}0${"2".repeat(size)}`);
      await assertWithinReach(player, "main", 2 * size + 1);
      await player.tap("#edit");
      await assertWithinReach(player, "#setup", 2 * size + 1);
      await player.press("Escape");
    }
    await player.tap("#hint");
    await player.shoot(`phone-${puzzle}`, puzzle === "swap" ? "light" : "dark");
  });
}

test("the stones wrap anew when the window narrows", async (t) => {
  const player = await open(t, "#puzzle=swap&board=11111111022222222");
  const rows = async () => new Set((await controls(player, "#river")).map(({ y }) => y)).size;
  assert.equal(await rows(), 1);
  await player.shoot("desktop-swap");
  await player.page.setViewport(PHONE);
  await player.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  assert.equal(await rows(), 3);
});

for (const [screen, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`on a ${screen}, no message moves a control or is cut off`, async (t) => {
    const player = await open(t, "#puzzle=crossing&board=0000000", viewport);
    // Where each control was when it was first in view.
    const boxes = {};
    await player.holdClock();
    for (const [fragment, ...taps] of [
      [
        "#puzzle=crossing",
        place(0),
        "#hint",
        "#share",
        place(2),
        place(1),
        "#hint",
        place(0),
        "#rescue",
        "#watch",
        "#undo",
      ],
      ["#puzzle=crossing&board=1012211&moves=0-1", place(5), place(7)],
      ["#puzzle=crossing&board=0100000", "#hint", place(1)],
      ["#puzzle=crossing&board=1122100", place(4), place(6), place(6)],
      ["#puzzle=crossing&board=0000010&moves=5-6", place(6), "#hint"],
    ]) {
      await player.visit(fragment);
      for (const selector of taps) {
        await player.tap(selector);
        for (const box of await controls(player)) assert.deepEqual(box, (boxes[box.name] ??= box));
        assert.ok(await player.all("#message", ([box]) => box.scrollHeight <= box.clientHeight));
      }
    }
    assert.ok(boxes.rescue);
  });
}

test("no draft moves a control of the set-up dialog", async (t) => {
  const player = await open(t, "#puzzle=swap", PHONE);
  await player.tap("#edit");
  const before = await controls(player, "#setup");
  assert.ok(before.some(({ name }) => name === "play"));
  for (const text of [">>> <<<", ">>>>_<<", "<<<_>>>"]) {
    await player.enter(text);
    assert.deepEqual(await controls(player, "#setup"), before);
  }
});

test("on a phone, all text is 14 px or more, and each score is explained", async (t) => {
  const player = await open(t, "", PHONE);
  await player.shoot("phone");
  await player.tap("#edit");
  const sizes = await player.all("body *", (all) =>
    all.filter((element) => element.checkVisibility()).map((element) => parseFloat(getComputedStyle(element).fontSize)),
  );
  assert.equal(Math.min(...sizes), 14);
  assert.match(
    await player.text("dl"),
    /Moves left\s+21\s+from here, with best play\s+Par\s+21\s+fewest moves from the start/,
  );
});

test("where the river wraps, a path leads from each row to the next, and from bank to bank", async (t) => {
  const player = await open(t, "#puzzle=crossing&board=111102222", PHONE);
  const order = () => player.all("#river > *", (all) => all.map((each) => each.dataset.place ?? "bend").join(" "));
  assert.equal(await order(), "-1 bend 0 1 2 3 4 bend 5 6 7 8 bend 9");
  const halves = await player.all("#river .bend", ([, bend]) =>
    ["::before", "::after"].map((half) => getComputedStyle(bend, half).borderTopWidth),
  );
  assert.deepEqual(halves, ["2px", "2px"]);
  await player.visit("#puzzle=swap&board=11022");
  assert.equal(await order(), "0 1 2 3 4");
});

/** The elements that stick out of the screen's sides, or whose content sticks out of them. */
const overflowing = (player) =>
  player.all("main, header, h1, h2, p, dt, dd, #message, #size, dialog, button:not(.place)", (all) =>
    all
      .filter((each) => {
        const { left, right } = each.getBoundingClientRect();
        const clipped = each.id === "message" && each.scrollHeight > each.clientHeight;
        return (
          left < 0 || right > document.documentElement.clientWidth || each.scrollWidth > each.clientWidth || clipped
        );
      })
      .map((each) => each.id || each.tagName),
  );

/** Whether the top and the bottom of each element are on the screen, and uncovered. */
const inView = (player, selector) =>
  player.all(selector, (all) =>
    all.map((each) => {
      const { x, width, top, bottom } = each.getBoundingClientRect();
      return [top + 3, bottom - 3].every((y) => each.contains(document.elementFromPoint(x + width / 2, y)));
    }),
  );

// A browser enlarges either the text alone, or the whole page, which leaves it a smaller screen.
for (const [screen, viewport, fontSize] of [
  ["large-text", PHONE, "150%"],
  ["zoomed", { width: 240, height: 427 }, ""],
  ["short", SHORT, ""],
]) {
  test(`on a ${screen} screen, nothing overflows, and the hint and the message come into view`, async (t) => {
    const player = await open(t, "", viewport);
    await player.page.evaluate((size) => void (document.documentElement.style.fontSize = size), fontSize);
    const scrollTo = (selector) => player.all(selector, ([each]) => each.scrollIntoView({ block: "center" }));
    for (const [puzzle, board] of [
      ["swap", "11111111022222222"],
      ["crossing", "111102222"],
    ]) {
      await player.visit(`#puzzle=${puzzle}&board=${board}`);
      await scrollTo("#hint");
      await player.tap("#hint");
      assert.deepEqual(await inView(player, "#river .chosen, #river .hinted, #status"), [true, true, true]);
      await player.shoot(`${screen}-${puzzle}`);
    }

    await player.visit("#puzzle=crossing&moves=2-3+1-2");
    for (const end of ["h1", "#rules", "#par"]) {
      await scrollTo(end);
      assert.deepEqual(await inView(player, "#verdict, #status, #rescue"), [true, true, true]);
    }
    assert.deepEqual(await overflowing(player), []);
    await scrollTo("#edit");
    await player.shoot(`${screen}-dead`);
    await player.tap("#edit");
    assert.deepEqual(await inView(player, "#board, #outlook"), [true, true]);
    assert.deepEqual(await overflowing(player), []);
    await player.shoot(`${screen}-setup`);
  });
}

test("at 200% text on a phone, Set up shows its outlook together with the field or stone in use", async (t) => {
  const player = await open(t, "#puzzle=swap", PHONE);
  await player.page.evaluate(() => void (document.documentElement.style.fontSize = "200%"));
  const scrollAndTap = async (selector) => {
    await player.all(selector, ([each]) => each.scrollIntoView({ block: "end" }));
    await player.tap(selector);
  };
  const assertBeside = async (selector, outlook) => {
    await player.sees({ outlook });
    assert.deepEqual(await inView(player, `${selector}, #outlook`), [true, true]);
  };
  await player.all("#edit", ([edit]) => edit.scrollIntoView({ block: "center" }));
  await player.tap("#edit");
  await assertBeside("#board", /can be won/);
  await scrollAndTap(place(0, "#draft"));
  await assertBeside(place(0, "#draft"), /The teams are/);
  await player.enter(">>> <<<");
  await assertBeside("#board", /not clear/);
  await player.shoot("large-text-refused");
  await scrollAndTap("#play");
  await assertBeside("#board", /not clear/);
});

test("a short screen opens on the rules, the river, the message and the buttons", async (t) => {
  const player = await open(t, "", SHORT);
  assert.deepEqual(await inView(player, "#rules, #river, #status, #hint"), [true, true, true, true]);
});
