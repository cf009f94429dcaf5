// The server's routes, and the shapes of its answers.

/** @typedef {"L" | "R" | "U" | "D"} End */

/**
 * Each arm lists its tiles from the inside outward, inner half first.
 * @typedef {Record<End, string[]> & {opening?: string, spinner?: string}} Line
 */

/**
 * @typedef {object} Arm
 * @property {number} number
 * @property {End} [end] on a line
 * @property {string} root the tile that it grows from
 * @property {string[]} tiles from the root outward, inner half first
 * @property {number} value
 * @property {number} count what it adds to a line's total
 * @property {number} [owner]
 * @property {("marker" | "open-double" | "bare")[]} marks
 */

/** @typedef {{layout: "line" | "trains" | "foot", center?: string, arms: Arm[]}} Board */
/** @typedef {{side: number, reason: string, points: number}} ScoreItem */

/**
 * @typedef {object} PlayedMove
 * @property {number} seat
 * @property {string} move
 * @property {string} [drawn]
 * @property {number} [points]
 * @property {ScoreItem[]} [breakdown]
 */

/**
 * @typedef {object} Outcome
 * @property {"out" | "blocked" | "target"} ending
 * @property {number} [winningSide]
 * @property {number} [winningSeat]
 * @property {number} award
 * @property {number[]} points by side
 * @property {number[]} pips by side
 * @property {ScoreItem[]} breakdown
 */

/**
 * The parts of a player's view that the page reads.
 * @typedef {object} View
 * @property {number} seat
 * @property {string[]} hand
 * @property {string[]} legalMoves
 * @property {string} rules
 * @property {number} round from 0
 * @property {number} target
 * @property {number} multiplier
 * @property {number} leader
 * @property {number} turn
 * @property {Partial<Record<string, number>>} ends
 * @property {Board} board
 * @property {Line} [line] not around an engine
 * @property {PlayedMove[]} history
 * @property {number[]} handSizes
 * @property {number} boneyardSize
 * @property {Outcome} [outcome]
 * @property {{bestSides: number[]}} [match] once the match, or the single round, is over
 * @property {string[][]} [hands] every seat's, once the round is over
 */

/**
 * The rules' options, as a rule spec spells them.
 * @typedef {Record<"players" | "teams" | "set" | "hand" | "draw" | "reserve" | "opening" |
 *   "blocked" | "award" | "fives" | "spinner" | "redeal" | "target" | "tie" | "lead" |
 *   "rounds" | "blank" | "no-blank" | "entry" | "threes" | "exact" | "capicua" | "chuchazo" |
 *   "all-pass" | "first-pass" | "premios" | "love" | "layout" | "toes" | "chain", string>} Options
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {number} version
 * @property {string} opponent
 * @property {Options} options
 * @property {View} view
 * @property {string[]} moves the legal moves, with only one of those that come to the same
 * @property {{kind: "firstTurn" | "coverDouble" | "fillFoot", arm: number}} [duty]
 * @property {"highest" | "highestDouble" | "heaviestTile" | "lowest" | "lowestDouble" |
 *   "lightestTile" | "firstSeat" | "rotation" | "lastWinner" | "afterTie"} opening why the leader opens
 * @property {"tie" | "love"} [restart] why six-love has this round open as the first one did
 * @property {number[]} pipsLeft by seat, once the round is over
 * @property {boolean} canUndo
 * @property {{wins: number[], ties: number, points: number[]}} tally by side
 * @property {number[][]} sheet what each finished round did to each side's total
 * @property {number} [nextMultiplier] between the rounds of a match
 */

/** @typedef {{move: string, winChance: number, matchChance: number, expectedMargin: number}} Estimate */
/** @typedef {{view: View, played: Estimate, best: Estimate}} Mistake */
/** @typedef {{choices: number, mistakes: Mistake[]}} Review */
/** @typedef {Record<"rules" | "opponent" | "seed", string>} Setup an empty value is the default */
/** @typedef {"move" | "step" | "undo" | "next"} Action */

/**
 * @typedef {object} Choices
 * @property {string[]} rules the presets
 * @property {Record<string, Record<string, string>>} seatings each one's spec, by number of players
 * @property {string[]} opponents
 * @property {string} defaultOpponent
 */

/** Milliseconds until the page shows that it waits, and until it gives up. */
const PATIENCE = { usual: { calm: 1200, limit: 8000 }, search: { calm: 6000, limit: 60000 } };

/** The server answered, and said no. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {{error: string, setting?: keyof Setup}} answer names the setting at fault, if one is
   */
  constructor(status, { error, setting }) {
    super(error);
    this.status = status;
    this.setting = setting;
  }
}

/** @type {Set<object>} */
const overdue = new Set();
const showWaiting = () => document.body.classList.toggle("overdue", overdue.size > 0);

/**
 * @template T
 * @param {string} path
 * @param {object} [body] makes it a POST
 * @returns {Promise<T>}
 */
async function call(path, body, { calm, limit } = PATIENCE.usual) {
  const headers = { "Content-Type": "application/json" };
  const post = body ? { method: "POST", headers, body: JSON.stringify(body) } : {};
  const request = { ...post, signal: AbortSignal.timeout(limit) };
  const timer = setTimeout(() => {
    overdue.add(request);
    showWaiting();
  }, calm);
  try {
    const response = await fetch(`api/${path}`, request);
    const answer = await response.json();
    if (!response.ok) {
      throw new Refusal(response.status, answer);
    }
    return answer;
  } finally {
    clearTimeout(timer);
    overdue.delete(request);
    showWaiting();
  }
}

/** @type {Choices | undefined} */
let choices;

/** @type {() => Promise<Choices>} */
export async function fetchChoices() {
  choices ??= /** @type {Choices} */ (await call("choices"));
  return choices;
}

/** @type {(setup: Setup) => Promise<Game>} */
export const createGame = ({ rules, opponent, seed }) =>
  call("games", { rules: rules || null, opponent: opponent || null, seed: seed || null });

/** @type {(id: string) => Promise<Game>} */
export const fetchGame = (id) => call(`games/${id}`);

/** @type {(game: Game, action: Action, move?: string) => Promise<Game>} */
export const changeGame = ({ id, version }, action, move) =>
  call(`games/${id}/${action}`, { version, move });

/** @type {(game: Game) => Promise<{estimates: Estimate[]}>} */
export const fetchHint = ({ id, version }) =>
  call(`games/${id}/hint`, { version }, PATIENCE.search);

/** @type {(game: Game) => Promise<Review>} */
export const fetchReview = ({ id, version }) =>
  call(`games/${id}/review`, { version }, PATIENCE.search);
