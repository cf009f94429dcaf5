import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "domino-core";

const domino = await load();
const { Match } = domino;
const start = Match.start("draw", 42n);
const opened = start.play("6-6");

function refuses(action, reason, message) {
  assert.throws(action, (error) => {
    assert.equal(error.constructor, Error);
    assert.equal(error.reason, reason);
    assert.match(error.message, message);
    return true;
  });
}

function playRound(from) {
  let match = from;
  while (!match.isRoundOver()) match = match.play(match.legalMoves()[0]);
  return match;
}

test("deals without a seed come from crypto.getRandomValues, and from nothing else", (t) => {
  let count = 0;
  const bits = Array.from({ length: 999 }, (_, n) => domino.deriveSeed(1, n));
  t.mock.method(crypto, "getRandomValues", (array) => array.fill(bits[count++]));
  const twoRounds = (first) => {
    count = first;
    return playRound(Match.start("partnership:target=1000")).nextRound().toString();
  };
  assert.equal(twoRounds(0), twoRounds(0));
  const deals = [0, 300].flatMap((first) => twoRounds(first).split("|").at(-1).split(";"));
  assert.equal(new Set(deals.map((deal) => deal.trim())).size, 4);
});

test("without a seed, every tile reaches a hand about equally often", () => {
  const counts = new Map(domino.rules("draw").tiles.map((tile) => [tile, 0]));
  for (let n = 0; n < 2000; n++) {
    for (const tile of Match.start("draw").view(0).hand) counts.set(tile, counts.get(tile) + 1);
  }
  // Eight standard deviations.
  for (const count of counts.values()) assert.ok(Math.abs(count - 500) < 155, `${count}`);
  assert.equal(Match.start("draw").seed(), undefined);
});

test("a seed is 64 bits in any exact form", () => {
  assert.ok(Match.start("draw", 42).equals(start));
  assert.ok(!Match.start("draw", 43).equals(start));
  assert.equal(Match.start("draw", 0).seed(), 0n);
  assert.equal(Match.start("draw", 2n ** 64n - 1n).seed(), -1n);
  assert.equal(domino.deriveSeed(42, 0), 6332618229526065668n);
  for (const seed of [0.5, 2 ** 53, Number.NaN, "42", "", false]) {
    refuses(() => Match.start("draw", seed), "bad-argument", /^seed must be a bigint/);
  }
  refuses(() => Match.start("draw", 2n ** 64n), "bad-argument", /64 bits/);
});

test("a match never changes, and only its save shows the hidden tiles", () => {
  opened.view().hand.pop();
  assert.equal(opened.view().hand.length, 7);
  assert.ok(opened.previous().equals(start));
  assert.equal(start.previous(), undefined);
  assert.equal(JSON.stringify(opened), "{}");
  assert.equal(opened.spectatorView().hand, undefined);
  refuses(() => domino.rules(opened), "bad-argument", /^rules must be a string, not a Match$/);
});

test("a missing seat does not stand for the seat on turn", () => {
  refuses(() => opened.view(undefined), "bad-argument", /^seat .* missing/);
  refuses(() => opened.play(undefined, "1-6L"), "bad-argument", /^seat .* missing/);
  refuses(() => opened.view(2), "bad-argument", /from 0 to 1, not 2$/);
});

test("a match can start from a deal and from other scores", () => {
  const deal = start.toString().split("|").at(-1);
  assert.deepEqual(Match.of("draw", deal).view(), start.view());
  const context = { scores: [10, 20], round: 3, multiplier: 1, opener: 2 };
  for (const seed of [5n, undefined]) {
    const view = Match.start("partnership", seed, context).view();
    assert.deepEqual([view.scores, view.round, view.seat], [[10, 20], 3, 2]);
  }
  refuses(() => Match.start("draw", 1n, { score: [] }), "bad-argument", /option 'score'/);
});

test("what a match tells between its rounds", () => {
  const ended = playRound(Match.start("partnership", 1n));
  assert.deepEqual(ended.nextContext().scores, ended.scores());
  assert.equal(ended.nextRound().turn(), ended.nextContext().opener);
  assert.equal(ended.nextRound().openingReason(0), "rotation");
  assert.equal(ended.restart(), undefined);
  assert.equal(ended.rules(), "partnership");
  assert.equal(start.withOpener(1).openingReason(0), "chosen");
  assert.ok(start.playForced().equals(opened));
  assert.deepEqual([opened.canTakeBack(0), opened.canTakeBack(1)], [true, false]);
  const view = domino.Match.start("draw:opening=free", 1n).view();
  assert.ok(view.legalMoves.includes(domino.choose("counter:against=tracker,samples=20", view)));
});

