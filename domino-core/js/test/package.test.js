// The packed file as a whole: its loading, its declarations and its README.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "domino-core";

const packed = (name) => readFileSync(`node_modules/domino-core/${name}`);
const jvm = JSON.parse(readFileSync("jvm.json", "utf8"));

function run(command, ...args) {
  const { status, stdout, stderr } = spawnSync(command, args, {
    encoding: "utf8",
    timeout: 90_000,
  });
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

const runModule = (code) => run("node", "--input-type=module", "--eval", code);

test("load says why it failed, and can be tried again", async (t) => {
  t.mock.method(WebAssembly, "validate", () => false);
  await assert.rejects(load(), { reason: "unsupported-runtime", message: /WasmGC/ });
  t.mock.restoreAll();
  await assert.rejects(load(new URL("lost.wasm", import.meta.url)), {
    reason: "load-failed",
    message: /lost\.wasm/,
  });
  await assert.rejects(load(packed("README.md")), { reason: "load-failed" });
  const domino = await load(packed("dist/domino.wasm"));
  assert.equal(domino.presets()[0], "draw");
  assert.equal(await load(), domino);
});

// On some of TeaVM's output it never ends. A program then cannot exit, and fills the memory.
test("Node's optimiser gets through every function", () => {
  const compile = `new WebAssembly.Module(fs.readFileSync(require.resolve("domino-core/domino.wasm")))`;
  run("node", "--no-liftoff", "--no-wasm-lazy-compilation", "--eval", compile);
});

test("the README's samples run, and print what their comments say", () => {
  const samples = [...`${packed("README.md")}`.matchAll(/^```js\n(.*?)^```/gms)];
  assert.ok(samples.length > 0);
  for (const [, code] of samples) {
    const lines = runModule(code).split("\n");
    for (const [, said] of code.matchAll(/console\.log.*; \/\/ (.*)/g)) {
      const at = lines.indexOf(said);
      assert.ok(at >= 0, `${said} is not among ${lines}`);
      lines.splice(0, at + 1);
    }
  }
});

test("the declarations fit real values, and a program that uses them", async () => {
  const domino = await load();
  const moments = jvm.games.flatMap((game) => game.moments.slice(-2));
  const ended = domino.Match.parse(jvm.games[0].save);
  const values = {
    PlayerView: moments.map(({ view }) => view),
    SpectatorView: [
      ...jvm.games.map((game) => game.lastView),
      ended.previous().resign(0).spectatorView(),
    ],
    Geometry: moments.map(({ view }) => domino.geometry(view, 300, 300, 12)),
    MoveEstimate: moments[0].hint,
    Review: [domino.review(ended, 0, 1n, { samples: 20 })],
    Solution: [domino.solve(ended.previous())],
    Rules: domino.presets().map(domino.rules),
    PlayerInfo: domino.players(),
    IllegalMoveReason: jvm.illegalMoveReasons,
    OpeningReason: jvm.openingReasons,
    ForcedArm: jvm.forcedArmKinds.map((kind) => ({ kind, arm: 0 })),
  };
  const checks = Object.entries(values).map(
    ([type, list]) =>
      `(${JSON.stringify(list, null, 1)}) satisfies import("domino-core").${type}[];`,
  );
  writeFileSync("values.ts", checks.join("\n"));
  const options = "--noEmit --strict --target es2023 --module nodenext".split(" ");
  run("node_modules/.bin/tsc", ...options, "values.ts", "usage.ts");
});

test("it holds its licence and notices, and has the library's version", () => {
  assert.match(`${packed("LICENSE")}`, /Apache License/);
  assert.match(`${packed("NOTICE")}`, /TeaVM/);
  const pom = readFileSync(`${process.env.ROOT}/pom.xml`, "utf8");
  assert.equal(JSON.parse(packed("package.json")).version, pom.match(/<version>(.*?)</)[1]);
});
