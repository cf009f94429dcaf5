// Which of a hint's two chances the page shows.

/** @import { Estimate } from "./api.js" */

/**
 * A tile has room for one figure, so it is the round's unless that would not explain the order.
 * @type {(hint: Estimate[]) => boolean}
 */
export const isForMatch = (hint) =>
  hint.some(({ winChance }, rank) => winChance > (hint[rank - 1]?.winChance ?? 1));

/** @type {(hint: Estimate[], estimate: Estimate) => string} */
export const percent = (hint, { winChance, matchChance }) =>
  `${Math.round(100 * (isForMatch(hint) ? matchChance : winChance))}%`;
