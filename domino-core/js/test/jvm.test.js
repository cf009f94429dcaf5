// The package gives the answers that JvmAnswers.java got from the JVM.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "domino-core";

const domino = await load();
const jvm = JSON.parse(readFileSync("jvm.json", "utf8"));
const effort = { samples: 40 };

/** Java and JavaScript may differ in the last bit of an exponential or a power. */
function assertClose(actual, expected) {
  const rounded = (value) =>
    JSON.parse(JSON.stringify(value, (_, v) => (typeof v === "number" ? +v.toFixed(10) : v)));
  assert.deepEqual(rounded(actual), rounded(expected));
}

function checkMoment(match, { step, view, ...expected }) {
  assert.deepEqual(match.view(), view);
  assert.equal(match.openingReason(0), expected.openingReason);
  assertClose(domino.hint(view, step, effort), expected.hint);
  assert.deepEqual(domino.distinctMoves(view), expected.distinctMoves);
  assert.deepEqual(domino.unseenTiles(view), expected.unseenTiles);
  assert.deepEqual(domino.forcedArm(view), expected.forcedArm);
  for (const tile of view.hand) assert.equal(domino.whyBarred(view, tile), expected.barred[tile]);
  const geometry = domino.geometry(view, 360, 480, 12);
  const tiles = geometry.tiles.map(({ tile, box, direction }) => ({ tile, box, direction }));
  assert.deepEqual({ ...geometry, tiles }, expected.geometry);
}

test("the presets", () => {
  assert.deepEqual(
    domino.presets(),
    jvm.games.map((game) => game.rules),
  );
});

for (const game of jvm.games) {
  test(`a match of ${game.rules}`, () => {
    const rules = domino.rules(game.rules);
    assert.deepEqual(rules.options, game.options);
    assert.equal(domino.weight(rules.spec, rules.tiles), game.weight);

    let match = domino.Match.start(game.rules, -77n);
    const moments = [...game.moments];
    for (let step = 0; !match.isOver(); step++) {
      if (moments[0]?.step === step) checkMoment(match, moments.shift());
      const player = jvm.players[step % jvm.players.length];
      match = match.isRoundOver()
        ? match.nextRound()
        : match.play(domino.choose(player, match.view(), step));
    }
    assert.deepEqual(moments, []);
    assert.equal(match.toString(), game.save);
    assert.ok(domino.Match.parse(game.save).equals(match));
    assert.deepEqual(match.spectatorView(), game.lastView);
    assert.deepEqual(match.earlierRounds(), game.earlierRounds);
    assert.deepEqual(match.scoreSheet(), game.scoreSheet);
    const { choices } = domino.review(match, 0, 1n, effort);
    assertClose(
      choices.map((c) => [c.index, c.played, c.best, c.cost, c.isMistake, c.isGood, c.isForMatch]),
      game.review,
    );
  });
}

test("the solver", () => {
  for (const { save, solution } of jvm.solutions) {
    assert.deepEqual(domino.solve(domino.Match.parse(save)), solution);
  }
});

test("a damaged save is read or refused alike", () => {
  const reading = (save) => {
    try {
      return domino.Match.parse(save).toString();
    } catch (error) {
      return `refused: ${error.message}`;
    }
  };
  for (const [save, expected] of jvm.damaged) assert.equal(reading(save), expected, save);
});
