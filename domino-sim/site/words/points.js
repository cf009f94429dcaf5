// Points with their reasons. The view gives every figure, and nothing is scored here.

/** @import { Arm, Board, ScoreItem } from "domino-core" */
import { text } from "./language.js";

/**
 * "fives", or "pips left 13, rounding 2".
 * @type {(items: readonly ScoreItem[]) => string}
 */
export const describeReasons = (items) =>
  items
    .map(({ reason, points }) => {
      const name = text().reasons[reason] ?? reason;
      return items.length === 1 ? name : `${name} ${signed(points)}`;
    })
    .join(", ");

/**
 * A spinner's empty arm is no part of the count.
 * @type {(arm: Arm) => boolean}
 */
export const isCounted = ({ end, tiles }) => end === "L" || end === "R" || tiles.length > 0;

/** @type {(board: Board) => number[]} */
export const countsOf = ({ arms }) => arms.filter(isCounted).map(({ count }) => count);

/**
 * Why the tile that was placed last scored.
 * @type {(items: readonly ScoreItem[], board: Board) => string}
 */
export function describeScoringPlay(items, board) {
  const counted = items.some(({ reason }) => reason === "fives" || reason === "threes");
  return (counted ? `${countsOf(board).join(" + ")}: ` : "") + describeReasons(items);
}

/** @type {(numbers: number[]) => number} */
export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** @type {(number: number) => string} */
export const signed = (number) => String(number).replace("-", "−");