test("moves and players in their parts", () => {
  assert.deepEqual(["3-5L", "3-12@0", "5-3", "pass"].map(domino.parseMove), [
    { tile: "3-5", end: "L" },
    { tile: "3-12", arm: 0 },
    { tile: "3-5" },
    {},
  ]);
  assert.deepEqual(domino.player("Level: N=3"), { spec: "level:n=3", name: "level" });
  assert.deepEqual(domino.players().find(({ name }) => name === "level").options, { n: "5" });
  assert.deepEqual(["cuban", "mexican-train"].map(domino.hasNetwork), [true, false]);
  const view = domino.Match.start("draw:opening=free", 1n).view();
  assert.ok(view.legalMoves.includes(domino.choose("counter:against=tracker,samples=20", view)));
  for (let n = 1; n <= 10; n++) {
    assert.ok(opened.legalMoves().includes(domino.choose(`level:n=${n}`, opened.view())));
  }
  assert.equal(domino.whyIllegal(opened.view(), "pass"), "must-play");
  assert.equal(domino.whyIllegal(opened.view(), "1-6L"), undefined);
});

test("thinking stops when its time is up", () => {
  const noTime = { samples: 1_000_000, milliseconds: 0 };
  assert.equal(domino.hint(opened.view(), 1n, noTime).length, 4);
  assert.equal(domino.review(playRound(start), 1, 1n, noTime).isComplete, false);
});

test("an error has the core's message and a reason", () => {
  refuses(() => opened.play("0-0L"), "does-not-match", /^illegal move 0-0L: /);
  refuses(() => opened.nextRound(), "wrong-moment", /^the round is not over yet$/);
  refuses(
    () => domino.solve(Match.start("cuban", 1n), { nodeLimit: 1000 }),
    "node-limit",
    /within 1,000 positions/,
  );
  refuses(() => Match.start("drow"), "bad-argument", /'drow'.*draw/);
  refuses(() => domino.choose("expert", opened.view(0)), "bad-argument", /not on turn/);
  refuses(() => domino.hint({ ...opened.view(), turn: 0 }), "bad-argument", /key 'turn'/);
});

test("a house rule is refused by name, in a spec, a save or a view", () => {
  const rules = "draw:house=bergen";
  const message = /house rule 'bergen'.*JavaScript/;
  refuses(() => Match.start(rules), "bad-argument", message);
  refuses(() => Match.parse(`${start}`.replace("draw", rules)), "bad-argument", message);
  refuses(() => domino.hint({ ...start.view(), rules }), "bad-argument", message);
});

test("the length of a round is no limit on its save", () => {
  const save = opened.toString().replace("| 6-6 |", `| 6-6${" ".repeat(50_000)}1-6L |`);
  assert.ok(Match.parse(save).equals(opened.play("1-6L")));
});

const circle = {};
circle.self = circle;
const ODD = [undefined, null, true, -1, 0.5, 99, Number.NaN, 1e300, 3n, "", "é😀", "draw"];
ODD.push([], [null], new Array(2 ** 31), {}, circle, new Map(), Symbol(), () => {}, start);

/** A right result, or a refusal that is neither a trap nor a fault of the library. */
function survives(action, what) {
  try {
    return action();
  } catch (error) {
    assert.ok(error.reason && error.reason !== "internal", `${what}: ${error.stack}`);
  }
}

test("any value in any argument gives a result or a refusal", () => {
  const view = opened.view();
  const quick = { samples: 20 };
  const calls = [
    [Match, { start: ["draw", 1n, {}], of: ["draw", "0-0 /", {}], parse: [`${start}`] }],
    [domino, { rules: ["draw"], weight: ["draw", []], parseMove: ["pass"], deriveSeed: [1, 1] }],
    [domino, { player: ["random"], choose: ["random", view, 1n], hint: [view, 1n, quick] }],
    [domino, { review: [opened, 0, 1n, quick], solve: [playRound(start), {}] }],
    [domino, { distinctMoves: [view], moveOn: [view, "1-6", 0], whyBarred: [view, "0-0"] }],
    [domino, { whyIllegal: [view, "pass"], unseenTiles: [view], forcedArm: [view] }],
    [domino, { geometry: [view, 300, 300, 12] }],
    [opened, { play: [1, "1-6L"], view: [0], resign: [0], takeBack: [0], equals: [start] }],
    [start, { play: ["6-6"], withOpener: [0], canTakeBack: [0], openingReason: [0] }],
    [playRound(Match.start("partnership", 1n)), { nextRound: [""] }],
  ];
  for (const [owner, functions] of calls) {
    for (const [name, args] of Object.entries(functions)) {
      for (const n of args.keys()) {
        for (const odd of ODD) {
          survives(() => owner[name](...args.with(n, odd)), `${name}, argument ${n}`);
        }
      }
    }
  }
});

test("a view with any value in any place is refused, or gives the same answer", () => {
  for (const rules of ["all-fives", "mexican-train:set=6,hand=4", "chicken-foot:set=6,hand=4"]) {
    let match = Match.start(rules, 3n);
    for (let n = 0; n < 5; n++) match = match.play(match.legalMoves()[0]);
    const view = match.view();
    const answer = () => domino.geometry(view, 300, 300, 12);
    const expected = answer();
    const damage = (holder) => {
      for (const [key, value] of Object.entries(holder)) {
        for (const odd of ODD) {
          holder[key] = odd;
          assert.deepEqual(survives(answer, key) ?? expected, expected);
        }
        holder[key] = value;
        if (typeof value === "object") damage(value);
      }
    };
    damage(view);
  }
});
