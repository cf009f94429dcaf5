// How a round ended, and why each side got its points.

import { lastPlay } from "../game/notation.js";
import { isCrowded } from "../game/options.js";
/** @import { Outcome } from "domino-core" */
/** @import { Game } from "../game/types.js" */
import { make } from "../screen/dom.js";
import { faceUp } from "../screen/tile.js";
import { listOf, text } from "./language.js";
import { seatOf, shortName, whoIsSide } from "./names.js";
import { describeReasons, signed } from "./points.js";
import { describeTurn } from "./story.js";

/** @type {(game: Game, outcome: Outcome) => string} */
function describeBlock(game, { pips }) {
  const { options, pipsLeft, view } = game;
  /** @type {(seat: number) => string} */
  const hand = (seat) => `${seatOf(game, seat).name} ${pipsLeft[seat]}`;
  const blocker = lastPlay(view.history)?.seat;
  if (options.blocked === "blocker" && blocker !== undefined) {
    const hands = [blocker, (blocker + 1) % pipsLeft.length].map(hand).join(", ");
    return `${text().blocker(seatOf(game, blocker))} ${text().pipsLeft(hands)}`;
  }
  if (pips.length === 2 && (options.teams !== "true" || options.blocked === "side")) {
    return text().pipsLeft(pips.map((each, side) => `${shortName(game, side)} ${each}`).join(", "));
  }
  const fewest = Math.min(...pipsLeft);
  const seats = [...pipsLeft.keys()].filter((seat) => pipsLeft[seat] === fewest);
  const names = listOf(seats.map((seat) => seatOf(game, seat).name));
  return text().lightestHand(names, text().pips(fewest));
}

/** @type {(game: Game, bestSides: readonly number[]) => string} */
function describeMatch(game, bestSides) {
  const [best, ...others] = bestSides.map((side) => whoIsSide(game, side));
  return best && others.length === 0
    ? text().wonMatch(best)
    : text().tiedMatch(bestSides.map((side) => whoIsSide(game, side).name).join(", "));
}

/** @type {(game: Game, outcome: Outcome) => string | false} */
function describeWinner(game, { ending, winningSide, award }) {
  if (winningSide === undefined) {
    return text().tie;
  }
  const points = award > 0 && !game.rules.lowestWins ? text().points(award) : "";
  return ending !== "target" && text().wonRound(whoIsSide(game, winningSide), points);
}

/** @type {(game: Game, outcome: Outcome) => [headline: string, detail: string]} */
export function describeOutcome(game, outcome) {
  const { view, options, nextMultiplier = 1 } = game;
  const wentOut = view.handSizes.includes(0);
  const lastScored = view.history.at(-1)?.breakdown !== undefined;
  const sentences = [
    describeTurn(game),
    wentOut &&
      !lastScored &&
      options.teams === "true" &&
      text().wentOut(seatOf(game, view.handSizes.indexOf(0))),
    outcome.ending === "blocked" && describeBlock(game, outcome),
    describeWinner(game, outcome),
    nextMultiplier > 1 && text().nextIsWorth(nextMultiplier),
    outcome.breakdown.some(({ reason }) => reason === "love") && text().backToLove,
    view.match && !game.rules.isSingleRound && describeMatch(game, view.match.bestSides),
  ];
  return [
    text().headlines[wentOut ? "out" : outcome.ending] ?? "",
    sentences.filter(Boolean).join(" "),
  ];
}

/**
 * The tiles that a side was left with, where the seats have no room for them.
 * @type {(game: Game, side: number) => HTMLElement}
 */
function leftovers({ view: { hands = [] }, rules }, side) {
  const tiles = hands.filter((_, seat) => rules.sideOf[seat] === side).flat();
  const attributes = { class: "tiles", role: "img", "aria-label": tiles.join(", ") };
  return make("span", attributes, ...tiles.map(faceUp));
}

/**
 * Each side's points from a finished round, and why.
 * @type {(game: Game, outcome: Outcome) => HTMLElement[]}
 */
export function ledger(game, { points, breakdown }) {
  const amount = game.rules.lowestWins ? text().penalty : text().points;
  return points.flatMap((total, side) => {
    const { name } = whoIsSide(game, side);
    const items = breakdown.filter((item) => item.side === side);
    const crowded = isCrowded(game.options);
    const tilesSayWhy = crowded && items.every(({ reason }) => reason === "penalty");
    const why = items.length > 0 && !tilesSayWhy ? ` (${describeReasons(items)})` : "";
    const entry = `${name}: ${amount(total).replace(`${total}`, signed(total))}${why}`;
    if (crowded) {
      return make("li", {}, make("span", {}, entry), leftovers(game, side));
    }
    return why ? make("li", {}, entry) : [];
  });
}
