// What the rules' options mean for the look of the table.

/** @import { Options } from "./types.js" */

/** @type {(options: Options) => boolean} */
export const countsEnds = ({ fives, threes }) => fives === "true" || threes === "true";

/**
 * Whether the other seats have no room to show their tiles.
 * @type {(options: Options) => boolean}
 */
export const isCrowded = ({ players, layout, set }) =>
  Number(players) > 4 || layout !== "line" || (set === "12" && players !== "2");
