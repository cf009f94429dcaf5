// The person in seat 0 and the computer in every other, for game after game.

/** @import { Match, MoveEstimate } from "domino-core" */
/** @import { Setup } from "./choices.js" */
/** @import { Game, Options, Review, Tally } from "./types.js" */
import { readSetup } from "./choices.js";
import { ask } from "./computer.js";
import { domino } from "./engine.js";

const PERSON = 0;
const FORMAT = "domino-table/1";

/** Rounds are dealt from a seed's streams 0, 1, 2 and so on, so this one is free. */
const PLAYERS_STREAM = -1;

/**
 * What is stored beside the match. docs/formats.md describes it.
 * @typedef {object} Stored
 * @property {string} opponent
 * @property {string} seed
 * @property {string} playersSeed
 * @property {number[]} wins by side, in the earlier games
 * @property {number} ties
 * @property {number[][]} sheet the earlier games, where each is a single round
 * @property {string[]} hand
 * @property {number} played
 */

/** @type {(numbers: number[]) => number} */
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** @type {(rules: string, seed: string, game: number) => Match} */
const startMatch = (rules, seed, game) =>
  domino.Match.start(rules, seed ? BigInt.asIntN(64, BigInt(seed) + BigInt(game)) : undefined);

export class Table {
  #match;
  #stored;
  #rules;

  /**
   * @param {Match} match
   * @param {Stored} stored
   */
  constructor(match, stored) {
    this.#match = match;
    this.#stored = stored;
    this.#rules = domino.rules(match.rules());
  }

  /** @param {Setup} setup */
  static deal({ rules, opponent, seed }) {
    const playersSeed = seed
      ? domino.deriveSeed(BigInt(seed), PLAYERS_STREAM)
      : crypto.getRandomValues(new BigInt64Array(1))[0];
    return new Table(startMatch(rules, seed, 0), {
      opponent,
      seed,
      playersSeed: `${playersSeed}`,
      wins: Array(domino.rules(rules).sides).fill(0),
      ties: 0,
      sheet: [],
      hand: [],
      played: 0,
    });
  }

  /**
   * Throws unless the text is whole, and in a format that this release knows.
   * @param {string} text
   */
  static parse(text) {
    const { format, match, ...stored } = JSON.parse(text);
    const table = new Table(domino.Match.parse(match), stored);
    const { opponent, seed, playersSeed, wins, ties, sheet, hand, played } = table.#stored;
    const isWhole =
      format === FORMAT &&
      table.isSetUpAs(readSetup({ rules: table.#rules.spec, opponent, seed }).setup) &&
      opponent !== "" &&
      readSetup({ rules: "", opponent: "", seed: playersSeed }).setup.seed !== "" &&
      [wins, ...sheet].every((bySide) => bySide.length === table.#rules.sides) &&
      [...wins, ties, ...sheet.flat(), played].every(Number.isSafeInteger) &&
      Array.isArray(hand);
    if (!isWhole) {
      throw new Error(`not a game in the format ${FORMAT}`);
    }
    return table;
  }

  toString() {
    return JSON.stringify({ format: FORMAT, match: this.#match.toString(), ...this.#stored });
  }

  /** @returns {Setup} */
  get setup() {
    return { rules: this.#rules.spec, opponent: this.#stored.opponent, seed: this.#stored.seed };
  }

  /** @param {Setup} setup */
  isSetUpAs(setup) {
    return JSON.stringify(setup) === JSON.stringify(this.setup);
  }

  /** When the person last played or chose this game; 0 if it was only dealt for them. */
  get played() {
    return this.#stored.played;
  }

  touch() {
    this.#stored.played = Date.now();
  }

  /** Whether there is anything to lose but the deal. */
  hasBegun() {
    const { round, history } = this.#match.view(PERSON);
    return this.#gameNumber() > 0 || round > 0 || history.some(({ seat }) => seat === PERSON);
  }

  #gameNumber() {
    return sum(this.#stored.wins) + this.#stored.ties;
  }

  /** @returns {Tally} */
  tally() {
    const { wins, ties, sheet } = this.#stored;
    const { match: result, scores } = this.#match.spectatorView();
    return {
      wins: wins.map((count, side) => count + Number(result?.winningSide === side)),
      ties: ties + Number(result !== undefined && result.winningSide === undefined),
      points: scores.map((score, side) => score + sum(sheet.map((row) => row[side] ?? 0))),
    };
  }

  /** @returns {Game} */
  game() {
    const match = this.#match;
    const view = match.view(PERSON);
    const arranged = this.#stored.hand.filter((tile) => view.hand.includes(tile));
    return {
      rules: this.#rules,
      options: /** @type {Options} */ (this.#rules.options),
      opponent: this.#stored.opponent,
      view,
      hand: [...new Set([...arranged, ...view.hand])],
      moves: view.legalMoves.length > 0 ? domino.distinctMoves(view) : [],
      duty: domino.forcedArm(view),
      opening: match.openingReason(PERSON),
      restart: match.restart(),
      pipsLeft: (view.hands ?? []).map((hand) => domino.weight(view.rules, hand)),
      canUndo: match.canTakeBack(PERSON),
      tally: this.tally(),
      sheet: [...this.#stored.sheet, ...match.scoreSheet()],
      nextMultiplier: match.nextContext()?.multiplier,
    };
  }

  /** @param {string} move of the seat on turn */
  play(move) {
    this.#match = this.#match.play(move);
  }

  undo() {
    this.#match = this.#match.takeBack(PERSON);
  }

  /** @param {string[]} hand */
  arrange(hand) {
    this.#stored.hand = hand;
  }

  /** Deals the match's next round, or the first of a new game. */
  nextRound() {
    this.#stored.hand = [];
    if (!this.#match.isOver()) {
      this.#match = this.#match.nextRound();
      return;
    }
    const { wins, ties } = this.tally();
    const sheet = this.#rules.isSingleRound ? this.game().sheet : [];
    this.#stored = { ...this.#stored, wins, ties, sheet };
    this.#match = startMatch(this.#rules.spec, this.#stored.seed, this.#gameNumber());
  }

  /** Fixed for each moment of a game, so that neither undo nor a reload fishes for another reply. */
  #seed() {
    const { round, history } = this.#match.spectatorView();
    const streams = [this.#gameNumber(), round, history.length];
    return streams.reduce(
      (seed, stream) => domino.deriveSeed(seed, stream),
      BigInt(this.#stored.playersSeed),
    );
  }

  /** @returns {Promise<string>} */
  computersMove() {
    return ask("choose", this.#stored.opponent, this.#match.view(), this.#seed());
  }

  /** @returns {Promise<MoveEstimate[]>} */
  async hint() {
    const { view, moves } = this.game();
    return (await ask("hint", view, this.#seed())).filter(({ move }) => moves.includes(move));
  }

  /** @returns {Promise<Review>} */
  review() {
    return ask("review", this.#match.toString(), PERSON, this.#seed());
  }
}
