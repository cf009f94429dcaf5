// Tiles and moves as the server writes them: "3-5", "3-5L", "draw" and "pass".

/** @import { End } from "./api.js" */

/** @type {End[]} */
export const ENDS = ["L", "R", "U", "D"];

/** @type {Record<End, string>} */
export const ARROWS = { L: "←", R: "→", U: "↑", D: "↓" };

/** @type {(tile: string) => [number, number]} */
export const halves = (tile) => [Number(tile[0]), Number(tile[2])];

/** @type {(move: string) => string} */
export const tileOf = (move) => move.slice(0, 3);

/** @type {(move: string) => End | undefined} */
export const endOf = (move) => ENDS.find((end) => end === move[3]);

/** @type {(move: string) => boolean} */
export const placesTile = (move) => move !== "draw" && move !== "pass";

/** @type {(moves: string[], tile: string) => string[]} */
export const movesOf = (moves, tile) => moves.filter((move) => tileOf(move) === tile);
