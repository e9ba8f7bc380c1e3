// Serves the built page, and opens it in a browser. BROWSER is the path of a Chromium, a Firefox or a WebKitWebDriver.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname } from "node:path";
import { after } from "node:test";
import puppeteer from "puppeteer-core";
import { Player } from "./player.js";
import { launchWebKit } from "./webkit.js";

export const DESKTOP = { width: 1000, height: 720 };
export const PHONE = { width: 360, height: 640 };
export const SHORT = { width: 640, height: 300 };

const SITE = new URL("../site/", import.meta.url);
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".wasm": "application/wasm" };

/** Keeps what the page throws, across reloads. WebDriver has no event for it. */
const ERROR_LOG = `<script>
  onerror = (message) => void (sessionStorage.errors = message);
  onunhandledrejection = ({ reason }) => onerror(reason);
</script>`;

// The site is served from any folder. /without-FILE/ lacks that file, and /without-dialog/ has a browser lack <dialog>.
const server = createServer(async ({ url }, response) => {
  const { pathname } = new URL(url, origin);
  const file = basename(pathname);
  let body = await readFile(new URL(`./${file}`, SITE)).catch(() => null);
  if (!body || pathname === `/without-${file}/${file}`) return response.writeHead(404).end();
  if (file === "index.html") body += ERROR_LOG;
  if (pathname === "/without-dialog/index.html") body += "<script>delete window.HTMLDialogElement</script>";
  response.writeHead(200, { "content-type": TYPES[extname(file)], "cache-control": "max-age=600" }).end(body);
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
const origin = `http://127.0.0.1:${server.address().port}`;

const executablePath = process.env.BROWSER;
const name = executablePath?.match(/firefox|webkit/i)?.[0].toLowerCase() ?? "chromium";
assert.ok(executablePath, "set BROWSER to the path of a Chromium, a Firefox or a WebKitWebDriver");

// Neither Chromium nor Firefox looks up a name, or keeps a page in memory for Back. Firefox asks for reduced motion.
const LAUNCHERS = {
  chromium: () =>
    puppeteer.launch({
      executablePath,
      args: [
        "--disable-back-forward-cache",
        "--disable-quic",
        "--disable-component-update",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
      ],
    }),
  firefox: () =>
    puppeteer.launch({
      executablePath,
      networkEnabled: false,
      browser: "firefox",
      extraPrefsFirefox: {
        "network.dns.disabled": true,
        "browser.sessionhistory.max_total_viewers": 0,
        // Puppeteer turns this off, and a file could then load others.
        "security.fileuri.strict_origin_policy": true,
        "ui.prefersReducedMotion": 1,
      },
    }),
  webkit: () => launchWebKit(executablePath),
};
const browser = await LAUNCHERS[name]();
after(() => browser.close().then(() => server.close()));

const page = await browser.newPage();
let loads = 0;

function takeError() {
  const error = sessionStorage.getItem("errors");
  sessionStorage.clear();
  return error;
}

/**
 * Loads the page afresh for one test, which fails if the page throws though nothing is `missing`. Only Chromium can
 * act as a touch screen.
 */
export async function open(t, ending = "", viewport = DESKTOP, missing = "") {
  if (!missing) t.after(async () => assert.equal(await page.evaluate(takeError), null));
  const touch = viewport === PHONE && name === "chromium";
  const player = new Player(page, touch, name);

  await page.setViewport(touch ? { ...viewport, hasTouch: true, isMobile: true } : viewport);
  const folder = missing === "server" ? SITE : `${origin}/${missing ? `without-${missing}` : loads++}/`;
  await page.goto(`${folder}index.html${ending}`);
  await player.loaded();
  return player;
}
