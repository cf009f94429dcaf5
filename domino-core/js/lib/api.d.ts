import type { End, Move, PlayerView, SpectatorView, Tile } from "./view.js";

export type * from "./view.js";

/**
 * Loads the library, once for each page, worker or process. Everything after it is synchronous.
 * It rejects with the reason `"unsupported-runtime"` if the browser or Node is too old, or else
 * `"load-failed"`, after which it can be tried again.
 *
 * @param source where `domino.wasm` is, if your bundler did not copy it
 */
export function load(source?: Source): Promise<Domino>;

/** The address of `domino.wasm`, its bytes, or the compiled module. */
export type Source = string | URL | ArrayBuffer | ArrayBufferView<ArrayBuffer> | WebAssembly.Module;

/** 64 bits, signed or not. A number must be a safe integer. */
export type Seed = bigint | number;

export interface Domino {
  readonly Match: {
    /**
     * A match under rules such as `"draw"` or `"block:players=3,target=100"`. Without a seed,
     * nobody can guess its deals. With one, they are the same as on the JVM.
     */
    start(rules: string, seed?: Seed, context?: Partial<MatchContext>): Match;
    /** A match that begins with a given deal: each hand, then the boneyard, with `/` between. */
    of(rules: string, deal: string, context?: Partial<MatchContext>): Match;
    /** The match that `toString()` saved, here or on the JVM, in this release or an earlier one. */
    parse(save: string): Match;
  };

  /** The names of the games, each of which is a spec of rules. */
  presets(): string[];
  /** Checks a spec, and tells what it stands for. */
  rules(spec: string): Rules;
  /** What tiles weigh when hands are counted. */
  weight(rules: string, tiles: readonly Tile[]): number;
  /** A move's parts. `draw` and `pass` have none, and an opening move has only its tile. */
  parseMove(move: Move): { readonly tile?: Tile; readonly end?: End; readonly arm?: number };
  /** The seed of one numbered stream under a seed. Neighbouring numbers give unrelated seeds. */
  deriveSeed(seed: Seed, index: bigint | number): bigint;

  /** The computer players, other than `counter:against=PLAYER`, which must be told whom it faces. */
  players(): PlayerInfo[];
  /** Whether `learned` has a network for some rules. Without one it is `tracker`. */
  hasNetwork(rules: string): boolean;
  /** Checks a player's spec, such as `"level:n=3"`, and gives its name and its usual spelling. */
  player(spec: string): { readonly spec: string; readonly name: string };
  /** A player's move for the seat on turn. Equal views and seeds give equal moves. */
  choose(player: string, view: PlayerView, seed?: Seed): Move;
  /** Every legal move with its chances, best first, from the view alone. Empty off turn. */
  hint(view: PlayerView, seed?: Seed, effort?: Effort): MoveEstimate[];
  /** Judges a seat's choices in the match's current round, each by what the seat knew then. */
  review(match: Match, seat: number, seed?: Seed, effort?: Effort): Review;
  /**
   * Solves the current round of two sides as if every tile were seen. It gives up, with the reason
   * `"node-limit"`, after `nodeLimit` positions: by default 50 million.
   */
  solve(match: Match, options?: { readonly nodeLimit?: number }): Solution;

  /** The legal moves that really differ. A tile with one of them needs no choice of an end. */
  distinctMoves(view: PlayerView): Move[];
  /** The legal move that a tile stands for when it is dropped on the arm with that number. */
  moveOn(view: PlayerView, tile: Tile, arm: number): Move | undefined;
  /** Why the seat can place a tile nowhere; undefined if it can. */
  whyBarred(view: PlayerView, tile: Tile): IllegalMoveReason | undefined;
  /** Why the seat may not make a move; undefined if it may. */
  whyIllegal(view: PlayerView, move: Move): IllegalMoveReason | undefined;
  /** The tiles in other hands and in the boneyard, all together. */
  unseenTiles(view: PlayerView): Tile[];
  /** The one arm that the seat on turn may play on, if a rule binds it. */
  forcedArm(view: SpectatorView): ForcedArm | undefined;
  /**
   * Where the view's tiles lie in a rectangle. Ask again after every move.
   *
   * @param smallestTileWidth the least that a tile's short side may shrink to; 12 suits a phone
   */
  geometry(view: SpectatorView, width: number, height: number, smallestTileWidth: number): Geometry;
}

