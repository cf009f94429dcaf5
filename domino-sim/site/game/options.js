// What follows from the rules' options.

/** @import { Options } from "./api.js" */

/** @type {(options: Options) => number} */
export const setSize = ({ set }) => ((Number(set) + 1) * (Number(set) + 2)) / 2;

/** @type {(options: Options) => boolean} */
export const isMatch = ({ target, rounds }) => target !== "0" || rounds !== "0";

/** @type {(options: Options) => boolean} */
export const hasPenalties = ({ award }) => award === "own" || award === "losers";

/** @type {(options: Options) => boolean} */
export const countsEnds = ({ fives, threes }) => fives === "true" || threes === "true";

/**
 * Whether the other seats have no room to show their tiles.
 * @type {(options: Options) => boolean}
 */
export const isCrowded = ({ players, layout, set }) =>
  Number(players) > 4 || layout !== "line" || (set === "12" && players !== "2");
