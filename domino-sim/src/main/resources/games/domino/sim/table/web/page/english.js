import { howToPlay } from "./english-help.js";

/** @typedef {typeof english} Words every language has just these */

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const english = {
  code: "en",
  howToPlay,
  labels: {
    title: "Domino",
    newGame: "New game",
    howToPlay: "How to play",
    otherLanguage: "PT",
    switchLanguage: "PT: mudar para português",
    yourTiles: "Your tiles",
    draw: "Draw",
    pass: "Pass",
    hint: "Hint",
    undo: "Undo",
    retry: "Try again",
    rules: "Rules",
    opponent: "Computer players",
    pace: "Pace",
    seed: "Seed, to repeat a deal (optional)",
    start: "Deal",
    cancel: "Cancel",
    close: "Close",
    undoHelp:
      "Hint shows each move’s chance of winning the round, or the match if that ranks them differently, judged only from what you can see. Undo takes back your last move, but not a draw or a finished round.",
    keysHelp:
      "Keys: ← and → pick a tile, Enter plays it, and an arrow chooses the end. D draws, P passes, H hints, U undoes, N deals the next round.",
  },
  /** @type {Record<string, {name: string, note: string}>} */
  presets: {
    draw: { name: "Draw", note: "Two players. Draw until a tile fits." },
    block: { name: "Block", note: "Two players. No drawing: pass when stuck." },
    partnership: { name: "Partnership", note: "Two teams of two, to 100 points." },
    "puerto-rican": { name: "Puerto Rican", note: "Two teams, to 200. Every pip left counts." },
    cuban: { name: "Cuban", note: "Two teams and a double-nine set, to 100." },
    pernambucano: { name: "Pernambucano", note: "Two teams, to 6. The last tile sets the score." },
    "all-fives": { name: "All Fives", note: "Two players, to 250. Make the ends add up to fives." },
    dominican: {
      name: "Dominican",
      note: "Two teams, to 200. Bonuses for capicua and for passes.",
    },
    "puerto-rican-500": {
      name: "Puerto Rican 500",
      note: "Two teams, to 500. Premios, capicua and chuchazo.",
    },
    jamaican: { name: "Jamaican", note: "Two teams. Win six rounds while the others have none." },
    kozel: { name: "Kozel", note: "Two teams. Losers are charged their pips, and 101 loses." },
    "fives-and-threes": {
      name: "Fives and Threes",
      note: "Two players, to exactly 61. Make the ends divide by 3 or 5.",
    },
  },
  /** @type {Record<string, string>} */
  opponents: {
    random: "Random: plays anything",
    heaviest: "Heaviest: sheds big tiles",
    tracker: "Tracker: follows the suits",
    expert: "Expert: thinks ahead",
  },
  /** @type {Record<string, string>} */
  paces: { slow: "Slow", normal: "Normal", fast: "Fast" },
  names: {
    you: "You",
    computer: "Computer",
    partner: "Partner",
    north: "North",
    east: "East",
    west: "West",
    yourTeam: "Your team",
    otherTeam: "The other team",
  },
  teams: ["Us", "Them"],
  /** @type {Record<string, string>} */
  ends: { L: "left end", R: "right end", U: "top end", D: "bottom end" },
  openings: {
    highest: "holding the highest tile",
    highestDouble: "holding the highest double",
    heaviestTile: "holding the heaviest tile, as no double was dealt",
    lowest: "holding the lowest tile",
    lowestDouble: "holding the lowest double",
    lightestTile: "holding the lightest tile, as no double was dealt",
    firstSeat: "as the first player, with any tile",
    rotation: "as the lead moves round the table",
    lastWinner: "having won the last round",
    afterTie: "again, as the last round was tied",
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
  headlines: { out: "Dominó!", blocked: "Blocked", target: "Target reached!" },
  boneyard: "Boneyard",
  setAside: "Set aside",
  passed: "passed",
  yourTurn: "Your turn: pick a tile.",
  mustDraw: "No tile fits: draw.",
  mustPass: "No tile fits: pass.",
  thinking: "Weighing your moves…",
  lightestHand: "The lightest hand decides.",
  tie: "It is a tie.",
  backToLove: "All totals go back to 0.",
  lowestWins: "lowest wins",
  nextRound: "Next round",
  newMatch: "New match",
  gameLost: "The server no longer has that game, so this is a new one.",
  unreachable: "The server does not answer. Is it still running?",
  /** @param {boolean} ofMatch */
  chances: (ofMatch) => `Your chances of winning ${ofMatch ? "the match" : "this round"}`,
  /** @param {string} reason */
  refused: (reason) => `The server refused: ${reason}`,
  /** @param {string} command */
  terminalOnly: (command) =>
    `This page draws only a line, up to double-nine and four players. Play these rules in a terminal: ${command}`,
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
  /** @type {(tile: string, end: string) => string} */
  onEnd: (tile, end) => `${tile} on the ${end}`,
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
  /** @type {(who: string, isYou: boolean, why: string) => string} */
  opens: (who, isYou, why) => `${who} ${isYou ? "open" : "opens"}, ${why}.`,
  /** @param {string} what */
  drew: (what) => `drew ${what}`,
  /** @param {string} tile */
  played: (tile) => `played ${tile}`,
  /** @type {(points: string, why: string) => string} */
  scored: (points, why) => `scored ${points} (${why})`,
  /** @param {string} who */
  waitingFor: (who) => `${who} is playing…`,
  /** @param {string} tile */
  chooseEnd: (tile) => `Which end for ${tile}?`,
  /** @type {(play: string, percent: string) => string} */
  bestMove: (play, percent) => `Best: ${play}, ${percent}.`,
  /** @param {string} who */
  wentOut: (who) => `${who} went out.`,
  /** @param {string} who */
  blocker: (who) => `${who} placed the last tile, which wins unless the next hand is lighter.`,
  /** @param {number[]} pips */
  fewestPips: (pips) => `Pips left: ${pips.join(" to ")}.`,
  /** @type {(who: string, points: string) => string} */
  wonRound: (who, points) => `${who} won the round${points && `, for ${points}`}.`,
  /** @param {string} who */
  wonMatch: (who) => `${who} won the match!`,
  /** @param {string} who */
  tiedMatch: (who) => `The match is a tie: ${who}.`,
};
