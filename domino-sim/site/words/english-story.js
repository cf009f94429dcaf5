// The words of a round.

/** @import { Who } from "./names.js" */

/** @typedef {typeof story} Story */

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const story = {
  names: {
    you: "You",
    computer: "Computer",
    partner: "Partner",
    north: "North",
    east: "East",
    west: "West",
    yourTeam: "Your team",
    otherTeam: "The other team",
    mexican: "Mexican",
  },
  teams: ["Us", "Them"],
  openings: {
    highest: "holding the highest tile",
    "highest-double": "holding the highest double",
    "heaviest-tile": "holding the heaviest tile, as no double was dealt",
    lowest: "holding the lowest tile",
    "lowest-double": "holding the lowest double",
    "lightest-tile": "holding the lightest tile, as no double was dealt",
    "first-seat": "as the first player, with any tile",
    rotation: "as the lead moves round the table",
    "last-winner": "having won the last round",
    "after-tie": "again, as the last round was tied",
    chosen: "as chosen",
  },
  restarts: { tie: "The last round was tied.", love: "The totals are back at 0." },
  /** @type {Record<string, string>} */
  reasons: {
    fives: "fives",
    threes: "threes",
    "all-pass": "everyone passed",
    "first-pass": "pass after the opening",
    pips: "pips left",
    "own-pips": "own pips",
    penalty: "pips in hand",
    block: "block",
    out: "going out",
    "out-with-double": "out with a double",
    "out-on-both-ends": "out on both ends",
    "out-with-double-on-both-ends": "out with a double on both ends",
    rounding: "rounding",
    capicua: "capicua",
    chuchazo: "chuchazo",
    premio: "premio",
    entry: "too few to start a total",
    doubling: "doubling",
    exact: "over the target",
    love: "won from love",
  },
  /** @type {Record<string, string>} */
  headlines: { out: "Dominó!", blocked: "Blocked", target: "Target reached!" },
  boneyard: "Boneyard",
  setAside: "Set aside",
  yourTurn: "Your turn: pick a tile.",
  mustDraw: "No tile fits: draw.",
  mustPass: "No tile fits: pass.",
  startChain: "First turn: lay a chain on your own train.",
  chainGoesOn: "Add to your train, or end your turn.",
  chainIsDone: "Nothing else fits: end your turn.",
  barred: {
    /** @param {string} tile */
    opening: (tile) => `The round must open with ${tile}.`,
    /** @param {string} tile */
    noMatch: (tile) => `${tile} matches no open end.`,
    /** @param {string} tile */
    closedTrain: (tile) => `${tile} fits only a train that is closed to you.`,
    /** @type {(tile: string, value: number) => string} */
    "first-turn": (tile, value) =>
      `Not ${tile}: a first turn is for your own train, which needs a ${value}.`,
    /** @type {(tile: string, value: number) => string} */
    "cover-double": (tile, value) =>
      `Not ${tile}: the double ${value}-${value} must be covered first.`,
    /** @type {(tile: string, value: number) => string} */
    "fill-foot": (tile, value) => `Not ${tile}: the foot must first be filled with a ${value}.`,
    offTurn: "It is not your turn yet.",
  },
  /** @param {string} points */
  withheld: (points) => `No bonus of ${points} for the pass: a bonus cannot win the match.`,
  thinking: "Weighing your moves…",
  mexicanTrain: "the Mexican train",
  ownTrain: "their own train",
  openToAll: "open to all",
  openDouble: "a double to cover",
  tie: "It is a tie.",
  backToLove: "All totals go back to 0.",
  lowestWins: "lowest wins",
  nextRound: "Next round",
  newMatch: "New match",
  /** @param {boolean} ofMatch */
  chances: (ofMatch) => `Your chances of winning ${ofMatch ? "the match" : "this round"}`,
  /** @param {number} count */
  tiles: (count) => counted(count, "tile"),
  /** @param {number} count */
  pips: (count) => counted(count, "pip"),
  /** @param {number} count */
  points: (count) => counted(count, "point"),
  /** @param {number} count */
  penalty: (count) => counted(count, "penalty point"),
  /** @param {string} pips */
  inYourHand: (pips) => `In your hand: ${pips}`,
  /** @param {number} count */
  ties: (count) => counted(count, "tie"),
  /** @param {string} tile */
  tile: (tile) => `Tile ${tile}`,
  /** @param {string} tiles */
  onTable: (tiles) => `${tiles} on the table`,
  /** @param {number} count */
  endsCount: (count) => `Ends add up to ${count}`,
  /** @param {number} target */
  toTarget: (target) => `first to ${target}`,
  /** @param {number} target */
  toExactly: (target) => `first to exactly ${target}`,
  /** @param {number} target */
  toLimit: (target) => `ends at ${target}`,
  /** @type {(round: number, rounds: string) => string} */
  roundOf: (round, rounds) => `round ${round} of ${rounds}`,
  /** @param {string} wins */
  roundsWon: (wins) => `rounds ${wins}`,
  /** @param {string} wins */
  matchesWon: (wins) => `matches ${wins}`,
  /** @param {number} factor */
  multiplier: (factor) => `round worth ×${factor}`,
  /** @param {string} values */
  openEnds: (values) => `open ends: ${values}`,
  /** @type {(tile: string, value: number, tip: string) => string} */
  onEnd: (tile, value, tip) => `${tile} on the ${value}${tip && ` of ${tip}`}`,
  /** @param {string} tile */
  ofTile: (tile) => `of ${tile}`,
  /** @param {string} tile */
  engine: (tile) => `Engine ${tile}`,
  /** @param {Who} who */
  trainOf: ({ name, you }) => (you ? "your train" : `${name}’s train`),
  /** @type {(tiles: string, train: string) => string} */
  onTrain: (tiles, train) => `${tiles} on ${train}`,
  /** @param {number} value */
  needs: (value) => `needs ${value}`,
  /** @type {(who: Who, why: string) => string} */
  opens: ({ name, you }, why) => `${name} ${you ? "open" : "opens"}, ${why}.`,
  /** @type {(who: Who, engine: string) => string} */
  starts: ({ name, you }, engine) =>
    `The engine is ${engine}. ${name} ${you ? "start" : "starts"}.`,
  /** @type {(who: Who, deeds: string) => string} */
  did: ({ name }, deeds) => `${name} ${deeds}.`,
  /** @type {(who: Who, what: string) => string} */
  drew: (_, what) => `drew ${what}`,
  /** @type {(who: Who, what: string) => string} */
  played: (_, what) => `played ${what}`,
  /** @type {(who: Who) => string} */
  passed: () => "passed",
  /** @type {(who: Who, points: string, why: string) => string} */
  scored: (_, points, why) => `scored ${points} (${why})`,
  /** @param {Who} who */
  trainIsOpen: ({ you }) => `${you ? "Your" : "That"} train is open.`,
  /** @param {string} name */
  waitingFor: (name) => `${name} is playing…`,
  /** @type {(value: number, canDraw: boolean) => string} */
  lacks: (value, canDraw) =>
    `Only the ${value} is open, and you have none: ${canDraw ? "draw" : "pass"}.`,
  /** @param {string} tile */
  mustCover: (tile) => `Cover the double ${tile}.`,
  /** @param {number} value */
  mustFill: (value) => `Fill the foot: it needs another ${value}.`,
  /** @type {(tile: string, ofTrains: boolean) => string} */
  chooseEnd: (tile, ofTrains) => `Which ${ofTrains ? "train" : "end"} for ${tile}?`,
  /** @type {(play: string, percent: string) => string} */
  bestMove: (play, percent) => `Best: ${play}, ${percent}.`,
  /** @param {Who} who */
  wentOut: ({ name }) => `${name} went out.`,
  /** @param {Who} who */
  blocker: ({ name }) =>
    `${name} placed the last tile, which wins unless the next hand is lighter.`,
  /** @param {string} hands */
  pipsLeft: (hands) => `Pips left: ${hands}.`,
  /** @type {(names: string, pips: string) => string} */
  lightestHand: (names, pips) => `Lightest hand: ${names}, with ${pips}.`,
  /** @type {(who: Who, points: string) => string} */
  wonRound: ({ name }, points) => `${name} won the round${points && `, for ${points}`}.`,
  /** @param {number} factor */
  nextIsWorth: (factor) => `The next round is worth ×${factor}.`,
  /** @param {Who} who */
  wonMatch: ({ name }) => `${name} won the match!`,
  /** @param {string} names */
  tiedMatch: (names) => `The match is a tie: ${names}.`,
  /** @type {(choices: number, wellPlayed: boolean) => string} */
  noMistakes: (choices, wellPlayed) =>
    choices === 0
      ? "Nothing to review: every move of yours was forced."
      : `No clear mistake in your ${counted(choices, "choice")}.${wellPlayed ? " Well played!" : ""}`,
  /** @type {(number: number, mistakes: number, choices: number) => string} */
  mistakeOf: (number, mistakes, choices) =>
    `Mistake ${number} of ${mistakes}, in ${counted(choices, "choice")}`,
  /** @type {(played: string, best: string) => string} */
  better: (played, best) => `You chose ${played}. Better: ${best}.`,
  /** @type {(ofMatch: boolean, from: string, to: string, points: string) => string} */
  cost: (ofMatch, from, to, points) =>
    `Your chance of winning the ${ofMatch ? "match" : "round"} fell from ${from} to ${to}${points && `, and it cost about ${points}`}.`,
};