/**
 * A whole game. It never changes: each move gives the next match. It holds the hidden tiles, so
 * send a client its view. To store it or pass it to a worker, use `toString()`.
 */
export interface Match {
  /** After a move by the seat on turn. */
  play(move: Move): Match;
  /** After a move that a seat has sent, which is refused unless that seat is on turn. */
  play(seat: number, move: Move): Match;
  /** After all moves in this round that leave no choice. */
  playForced(): Match;
  /** Ended by a seat, on turn or not, for its whole side. */
  resign(seat: number): Match;
  /** With this round, which must not have begun, to be opened by a seat with any tile. */
  withOpener(seat: number): Match;
  /** With the next round dealt: as given, or from the seed, or so that nobody can guess. */
  nextRound(deal?: string): Match;
  /** Before the last move, deal or resignation; undefined at the very start. */
  previous(): Match | undefined;
  /** Before a seat's last move. It is refused after its draw, and once the hands are shown. */
  takeBack(seat: number): Match;
  canTakeBack(seat: number): boolean;

  /** What the seat on turn may know. */
  view(): PlayerView;
  /** What a seat may know. */
  view(seat: number): PlayerView;
  /** What everyone may know. */
  spectatorView(): SpectatorView;
  /** The spec of the rules. */
  rules(): string;
  /** The seed, signed, if the match was started from one. */
  seed(): bigint | undefined;
  turn(): number;
  /** Those of the seat on turn. */
  legalMoves(): Move[];
  /** The totals so far, by side. */
  scores(): number[];
  /** Unless the match is over too, it then waits for `nextRound()`. */
  isRoundOver(): boolean;
  /** Any view then tells the result, under `match`. */
  isOver(): boolean;

  /** How each round before the current one ended, oldest first. */
  earlierRounds(): SpectatorView[];
  /** What each finished round did to each side's total, oldest first. */
  scoreSheet(): number[][];
  /** Why the current round's leader opens it, as far as a seat can tell. */
  openingReason(seat: number): OpeningReason;
  /** Why six-love has the current round open as the first one did, if it does. */
  restart(): "tie" | "love" | undefined;
  /** What the next round will inherit; undefined unless the match waits for that round. */
  nextContext(): MatchContext | undefined;

  equals(other: Match): boolean;
  /** The save: one line, which holds the seed and the hidden tiles too. */
  toString(): string;
}

/** What a round inherits from its match. */
export interface MatchContext {
  /** The totals before it, by side. */
  readonly scores: readonly number[];
  /** Its number, from 0. */
  readonly round: number;
  /** The factor on its award. */
  readonly multiplier: number;
  /** The seat that opens with any tile. */
  readonly opener?: number;
}

export interface Rules {
  /** The spec in its usual spelling. */
  readonly spec: string;
  /** Every option by its key, as a spec would write it. */
  readonly options: Readonly<Record<string, string>>;
  readonly players: number;
  readonly sides: number;
  /** The side that each seat plays for. */
  readonly sideOf: readonly number[];
  /** Whether points are penalties. */
  readonly lowestWins: boolean;
  readonly isSingleRound: boolean;
  /** The whole set. */
  readonly tiles: readonly Tile[];
}

export interface PlayerInfo {
  readonly name: string;
  readonly description: string;
  /** The keys that its spec may set, with their defaults. */
  readonly options: Readonly<Record<string, string>>;
}

export interface Effort {
  /** How many deals to try for each choice: by default 1,500, or 300 in large games. */
  readonly samples?: number;
  /** When to stop and answer with what is known. The result then depends on the machine. */
  readonly milliseconds?: number;
}

export interface MoveEstimate {
  readonly move: Move;
  /** Of winning this round, from 0 to 1. A tie counts half. */
  readonly winChance: number;
  /** Of winning the match. */
  readonly matchChance: number;
  /** That of `matchChance`. */
  readonly standardError: number;
  /** From this whole round. Under penalties, fewer are better. */
  readonly expectedPoints: number;
  /** Over the best other side in this round. Positive is good, under penalties too. */
  readonly expectedMargin: number;
}

