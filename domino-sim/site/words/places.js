// The places that a tile can go, in words. A line winds, so an end is named by its value, never by
// a direction.

import { armOf, lowFirst, placesTile, tileOf } from "../game/notation.js";
/** @import { Arm, Board } from "domino-core" */
/** @import { Game } from "../game/types.js" */
import { text } from "./language.js";
import { seatOf } from "./names.js";

/**
 * The tile that an arm's next one would touch.
 * @type {(arm: Arm) => string}
 */
export const tipOf = (arm) => lowFirst(arm.tiles.at(-1) ?? arm.root);

/** @type {(board: Board, arm: Arm) => boolean} */
export const hasTwin = ({ layout, arms }, arm) =>
  layout === "line" &&
  arms.some((other) => other.value === arm.value && tipOf(other) !== tipOf(arm));

/** @type {(game: Game, arm: Arm) => string} */
export const trainName = (game, { owner }) =>
  owner === undefined ? text().mexicanTrain : text().trainOf(seatOf(game, owner));

/**
 * "3-5 on the 5", "3-5 on the 5 of 5-5" where two ends show a 5, or "3-5 on your train".
 * @type {(game: Game, move: string) => string}
 */
export function describePlay(game, move) {
  const { board } = game.view;
  const arm = armOf(board, move);
  if (!arm) {
    return placesTile(move) ? move : actionName(game, move).toLowerCase();
  }
  return board.layout === "trains"
    ? text().onTrain(tileOf(move), trainName(game, arm))
    : text().onEnd(tileOf(move), arm.value, hasTwin(board, arm) ? tipOf(arm) : "");
}

/**
 * Whether a pass would only end the person's first turn, and set no marker.
 * @type {(game: Game) => boolean}
 */
export const canEndTurn = ({ duty, view: { board, legalMoves } }) =>
  duty?.kind === "first-turn" &&
  legalMoves.includes("pass") &&
  Boolean(board.arms[duty.arm]?.tiles.length) &&
  !board.arms[duty.arm]?.marks.includes("open-double");

/** @type {(game: Game, move: string) => string} */
export function actionName(game, move) {
  const { draw, pass, endTurn } = text().labels;
  if (move === "draw") {
    return draw;
  }
  return canEndTurn(game) ? endTurn : pass;
}

/** @type {(game: Game, arm: Arm) => string} */
export function describeTrain(game, arm) {
  const notes = [
    text().tiles(arm.tiles.length),
    text().needs(arm.value),
    arm.marks.includes("marker") && text().openToAll,
    arm.marks.includes("open-double") && text().openDouble,
  ];
  return `${trainName(game, arm)}: ${notes.filter(Boolean).join(", ")}`;
}

/** @type {(game: Game) => string} */
export function describeBoard({ view: { board } }) {
  const tiles = board.arms.reduce((sum, arm) => sum + arm.tiles.length, board.center ? 1 : 0);
  const ends = board.arms.map(({ value }) => value).join(", ");
  return text().onTable(text().tiles(tiles)) + (ends && `; ${text().openEnds(ends)}`);
}
