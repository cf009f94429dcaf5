// The server's routes, and the shapes of its answers.

/** @typedef {"L" | "R" | "U" | "D"} End */

/**
 * Each arm lists its tiles from the inside outward, inner half first.
 * @typedef {Record<End, string[]> & {opening?: string, spinner?: string, endTotal: number,
 *   counts: Partial<Record<End, number>>}} Line
 */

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
 * @property {Partial<Record<End, number>>} ends
 * @property {Line} line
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
 *   "all-pass" | "first-pass" | "premios" | "love", string>} Options
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {number} version
 * @property {string} opponent
 * @property {Options} options
 * @property {View} view
 * @property {"highest" | "highestDouble" | "heaviestTile" | "lowest" | "lowestDouble" |
 *   "lightestTile" | "firstSeat" | "rotation" | "lastWinner" | "afterTie"} opening why the leader opens
 * @property {"tie" | "love"} [restart] why six-love has this round open as the first one did
 * @property {number[]} pipsLeft by seat, once the round is over
 * @property {boolean} canUndo
 * @property {{wins: number[], ties: number, points: number[]}} tally by side
 * @property {number} [matchWinner] the side that has won the match
 */

/** @typedef {{move: string, winChance: number, matchChance: number}} Estimate */
/** @typedef {{rules: string[], opponents: string[]}} Choices */
/** @typedef {"move" | "step" | "undo" | "next"} Action */

/** The server answered, and said no. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {{error: string, command?: string}} answer has a command if only the terminal can do it
   */
  constructor(status, { error, command }) {
    super(error);
    this.status = status;
    this.command = command;
  }
}

/**
 * @template T
 * @param {string} path
 * @param {object} [body] makes it a POST
 * @returns {Promise<T>}
 */
async function call(path, body) {
  const headers = { "Content-Type": "application/json" };
  const post = { method: "POST", headers, body: JSON.stringify(body) };
  const response = await fetch(`api/${path}`, body ? post : {});
  const answer = await response.json();
  if (!response.ok) {
    throw new Refusal(response.status, answer);
  }
  return answer;
}

/** @type {() => Promise<Choices>} */
export const fetchChoices = () => call("choices");

/** @type {(setup: Record<"rules" | "opponent" | "seed", string | null>) => Promise<Game>} */
export const createGame = (setup) => call("games", setup);

/** @type {(id: string) => Promise<Game>} */
export const fetchGame = (id) => call(`games/${id}`);

/** @type {(game: Game, action: Action, move?: string) => Promise<Game>} */
export const changeGame = ({ id, version }, action, move) =>
  call(`games/${id}/${action}`, { version, move });

/** @type {(game: Game) => Promise<{estimates: Estimate[]}>} */
export const fetchHint = ({ id, version }) => call(`games/${id}/hint`, { version });
