// The review of a round: the table as it was at each mistake, and what would have been better.

/** @import { Game, Mistake, Review } from "../game/api.js" */
import { text } from "./language.js";
import { isMatch } from "../game/options.js";
import { describePlay } from "./places.js";

/** @typedef {Review & {at: number}} Reviewing `at` is the mistake on show */

/** @type {(game: Game, mistake: Mistake) => Game} */
export const gameAt = (game, { view }) => ({ ...game, view, moves: [], pipsLeft: [] });

/**
 * A round of a long match moves its chances little, so a small cost gets a decimal.
 * @type {(mistake: Mistake) => (chance: number) => string}
 */
function percentFor({ played, best }) {
  const digits = best.matchChance - played.matchChance < 0.03 ? 1 : 0;
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return (chance) => `${(100 * chance).toLocaleString(text().code, options)}%`;
}

/**
 * @param {Game} game as it was before the mistake
 * @param {Reviewing} review
 * @param {Mistake} mistake
 * @returns {[heading: string, verdict: string, cost: string]}
 */
export function describeMistake(game, { at, mistakes, choices }, mistake) {
  const { played, best } = mistake;
  const percent = percentFor(mistake);
  const ofMatch = isMatch(game.options);
  const points = Math.round(best.expectedMargin - played.expectedMargin);
  return [
    text().mistakeOf(at + 1, mistakes.length, choices),
    text().better(describePlay(game, played.move), describePlay(game, best.move)),
    text().cost(
      ofMatch,
      percent(best.matchChance),
      percent(played.matchChance),
      ofMatch && points > 0 ? text().points(points) : "",
    ),
  ];
}
