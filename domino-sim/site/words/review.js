// The review of a round: the table as it was at each mistake, and what would have been better.

/** @import { MoveEstimate, ReviewedMove } from "domino-core" */
/** @import { Game, Review } from "../game/types.js" */
import { text } from "./language.js";
import { describePlay } from "./places.js";

/** @typedef {Review & {at: number}} Reviewing `at` is the mistake on show */

/** @type {(game: Game, mistake: ReviewedMove) => Game} */
export const gameAt = (game, { view }) => ({
  ...game,
  view,
  hand: view.hand,
  moves: [],
  pipsLeft: [],
  duty: undefined,
});

/**
 * A round of a long match moves its chances little, so a small cost gets a decimal.
 * @type {(mistake: ReviewedMove) => (estimate: MoveEstimate) => string}
 */
function percentFor({ cost, isForMatch }) {
  const digits = cost < 0.03 ? 1 : 0;
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return ({ matchChance, winChance }) =>
    `${(100 * (isForMatch ? matchChance : winChance)).toLocaleString(text().code, options)}%`;
}

/**
 * @param {Game} game as it was before the mistake
 * @param {Reviewing} review
 * @param {ReviewedMove} mistake
 * @returns {[heading: string, verdict: string, cost: string]}
 */
export function describeMistake(game, { at, mistakes, choices }, mistake) {
  const { played, best } = mistake;
  const percent = percentFor(mistake);
  const ofMatch = mistake.isForMatch;
  const points = Math.round(best.expectedMargin - played.expectedMargin);
  return [
    text().mistakeOf(at + 1, mistakes.length, choices),
    text().better(describePlay(game, played.move), describePlay(game, best.move)),
    text().cost(
      ofMatch,
      percent(best),
      percent(played),
      ofMatch && points > 0 ? text().points(points) : "",
    ),
  ];
}
