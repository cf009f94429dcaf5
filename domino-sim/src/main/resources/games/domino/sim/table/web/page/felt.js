// All that surrounds the line: the other seats, the boneyard and the score.

/** @import { Game } from "./api.js" */
import { byId, make, write } from "./dom.js";
import { text } from "./language.js";
import { placesTile } from "./notation.js";
import { countsEnds, hasPenalties, isMatch } from "./options.js";
import { describeOpening, placeOf, seatName, sideOf } from "./story.js";
import { faceDown, faceUp } from "./tile.js";

/** @type {(game: Game, seat: number) => HTMLElement} */
function seatPanel(game, seat) {
  const { view } = game;
  const shown = view.hands?.[seat];
  const size = view.handSizes[seat] ?? 0;
  const pips = game.pipsLeft[seat];
  const label = shown?.length ? shown.join(", ") : text().tiles(size);
  const tiles = shown ? shown.map(faceUp) : Array.from({ length: size }, faceDown);
  const passed = view.history.findLast((played) => played.seat === seat)?.move === "pass";
  const panel = make(
    "section",
    { id: `seat-${seat}`, class: `seat ${placeOf(game, seat)}` },
    make(
      "h2",
      {},
      `${seatName(game, seat)} `,
      make("span", { class: "figure" }, pips === undefined ? String(size) : text().pips(pips)),
    ),
    make("div", { class: "tiles", role: "img", "aria-label": label }, ...tiles),
    passed && !shown ? make("p", { class: "passed" }, text().passed) : "",
  );
  const winner = view.outcome?.winningSide === sideOf(game, seat);
  panel.classList.toggle("lit", view.outcome ? winner : view.turn === seat);
  return panel;
}

/** @type {(game: Game) => string} */
function describeTarget({ view, options }) {
  if (hasPenalties(options)) {
    return text().toLimit(view.target);
  }
  return options.exact === "true" ? text().toExactly(view.target) : text().toTarget(view.target);
}

/** @type {(game: Game) => void} */
function showScore(game) {
  const { view, tally, options } = game;
  const sides = tally.points.map((points, side) => {
    const name = options.teams === "true" ? text().teams[side] : seatName(game, side);
    return make("span", { class: "side" }, `${name} `, make("b", {}, String(points)));
  });
  const wins = tally.wins.join("–");
  const notes = [
    options.rounds !== "0" && text().roundOf(view.round + 1, options.rounds),
    view.target > 0 && describeTarget(game),
    isMatch(options) && hasPenalties(options) && text().lowestWins,
    !isMatch(options) && text().roundsWon(wins),
    isMatch(options) && tally.wins.some(Boolean) && text().matchesWon(wins),
    tally.ties > 0 && text().ties(tally.ties),
    view.multiplier > 1 && text().multiplier(view.multiplier),
  ];
  byId("score").replaceChildren(
    ...sides,
    make("span", { id: "tally" }, notes.filter(Boolean).join(" · ")),
  );
}

/** @type {(game: Game) => void} */
export function showFelt(game) {
  const { view, options } = game;
  const others = view.handSizes.map((_, seat) => seat).filter((seat) => seat !== view.seat);
  document.body.dataset.set = options.set;
  byId("felt").dataset.players = options.players;
  byId("felt").classList.toggle("over", Boolean(view.outcome));
  byId("seats").replaceChildren(...others.map((seat) => seatPanel(game, seat)));

  const pile = options.draw === "none" ? text().setAside : text().boneyard;
  byId("boneyard").hidden = options.draw === "none" && view.boneyardSize === 0;
  byId("boneyard").replaceChildren(faceDown(), `${pile} `, make("b", {}, `${view.boneyardSize}`));

  const plays = view.history.filter((played) => placesTile(played.move)).length;
  write("opening", plays <= view.handSizes.length && !view.outcome ? describeOpening(game) : "");
  write("count", countsEnds(options) && plays > 0 ? text().endsCount(view.line.endTotal) : "");
  showScore(game);
}
