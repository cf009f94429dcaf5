// What happens during a round, in the chosen language.

/** @import { PlayedMove } from "domino-core" */
/** @import { Game } from "../game/types.js" */
/** @import { Moment } from "../screen/screen.js" */
import { domino } from "../game/engine.js";
import { isForMatch, percent } from "../game/hint.js";
import { armOf, lastPlay, movesOf, placesTile, tileOf } from "../game/notation.js";
import { listOf, text } from "./language.js";
import { seatOf } from "./names.js";
import { canEndTurn, describePlay, trainName } from "./places.js";
import { describeScoringPlay, sum } from "./points.js";

/** @type {(game: Game) => string} */
export function describeOpening(game) {
  const { leader, board } = game.view;
  const who = seatOf(game, leader);
  if (board.layout !== "line") {
    return text().starts(who, board.center ?? "");
  }
  const opens = text().opens(who, text().openings[game.opening]);
  return game.restart ? `${text().restarts[game.restart]} ${opens}` : opens;
}

/**
 * The tiles of one turn: there are several in a first turn, or after a double, of Mexican Train.
 * @type {(game: Game, plays: readonly PlayedMove[]) => string}
 */
function describeTiles(game, plays) {
  const { board } = game.view;
  const move = plays.at(-1)?.move ?? "";
  const arm = armOf(board, move);
  const tiles = plays.length > 1 ? text().tiles(plays.length) : tileOf(move);
  const onOneArm = plays.every((played) => armOf(board, played.move) === arm);
  if (board.layout !== "trains" || !arm || !onOneArm) {
    return tiles;
  }
  const isOwn = arm.owner === plays[0]?.seat && arm.owner !== game.view.seat;
  return text().onTrain(tiles, isOwn ? text().ownTrain : trainName(game, arm));
}

/**
 * A turn's draws and tiles in their order, with like moves in a row told as one.
 * @type {(game: Game, moves: readonly PlayedMove[]) => string[]}
 */
function describeRuns(game, moves) {
  const [first] = moves;
  if (!first || first.move === "pass") {
    return [];
  }
  const isDraw = first.move === "draw";
  const end = moves.findIndex(({ move }) => (isDraw ? move !== "draw" : !placesTile(move)));
  const run = end < 0 ? moves : moves.slice(0, end);
  const who = seatOf(game, first.seat);
  const deed = isDraw
    ? text().drew(who, (end < 0 && run.at(-1)?.drawn) || text().tiles(run.length))
    : text().played(who, describeTiles(game, run));
  return [deed, ...describeRuns(game, moves.slice(run.length))];
}

/**
 * The latest turn as far as it has gone, in one sentence.
 * @type {(game: Game) => string}
 */
export function describeTurn(game) {
  const { history, board } = game.view;
  const last = history.at(-1);
  if (!last) {
    return "";
  }
  const who = seatOf(game, last.seat);
  const turn = history.slice(history.findLastIndex(({ seat }) => seat !== last.seat) + 1);
  const hasMarker = board.arms[last.seat]?.marks.includes("marker");
  const deeds = [
    ...describeRuns(game, turn),
    last.move === "pass" && (hasMarker || !lastPlay(turn)) && text().passed(who),
    last.breakdown &&
      text().scored(
        who,
        text().points(last.points ?? 0),
        describeScoringPlay(last.breakdown, board),
      ),
  ].filter((deed) => typeof deed === "string");
  const marker = last.move === "pass" && hasMarker ? ` ${text().trainIsOpen(who)}` : "";
  const lost = sum((last.withheld ?? []).map(({ points }) => points));
  const withheld = lost > 0 ? ` ${text().withheld(text().points(lost))}` : "";
  return `${text().did(who, listOf(deeds))}${marker}${withheld}`;
}

/**
 * What the rules ask of the person, who has a move.
 * @type {(game: Game) => string}
 */
function describeDuty(game) {
  const { duty, view } = game;
  const [first = ""] = view.legalMoves;
  const arm = duty && view.board.arms[duty.arm];
  if (canEndTurn(game)) {
    return first === "pass" ? text().chainIsDone : text().chainGoesOn;
  }
  const stuck = { draw: text().mustDraw, pass: text().mustPass }[first];
  if (!duty || !arm) {
    return stuck ?? text().yourTurn;
  }
  if (stuck) {
    return text().lacks(arm.value, first === "draw");
  }
  if (arm.marks.includes("open-double")) {
    return text().mustCover(`${arm.value}-${arm.value}`);
  }
  return duty.kind === "fill-foot" ? text().mustFill(arm.value) : text().startChain;
}

/** @type {(game: Game, tile: string) => string} */
function describeBar({ view, duty }, tile) {
  const { barred } = text();
  const reason = domino.whyBarred(view, tile);
  const forced = duty && view.board.arms[duty.arm];
  if (reason === "not-your-turn") {
    return barred.offTurn;
  }
  if (reason?.startsWith("must-open")) {
    return barred.opening(view.legalMoves[0] ?? "");
  }
  if (forced) {
    return barred[duty.kind](tile, forced.value);
  }
  return reason === "train-closed" ? barred.closedTrain(tile) : barred.noMatch(tile);
}

/** @type {(moment: Moment) => string} */
function describeChoice({ game, choosing, barred, hint }) {
  const [best] = hint;
  if (barred) {
    return describeBar(game, barred);
  }
  if (game.moves.length === 0) {
    return text().waitingFor(seatOf(game, game.view.turn).name);
  }
  if (choosing) {
    return text().chooseEnd(choosing, game.options.layout === "trains");
  }
  if (best) {
    const isOnEnd = placesTile(best.move) && game.options.layout !== "trains";
    const oneWay = isOnEnd && movesOf(game.moves, tileOf(best.move)).length === 1;
    const play = oneWay ? tileOf(best.move) : describePlay(game, best.move);
    return text().bestMove(play, percent(hint, best));
  }
  return describeDuty(game);
}

/**
 * What has just happened, and what follows from it.
 * @type {(moment: Moment) => [string, string]}
 */
export const describeMoment = (moment) => [
  moment.hint.length > 0 ? text().chances(isForMatch(moment.hint)) : describeTurn(moment.game),
  describeChoice(moment),
];
