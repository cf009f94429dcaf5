// What happens at the table, in the chosen language.

/** @import { Estimate, Game, Outcome, View } from "./api.js" */
import { isForMatch, percent } from "./hint.js";
import { text } from "./language.js";
import { endOf, movesOf, placesTile, tileOf } from "./notation.js";
import { hasPenalties, isMatch } from "./options.js";
import { describeReasons, describeScoringPlay } from "./points.js";

/** @type {(game: Game, seat: number) => number} */
export const sideOf = (game, seat) => (game.options.teams === "true" ? seat % 2 : seat);

/**
 * Where another seat sits. The turn passes to the person's right.
 * @type {(game: Game, seat: number) => "north" | "east" | "west"}
 */
export function placeOf({ view }, seat) {
  const last = view.handSizes.length - 1;
  if (last > 1 && seat === 1) {
    return "east";
  }
  return last > 1 && seat === last ? "west" : "north";
}

/** @type {(game: Game, seat: number) => string} */
export function seatName(game, seat) {
  const { names } = text();
  if (seat === game.view.seat) {
    return names.you;
  }
  if (sideOf(game, seat) === sideOf(game, game.view.seat)) {
    return names.partner;
  }
  return game.view.handSizes.length === 2 ? names.computer : names[placeOf(game, seat)];
}

/** @type {(game: Game, side: number) => string} */
function sideName(game, side) {
  const team = side === sideOf(game, game.view.seat) ? "yourTeam" : "otherTeam";
  return game.options.teams === "true" ? text().names[team] : seatName(game, side);
}

/** @type {(game: Game) => string} */
export function describeOpening(game) {
  const { leader, seat } = game.view;
  const opens = text().opens(
    seatName(game, leader),
    leader === seat,
    text().openings[game.opening],
  );
  return game.restart ? `${text().restarts[game.restart]} ${opens}` : opens;
}

/** @type {(view: View) => string} */
export function describeLine({ history, ends }) {
  const tiles = history.filter((played) => placesTile(played.move)).length;
  const open = Object.entries(ends).map(([end, value]) => `${text().ends[end]}: ${value}`);
  return [text().onTable(text().tiles(tiles)), ...open].join("; ");
}

/** @type {(move: string) => string} */
export function describePlay(move) {
  if (move === "draw" || move === "pass") {
    return text().labels[move].toLowerCase();
  }
  const end = endOf(move);
  return end ? text().onEnd(tileOf(move), text().ends[end] ?? end) : move;
}

/**
 * The latest turn as far as it has gone, with all its draws in one sentence.
 * @type {(game: Game) => string}
 */
function describeTurn(game) {
  const { history, line } = game.view;
  const last = history.at(-1);
  if (!last) {
    return "";
  }
  const turn = history.slice(history.findLastIndex(({ seat }) => seat !== last.seat) + 1);
  const draws = turn.filter(({ move }) => move === "draw").length;
  const deeds = [
    draws > 0 && text().drew(last.drawn ?? text().tiles(draws)),
    last.move === "pass" && text().passed,
    placesTile(last.move) && text().played(tileOf(last.move)),
    last.breakdown &&
      text().scored(text().points(last.points ?? 0), describeScoringPlay(last.breakdown, line)),
  ].filter((deed) => typeof deed === "string");
  return `${seatName(game, last.seat)} ${new Intl.ListFormat(text().code).format(deeds)}.`;
}

/** @type {(game: Game, outcome: Outcome) => string} */
function describeBlock(game, { pips }) {
  const { blocked, teams } = game.options;
  const last = game.view.history.findLast(({ move }) => placesTile(move));
  if (blocked === "blocker" && last) {
    return text().blocker(seatName(game, last.seat));
  }
  return teams === "true" && blocked === "hand" ? text().lightestHand : text().fewestPips(pips);
}

/** @type {(game: Game, bestSides: number[]) => string} */
function describeMatch(game, bestSides) {
  const names = bestSides.map((side) => sideName(game, side)).join(", ");
  return bestSides.length === 1 ? text().wonMatch(names) : text().tiedMatch(names);
}

/** @type {(game: Game, outcome: Outcome) => [headline: string, detail: string]} */
function describeOutcome(game, outcome) {
  const { ending, winningSide, award, breakdown } = outcome;
  const { view, options } = game;
  const wentOut = view.handSizes.indexOf(0);
  const sentences = [];
  if (wentOut >= 0 && options.teams === "true") {
    sentences.push(text().wentOut(seatName(game, wentOut)));
  }
  if (ending === "blocked") {
    sentences.push(describeBlock(game, outcome));
  }
  if (winningSide === undefined) {
    sentences.push(text().tie);
  } else if (ending !== "target") {
    const points = hasPenalties(options) ? "" : text().points(award);
    sentences.push(text().wonRound(sideName(game, winningSide), points));
  }
  if (breakdown.some(({ reason }) => reason === "love")) {
    sentences.push(text().backToLove);
  }
  if (view.match && isMatch(options)) {
    sentences.push(describeMatch(game, view.match.bestSides));
  }
  return [text().headlines[wentOut >= 0 ? "out" : ending], sentences.join(" ")];
}

/**
 * Each side's points from a finished round, and why.
 * @type {(game: Game) => string[]}
 */
export function describeLedger(game) {
  const { points = [], breakdown = [] } = game.view.outcome ?? {};
  const amount = hasPenalties(game.options) ? text().penalty : text().points;
  return points.flatMap((total, side) => {
    const reasons = describeReasons(breakdown.filter((item) => item.side === side));
    return reasons ? `${sideName(game, side)}: ${amount(total)} (${reasons})` : [];
  });
}

/** @type {(game: Game, choosing: string | null, hint: Estimate[]) => string} */
function describeChoice(game, choosing, hint) {
  const [best] = hint;
  const [first] = game.view.legalMoves;
  if (first === undefined) {
    return text().waitingFor(seatName(game, game.view.turn));
  }
  if (choosing) {
    return text().chooseEnd(choosing);
  }
  if (best) {
    const oneWay =
      placesTile(best.move) && movesOf(game.view.legalMoves, tileOf(best.move)).length === 1;
    return text().bestMove(
      oneWay ? tileOf(best.move) : describePlay(best.move),
      percent(hint, best),
    );
  }
  return { draw: text().mustDraw, pass: text().mustPass }[first] ?? text().yourTurn;
}

/**
 * What has just happened, and what follows from it.
 * @type {(game: Game, choosing: string | null, hint: Estimate[]) => [string, string]}
 */
export const describeMoment = (game, choosing, hint) =>
  game.view.outcome
    ? describeOutcome(game, game.view.outcome)
    : [
        hint.length > 0 ? text().chances(isForMatch(hint)) : describeTurn(game),
        describeChoice(game, choosing, hint),
      ];
