// Serves the built page, and opens it in a headless browser. BROWSER is the path of a Chromium or a Firefox.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname } from "node:path";
import { after } from "node:test";
import puppeteer from "puppeteer-core";
import { Player } from "./player.js";

export const DESKTOP = { width: 1000, height: 720 };
export const PHONE = { width: 360, height: 640 };
export const SHORT = { width: 640, height: 300 };

const SITE = new URL("../site/", import.meta.url);
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".wasm": "application/wasm" };

// The site is served from any folder. /without-FILE/ lacks that file, and /without-dialog/ has a browser lack <dialog>.
const server = createServer(async ({ url }, response) => {
  const { pathname } = new URL(url, origin);
  const file = basename(pathname);
  let body = await readFile(new URL(`./${file}`, SITE)).catch(() => null);
  if (!body || pathname === `/without-${file}/${file}`) return response.writeHead(404).end();
  if (pathname === "/without-dialog/index.html") body += "<script>delete window.HTMLDialogElement</script>";
  response.writeHead(200, { "content-type": TYPES[extname(file)], "cache-control": "max-age=600" }).end(body);
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
const origin = `http://127.0.0.1:${server.address().port}`;

const executablePath = process.env.BROWSER;
assert.ok(executablePath, "set BROWSER to the path of a Chromium or a Firefox");
const isFirefox = /firefox/i.test(executablePath);

// Neither browser looks up a name, or keeps a page in memory for Back. Firefox asks for reduced motion.
const browser = await puppeteer.launch(
  isFirefox
    ? {
        executablePath,
        networkEnabled: false,
        browser: "firefox",
        extraPrefsFirefox: {
          "network.dns.disabled": true,
          "browser.sessionhistory.max_total_viewers": 0,
          "ui.prefersReducedMotion": 1,
        },
      }
    : {
        executablePath,
        args: [
          "--disable-back-forward-cache",
          "--disable-quic",
          "--disable-component-update",
          "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
          ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
        ],
      },
);
after(() => browser.close().then(() => server.close()));

const page = await browser.newPage();
let loads = 0;
const errors = [];
page.on("pageerror", (error) => errors.push(error));

/**
 * Loads the page afresh for one test, which fails if the page throws though nothing is `missing`. Only Chromium can
 * act as a touch screen.
 */
export async function open(t, ending = "", viewport = DESKTOP, missing = "") {
  errors.length = 0;
  if (!missing) t.after(() => assert.deepEqual(errors, []));
  const touch = viewport === PHONE && !isFirefox;
  const player = new Player(page, touch, isFirefox ? "firefox" : "chromium");

  await page.setViewport(touch ? { ...viewport, hasTouch: true, isMobile: true } : viewport);
  const folder = missing === "server" ? SITE : `${origin}/${missing ? `without-${missing}` : loads++}/`;
  await page.goto(`${folder}index.html${ending}`);
  await player.loaded();
  return player;
}
