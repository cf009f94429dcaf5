// Tiles and moves as the library writes them: "3-5", "3-5L", "3-12@0", "draw" and "pass".
// What follows the tile in a move is its place.

/** @import { Arm, Board, PlayedMove } from "domino-core" */

/** @type {(move: string) => string} */
export const tileOf = (move) => move.match(/^\d+-\d+/)?.[0] ?? "";

/** @type {(tile: string) => [number, number]} */
export function halves(tile) {
  const [first, second] = tile.split("-");
  return [Number(first), Number(second)];
}

/**
 * A tile's name, from how it lies on an arm.
 * @type {(placed: string) => string}
 */
export const lowFirst = (placed) =>
  halves(placed)
    .toSorted((a, b) => a - b)
    .join("-");

/** @type {(arm: Arm) => string} */
export const placeOf = (arm) => arm.end ?? `@${arm.number}`;

/** @type {(board: Board, move: string) => Arm | undefined} */
export const armOf = ({ arms }, move) => arms.find((arm) => tileOf(move) + placeOf(arm) === move);

/** @type {(move: string) => boolean} */
export const placesTile = (move) => tileOf(move) !== "";

/** @type {(history: readonly PlayedMove[]) => PlayedMove | undefined} */
export const lastPlay = (history) => history.findLast(({ move }) => placesTile(move));

/** @type {(moves: string[], tile: string) => string[]} */
export const movesOf = (moves, tile) => moves.filter((move) => tileOf(move) === tile);
