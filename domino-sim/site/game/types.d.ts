// What the page draws from.

import type * as core from "domino-core";

/** The rules' options that the page reads, as a rule spec spells them. */
export type Options = Record<
  | "players"
  | "teams"
  | "set"
  | "hand"
  | "draw"
  | "reserve"
  | "opening"
  | "blocked"
  | "award"
  | "fives"
  | "spinner"
  | "redeal"
  | "target"
  | "tie"
  | "lead"
  | "rounds"
  | "blank"
  | "no-blank"
  | "entry"
  | "threes"
  | "exact"
  | "capicua"
  | "chuchazo"
  | "all-pass"
  | "first-pass"
  | "premios"
  | "love"
  | "layout"
  | "toes"
  | "chain"
  | "play-out",
  string
>;

/** Games won and points by side. Points are of the present match, or of all the single rounds. */
export interface Tally {
  wins: number[];
  ties: number;
  points: number[];
}

/** One moment of a game, as the person may know it. */
export interface Game {
  rules: core.Rules;
  options: Options;
  opponent: string;
  view: core.PlayerView;
  /** The person's tiles, as they have arranged them. */
  hand: readonly string[];
  /** The legal moves, with only one of those that come to the same. */
  moves: string[];
  duty?: core.ForcedArm;
  opening: core.OpeningReason;
  restart?: "tie" | "love";
  /** By seat, once the round is over. */
  pipsLeft: number[];
  canUndo: boolean;
  tally: Tally;
  /** What each finished round did to each side's total. */
  sheet: number[][];
  /** Between the rounds of a match. */
  nextMultiplier?: number;
}

export interface Review {
  choices: number;
  wellPlayed: boolean;
  mistakes: core.ReviewedMove[];
}
