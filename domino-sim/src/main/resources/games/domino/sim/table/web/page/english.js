/** @import { Options } from "./api.js" */

/** @typedef {typeof english} Words every language has just these */

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(options: Options) => number} */
export const setSize = ({ set }) => ((Number(set) + 1) * (Number(set) + 2)) / 2;

/**
 * A list of points, each made of the sentences that hold under these rules.
 * @type {(o: Options) => (string | false | undefined)[][]}
 */
const howToPlay = (o) => [
  [
    `The set has ${setSize(o)} tiles, and each of the ${o.players} players takes ${o.hand}.`,
    o.teams === "true" && "Your partner sits across from you.",
    o.redeal !== "0" && `A hand with ${o.redeal} or more doubles means a new deal.`,
  ],
  [
    o.opening === "free"
      ? "You open with any tile."
      : "The highest double in a hand opens; if none was dealt, the heaviest tile does.",
    o.target !== "0" &&
      {
        rotate: "Later rounds are opened by each player in turn, with any tile.",
        winner: "Later rounds are opened by the last round’s winner, with any tile.",
      }[o.lead],
  ],
  [
    "On your turn, match a tile to an open end. If you can play, you must.",
    {
      none: "If you cannot, pass.",
      one: "If you cannot, draw one tile, and pass if it does not fit or there is none.",
      "until-playable": "If you cannot, draw until a tile fits; with nothing left to draw, pass.",
    }[o.draw],
    o.draw !== "none" && o.reserve !== "0" && `The boneyard always keeps its last ${o.reserve}.`,
  ],
  [
    o.spinner === "true" &&
      "The first double is the spinner. Once both its sides are covered, it opens two more ends.",
  ],
  [
    o.fives === "true" &&
      "When the ends add up to a multiple of 5, you score that total. A double at a tip counts both halves, and an empty spinner arm counts nothing.",
  ],
  [
    "Play your last tile to win the round: “Dominó!”",
    "If everyone passes with nothing to draw, the round is blocked, and",
    o.blocked === "hand" ? "the lightest single hand wins." : "the side with fewest pips wins.",
    "If opponents share that lowest count, it is a tie.",
  ],
  [
    {
      opponents: "The winner scores the pips that the opponents still hold.",
      difference: "The winner scores the opponents’ pips less its own.",
      all: "The winner scores the pips left in every hand.",
      finish:
        "A win scores 1, or 2 for going out with a double, 3 with a tile whose halves match the two ends, and 4 with a double that matches both.",
    }[o.award],
    o.fives === "true" && "That is rounded to the nearest 5.",
    o.target !== "0" && o.tie === "double" && "A tie doubles the next round’s award.",
    o.target !== "0" && `The first side to reach ${o.target} wins the match.`,
  ],
];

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
      "Hint shows each move’s chance of winning the round, judged only from what you can see. Undo takes back your last move, but not a draw or a finished round.",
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
    firstSeat: "as the first player, with any tile",
    rotation: "as the lead moves round the table",
    lastWinner: "having won the last round",
    afterTie: "again, as the last round was tied",
  },
  headlines: { out: "Dominó!", blocked: "Blocked", target: "Target reached!" },
  boneyard: "Boneyard",
  setAside: "Set aside",
  passed: "passed",
  yourTurn: "Your turn: pick a tile.",
  mustDraw: "No tile fits: draw.",
  mustPass: "No tile fits: pass.",
  thinking: "Weighing your moves…",
  chances: "Your chances of winning this round",
  lightestHand: "The lightest hand decides.",
  tie: "It is a tie.",
  nextRound: "Next round",
  newMatch: "New match",
  gameLost: "The server no longer has that game, so this is a new one.",
  unreachable: "The server does not answer. Is it still running?",
  /** @param {string} reason */
  refused: (reason) => `The server refused: ${reason}`,
  /** @param {number} count */
  tiles: (count) => counted(count, "tile"),
  /** @param {number} count */
  pips: (count) => counted(count, "pip"),
  /** @param {number} count */
  points: (count) => counted(count, "point"),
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
  /** @param {string} points */
  scored: (points) => `scored ${points}`,
  /** @param {string} who */
  waitingFor: (who) => `${who} is playing…`,
  /** @param {string} tile */
  chooseEnd: (tile) => `Which end for ${tile}?`,
  /** @type {(play: string, percent: string) => string} */
  bestMove: (play, percent) => `Best: ${play}, ${percent}.`,
  /** @param {string} who */
  wentOut: (who) => `${who} went out.`,
  /** @param {number[]} pips */
  fewestPips: (pips) => `Pips left: ${pips.join(" to ")}.`,
  /** @type {(who: string, points: string) => string} */
  wonRound: (who, points) => `${who} won the round, for ${points}.`,
  /** @param {string} who */
  wonMatch: (who) => `${who} won the match!`,
};