export interface Review {
  /** Each move that the seat chose from two or more, in the order of play. */
  readonly choices: readonly ReviewedMove[];
  /** False if the time ran out first. */
  readonly isComplete: boolean;
  /** Whether it is complete and every choice `isGood`. Having no mistakes is not enough. */
  readonly isWellPlayed: boolean;
}

export interface ReviewedMove {
  /** The move's place in the round's history. */
  readonly index: number;
  /** What the seat knew as it chose. */
  readonly view: PlayerView;
  readonly played: MoveEstimate;
  readonly best: MoveEstimate;
  /** How much the move gave up: of `matchChance` if `isForMatch`, and else of `winChance`. */
  readonly cost: number;
  /** That of `cost`. */
  readonly standardError: number;
  /** Whether the move was shown to cost more than a hint's noise could hide. */
  readonly isMistake: boolean;
  /** Whether it was shown to cost less. If it is neither, it was too close to call. */
  readonly isGood: boolean;
  /** False in a single round, and once the match is as good as decided. */
  readonly isForMatch: boolean;
}

export interface Solution {
  /** Side 0's points less side 1's over the whole round; the reverse under penalties. */
  readonly value: number;
  /** Best moves for both sides, until the round or its match ends. */
  readonly line: readonly Move[];
}

export interface ForcedArm {
  readonly kind: "first-turn" | "cover-double" | "fill-foot";
  readonly arm: number;
}

/** Nothing overlaps. Tiles stay put while `tileWidth` stays the same, unless new arms need room. */
export interface Geometry {
  /** The short side of every tile. */
  readonly tileWidth: number;
  /** The rectangle, or a larger one to scroll. Then `x` and `y` may be negative. */
  readonly bounds: Box;
  readonly tiles: readonly LaidTile[];
  /** By arm number, where each arm goes on. Before a line's first tile, one spot for that. */
  readonly spots: readonly Box[];
  /** By arm number, room for each train's name and marker. Empty in other layouts. */
  readonly labels: readonly Box[];
  /** Thin strips to draw under all else. They join tiles that lie apart. */
  readonly links: readonly Box[];
}

export interface LaidTile {
  readonly tile: Tile;
  readonly box: Box;
  /** From its low half to its high half. */
  readonly direction: "right" | "down" | "left" | "up";
  /** The same, as the clockwise turn of a picture that has the low half on the left. */
  readonly degrees: 0 | 90 | 180 | 270;
  readonly lowHalf: Box;
  readonly highHalf: Box;
}

/** An upright rectangle, by its top left corner. As on a screen, `y` grows downward. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** `highest` and `lowest`: another seat holds that tile, and has yet to show which kind it is. */
export type OpeningReason =
  | "highest"
  | "highest-double"
  | "heaviest-tile"
  | "lowest"
  | "lowest-double"
  | "lightest-tile"
  | "first-seat"
  | "rotation"
  | "last-winner"
  | "after-tie"
  | "chosen";

/** What the library throws. An illegal move's message names no tile that the mover cannot see. */
export interface DominoError extends Error {
  readonly reason: ErrorReason;
}

/** `wrong-moment` is for a call such as `nextRound()` in mid-round. `internal` is our fault. */
export type ErrorReason =
  | IllegalMoveReason
  | "bad-argument"
  | "wrong-moment"
  | "node-limit"
  | "unsupported-runtime"
  | "load-failed"
  | "internal";

/** More may be added. */
export type IllegalMoveReason =
  | "not-your-turn"
  | "round-over"
  | "tile-not-in-hand"
  | "must-open-with-highest"
  | "must-open-with-lowest"
  | "end-required"
  | "end-not-open"
  | "does-not-match"
  | "must-play"
  | "must-draw"
  | "must-pass"
  | "must-play-or-pass"
  | "arm-required"
  | "no-such-arm"
  | "train-closed"
  | "must-cover-double"
  | "must-fill-foot";
