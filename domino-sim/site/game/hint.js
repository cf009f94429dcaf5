// Which of a hint's two chances the page shows.

/** @import { MoveEstimate } from "domino-core" */

/** @type {(chance: number) => number} */
const shown = (chance) => Math.round(100 * chance);

/**
 * A tile has room for one figure, so it is the round's unless the match's shows better why some
 * move ranks above the next. A match that is as good as decided does not rank the moves.
 * @type {(hint: MoveEstimate[]) => boolean}
 */
export const isForMatch = (hint) =>
  hint.every((move, rank) => move.matchChance >= (hint[rank + 1] ?? move).matchChance) &&
  hint.some((move, rank) => {
    const next = hint[rank + 1] ?? move;
    const lead = shown(move.matchChance) - shown(next.matchChance);
    return lead > shown(move.winChance) - shown(next.winChance);
  });

/** @type {(hint: MoveEstimate[], estimate: MoveEstimate) => string} */
export const percent = (hint, { winChance, matchChance }) =>
  `${shown(isForMatch(hint) ? matchChance : winChance)}%`;
