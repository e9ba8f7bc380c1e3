// Drives WebKitGTK over WebDriver, which Puppeteer cannot. It offers the part of Puppeteer's API that the tests use.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";

/** Without this, the window's toolbar keeps it wider than a phone. */
const GTK_STYLE =
  "* { min-width: 0; padding: 0; margin: 0; border: 0; font-size: 1px } entry, button { margin: 0 -15px }";
const PATIENCE_MILLISECONDS = 30_000;

/** WebDriver's codes for the keys that are not characters. */
const KEYS = {
  Enter: "\uE006",
  Control: "\uE009",
  Escape: "\uE00C",
  End: "\uE010",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

/** Starts the WebKitWebDriver at this path, and a browser with one page. They need a display. */
export async function launchWebKit(executablePath) {
  const port = await freePort();
  const config = await mkdtemp(`${tmpdir()}/webkit-`);
  await mkdir(`${config}/gtk-3.0`);
  await writeFile(`${config}/gtk-3.0/gtk.css`, GTK_STYLE);
  const env = { ...process.env, XDG_CONFIG_HOME: config, WEBKIT_DISABLE_COMPOSITING_MODE: 1 };
  const driver = spawn(executablePath, [`--port=${port}`], { env, stdio: "ignore" });
  process.on("exit", () => driver.kill());

  let base = `http://127.0.0.1:${port}`;
  async function send(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await until(() => send("/status").catch(() => false));
  base += `/session/${(await send("/session", { capabilities: {} })).sessionId}`;

  return {
    newPage: () => pageOf(send),
    async close() {
      await send("", undefined, "DELETE").finally(() => driver.kill());
      await rm(config, { recursive: true });
    },
  };
}

function pageOf(send) {
  const evaluate = (code, ...args) =>
    send("/execute/sync", {
      script: typeof code === "string" ? `return ${code}` : `return (${code})(...arguments)`,
      args,
    });
  const waitForFunction = (code, _options, ...args) => until(() => evaluate(code, ...args));

  const act = (type, ...actions) => send("/actions", { actions: [{ type, id: type, actions }] });
  const key = (type, name) => ({ type, value: KEYS[name] ?? name });
  const stroke = (name) => [key("keyDown", name), key("keyUp", name)];
  const moveTo = (x, y) => ({ type: "pointerMove", x, y, duration: 0 });
  const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));

  return {
    evaluate,
    waitForFunction,
    goto: (url) => send("/url", { url }),
    goBack: () => send("/back", {}),
    reload: () => send("/refresh", {}),
    screenshot: async ({ path }) => writeFile(path, await send("/screenshot"), "base64"),
    async setViewport({ width, height }) {
      const toolbar = await evaluate(() => outerHeight - innerHeight);
      await send("/window/rect", { width, height: height + toolbar });
      await waitForFunction((width, height) => innerWidth === width && innerHeight === height, {}, width, height);
    },
    mouse: {
      move: (x, y) => act("pointer", moveTo(x, y)),
      down: () => act("pointer", down),
      up: () => act("pointer", up),
      click: (x, y) => act("pointer", moveTo(x, y), down, up),
    },
    keyboard: {
      down: (name) => act("key", key("keyDown", name)),
      up: (name) => act("key", key("keyUp", name)),
      press: (name) => act("key", ...stroke(name)),
      type: (text) => act("key", ...[...text].flatMap(stroke)),
    },
  };
}

async function until(isDone) {
  for (const start = Date.now(); !(await isDone()); await sleep(20)) {
    if (Date.now() - start > PATIENCE_MILLISECONDS) throw new Error("WebKit never reached the expected state");
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
