// Points with their reasons. The view gives every figure, and nothing is scored here.

/** @import { Line, ScoreItem } from "./api.js" */
import { text } from "./language.js";
import { ENDS } from "./notation.js";

/**
 * "fives", or "pips left 13, rounding 2".
 * @type {(items: ScoreItem[]) => string}
 */
export const describeReasons = (items) =>
  items
    .map(({ reason, points }) => {
      const name = text().reasons[reason] ?? reason;
      return items.length === 1 ? name : `${name} ${String(points).replace("-", "−")}`;
    })
    .join(", ");

/**
 * "0 + 5 + 5". A spinner's empty arm is left out.
 * @type {(line: Line) => string}
 */
const sumOfEnds = (line) =>
  ENDS.filter((end) => end === "L" || end === "R" || line[end].length > 0)
    .map((end) => line.counts[end])
    .join(" + ");

/**
 * Why the tile that was placed last scored.
 * @type {(items: ScoreItem[], line: Line) => string}
 */
export function describeScoringPlay(items, line) {
  const counted = items.some(({ reason }) => reason === "fives" || reason === "threes");
  return (counted ? `${sumOfEnds(line)}: ` : "") + describeReasons(items);
}
