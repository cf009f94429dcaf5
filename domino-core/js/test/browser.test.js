// The page in page/ plays in Chromium: under a path, and under a strict content security policy.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, resolve } from "node:path";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { load } from "domino-core";
import { build, createLogger } from "vite";

const TYPES = { ".html": "text/html", ".js": "text/javascript" };
const FLAGS = [
  "--headless",
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
];

const domino = await load();
let match = domino.Match.start("draw", 77n);
while (!match.isOver()) match = match.play(domino.choose("learned", match.view(), 1n));
const expected = { save: match.toString(), isRandom: true };

/** What the page in a folder posts. */
async function visit(folder, t) {
  const result = Promise.withResolvers();
  const server = createServer(async (request, response) => {
    if (request.url === "/result") result.resolve(await json(request));
    const body = await readFile(`.${request.url}`).catch(() => undefined);
    response.writeHead(body ? 200 : 404, {
      "Content-Type": TYPES[extname(request.url)] ?? "application/octet-stream",
      "Content-Security-Policy": "default-src 'self' 'wasm-unsafe-eval'",
    });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${server.address().port}/${folder}/index.html`;
  const profile = `--user-data-dir=${resolve(mkdtempSync("profile"))}`;
  const browser = spawn("chromium", [...FLAGS, profile, address], { stdio: "ignore" });
  browser.on("error", result.reject);
  t.after(() => {
    browser.kill();
    server.close().closeAllConnections();
  });
  return result.promise;
}

test("a page that Vite has built", { timeout: 90_000 }, async (t) => {
  const customLogger = createLogger("warn");
  await build({
    root: "page",
    base: "./",
    customLogger,
    logLevel: "warn",
    build: { outDir: "built" },
  });
  assert.ok(!customLogger.hasWarned);
  assert.deepEqual(await visit("page/built", t), expected);
});

test("a page without a bundler", { timeout: 90_000 }, async (t) => {
  cpSync("node_modules/domino-core", "plain/copied", { recursive: true });
  for (const name of ["index.html", "main.js", "worker.js"]) {
    const text = readFileSync(`page/${name}`, "utf8");
    writeFileSync(`plain/${name}`, text.replace('"domino-core"', '"./copied/lib/index.js"'));
  }
  assert.deepEqual(await visit("plain", t), expected);
});
