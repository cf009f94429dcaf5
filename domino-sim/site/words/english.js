// The words of the menus and notices. Those of a round are in english-story.js.

import { howToPlay } from "./english-help.js";
import { story } from "./english-story.js";

/** @typedef {typeof english} Words every language has just these */

export const english = {
  ...story,
  code: "en",
  name: "English",
  howToPlay,
  labels: {
    title: "Domino",
    newGame: "New game",
    howToPlay: "How to play",
    settings: "Settings",
    language: "Language",
    pace: "Pace of the computer",
    yourTiles: "Your tiles",
    draw: "Draw",
    pass: "Pass",
    endTurn: "End turn",
    hint: "Hint",
    undo: "Undo",
    review: "Review",
    earlier: "Previous",
    later: "Next",
    enlarge: "Enlarge",
    fit: "Fit to table",
    scoreSheet: "Score sheet",
    round: "Round",
    total: "Total",
    opponent: "Computer players",
    levels: "Levels",
    styles: "Styles of play",
    players: "Players",
    seed: "Seed, to repeat a deal",
    optional: "optional",
    start: "Deal",
    savedGames: "Go on with a saved game",
    unreadable: "A game that this release cannot read",
    abandonTitle: "Delete this game?",
    abandonNote: "Its score will be lost, and you cannot come back to it.",
    keep: "Keep it",
    abandon: "Delete",
    loading: "Setting the table…",
    goThere: "Go on from there",
    retry: "Try again",
    detail: "Details",
    cancel: "Cancel",
    close: "Close",
    undoHelp:
      "Hint shows each move’s chance of winning the round, or the match if that ranks them differently, judged only from what you can see. Undo takes back your last move, but not a draw or a finished round. After a round, Review goes through your mistakes. Tap the score for the score sheet.",
    handHelp:
      "Tap a tile that cannot be played to see why. To arrange your hand, drag a tile, or pick it with Page Up and Page Down and move it with Shift and an arrow.",
    keysHelp:
      "Keys: the arrows pick a tile or an end, Enter plays it, and Esc cancels. D draws, P passes, H hints, U undoes, S shows the score sheet, R reviews, N deals the next round.",
  },
  /** @type {Record<string, string>} */
  groups: {
    classic: "Classic",
    caribbean: "Caribbean",
    party: "For two to eight",
    counting: "Counting the ends",
    elsewhere: "Other tables",
  },
  /** @type {Record<string, {name: string, note: string}>} */
  presets: {
    draw: { name: "Draw", note: "Draw until a tile fits." },
    block: { name: "Block", note: "No drawing: pass when stuck." },
    partnership: { name: "Partnership", note: "Two teams of two, to 100 points." },
    "puerto-rican": { name: "Puerto Rican", note: "Two teams, to 200. Every pip left counts." },
    cuban: { name: "Cuban", note: "Two teams and a double-nine set, to 100." },
    pernambucano: { name: "Pernambucano", note: "Two teams, to 6. The last tile sets the score." },
    "all-fives": { name: "All Fives", note: "To 250. Make the ends add up to fives." },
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
      note: "To exactly 61. Make the ends divide by 3 or 5.",
    },
    "mexican-train": {
      name: "Mexican Train",
      note: "Double-twelve, 13 rounds. Everyone builds a train; the fewest pips win.",
    },
    "chicken-foot": {
      name: "Chicken Foot",
      note: "Double-nine, 10 rounds. Each double forks into three; the fewest pips win.",
    },
  },
  /** @type {Record<string, {name: string, note: string}>} */
  opponents: {
    random: { name: "Random", note: "plays anything" },
    heaviest: { name: "Heaviest", note: "sheds big tiles" },
    tracker: { name: "Tracker", note: "follows the suits" },
    learned: { name: "Learned", note: "taught itself" },
    expert: { name: "Expert", note: "thinks ahead" },
  },
  /** @type {Record<number, string>} */
  levelNotes: { 1: "beginner", 4: "casual", 7: "strong", 10: "expert" },
  /** @param {number} level */
  level: (level) => `Level ${level}`,
  /** @param {string} name */
  houseRules: (name) => `${name}, house rules`,
  /** @type {Record<string, string>} */
  paces: { slow: "Slow", normal: "Normal", fast: "Fast" },

  tooOld:
    "This browser is too old for the table, which needs WebAssembly with garbage collection (WasmGC): Chrome 137, Firefox 131, Safari 18.4 or later.",
  notLoaded: "The table could not be loaded. Check the connection.",
  failed: "Something went wrong. The game stands as it was.",
  notKept:
    "The browser’s storage is full or off. You can play on, but the game ends with this tab.",
  unreadable:
    "A saved game is damaged, or comes from a newer release. It has been left alone, and is listed under New game.",
  playedElsewhere: "This game has gone on in another tab. If you play here too, both are kept.",
  /** @param {string} typed */
  quoted: (typed) => `“${typed}”`,
  /** @param {string} word */
  didYouMean: (word) => `did you mean “${word}”?`,
  /** @param {string} parts */
  notUnderstood: (parts) => `Not understood in the address, and left out: ${parts}.`,
  /** @type {Record<"rules" | "opponent", (name: string) => string>} */
  unknown: {
    rules: (name) => `There is no game called ${name}. Pick one under New game.`,
    opponent: (name) => `There is no player called ${name}. Pick one under New game.`,
  },
  /** @type {Record<"rules" | "opponent", (spec: string) => string>} */
  badOptions: {
    rules: (spec) => `The rules ${spec} cannot be played.`,
    opponent: (spec) =>
      `The table cannot seat ${spec}. Only a level takes an option, from level:n=1 to level:n=10.`,
  },
  /** @param {string} seed */
  badSeed: (seed) => `${seed} is not a seed. Use a whole number; any of up to 18 digits will do.`,
};
