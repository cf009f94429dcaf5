// The functions that api.d.ts describes. Calls.java answers each by its name.

/** @import * as api from "./api.js" */
/** @import { Call } from "./bridge.js" */
import { connect } from "./bridge.js";

/** @type {Promise<api.Domino> | undefined} */
let loading;

/** @type {typeof api.load} */
export function load(source) {
  loading ??= connect(source, newMatch).then(library, (error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/**
 * @param {Call} call
 * @returns {api.Domino}
 */
function library(call) {
  /** @type {api.Domino["Match"]} */
  const Match = {
    start: (rules, seed, context) => call("start", rules, seed, context),
    of: (rules, deal, context) => call("of", rules, deal, context),
    parse: (save) => call("parse", save),
  };
  return {
    Match,
    presets: () => call("presets"),
    rules: (spec) => call("rules", spec),
    weight: (rules, tiles) => call("weight", rules, tiles),
    parseMove: (move) => call("parseMove", move),
    deriveSeed: (seed, index) => call("deriveSeed", seed, index),
    players: () => call("players"),
    hasNetwork: (rules) => call("hasNetwork", rules),
    player: (spec) => call("player", spec),
    choose: (player, view, seed) => call("choose", player, view, seed),
    hint: (view, seed, effort) => call("hint", view, seed, effort),
    review: (match, seat, seed, effort) => call("review", match, seat, seed, effort),
    solve: (match, options) => call("solve", match, options),
    distinctMoves: (view) => call("distinctMoves", view),
    moveOn: (view, tile, arm) => call("moveOn", view, tile, arm),
    whyBarred: (view, tile) => call("whyBarred", view, tile),
    whyIllegal: (view, move) => call("whyIllegal", view, move),
    unseenTiles: (view) => call("unseenTiles", view),
    forcedArm: (view) => call("forcedArm", view),
    geometry: (view, width, height, smallest) => call("geometry", view, width, height, smallest),
  };
}

/**
 * @param {Call} call
 * @returns {api.Match}
 */
function newMatch(call) {
  /** @type {api.Match} */
  const match = {
    // Arguments are counted, so that an undefined seat never stands for the seat on turn.
    play: (/** @type {unknown[]} */ ...args) =>
      call(args.length > 1 ? "playAs" : "play", match, ...args),
    view: (/** @type {unknown[]} */ ...args) =>
      call(args.length > 0 ? "viewOf" : "view", match, ...args),
    playForced: () => call("playForced", match),
    resign: (seat) => call("resign", match, seat),
    withOpener: (seat) => call("withOpener", match, seat),
    nextRound: (deal) => call("nextRound", match, deal),
    previous: () => call("previous", match),
    takeBack: (seat) => call("takeBack", match, seat),
    canTakeBack: (seat) => call("canTakeBack", match, seat),
    rules: () => call("matchRules", match),
    seed: () => call("seed", match),
    turn: () => call("turn", match),
    legalMoves: () => call("legalMoves", match),
    spectatorView: () => call("spectatorView", match),
    scores: () => call("scores", match),
    isRoundOver: () => call("isRoundOver", match),
    isOver: () => call("isOver", match),
    earlierRounds: () => call("earlierRounds", match),
    scoreSheet: () => call("scoreSheet", match),
    openingReason: (seat) => call("openingReason", match, seat),
    restart: () => call("restart", match),
    nextContext: () => call("nextContext", match),
    equals: (other) => call("equals", match, other),
    toString: () => call("toString", match),
  };
  return Object.freeze(match);
}
