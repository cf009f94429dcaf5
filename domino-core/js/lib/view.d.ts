// A view as plain data. It survives JSON and postMessage. A key without a value is left out.

/** Two values, such as `"3-5"`. */
export type Tile = string;

/** `"3-5"` to open, `"3-5L"` on an end, `"3-12@0"` on an arm, `"draw"` or `"pass"`. */
export type Move = string;

/** An end of a line. `U` and `D` grow from the spinner. */
export type End = "L" | "R" | "U" | "D";

/** What everyone at the table knows. */
export interface SpectatorView {
  /** The spec of the rules. */
  readonly rules: string;
  /** The round's number, from 0. */
  readonly round: number;
  /** The total that ends the match; 0 for none. */
  readonly target: number;
  /** The factor on this round's award. */
  readonly multiplier: number;
  /** The seat that opens this round. */
  readonly leader: number;
  /** The seat on turn. */
  readonly turn: number;
  /** The value that each open end shows, by its letter or, around an engine, its arm's number. */
  readonly ends: Readonly<Record<string, number>>;
  /** Left out around an engine. */
  readonly line?: Line;
  /** This round's moves, oldest first. */
  readonly history: readonly PlayedMove[];
  /** By seat. */
  readonly handSizes: readonly number[];
  /** The tiles face down, including those that cannot be drawn. */
  readonly boneyardSize: number;
  /** The totals so far, by side. */
  readonly scores: readonly number[];
  /** Once the round is over. */
  readonly outcome?: Outcome;
  /** Every seat's tiles, once the round is over. */
  readonly hands?: readonly (readonly Tile[])[];
  readonly board: Board;
  readonly start: RoundStart;
  /** Once the whole match is over. */
  readonly match?: MatchOutcome;
}

/** All that one seat may know. */
export interface PlayerView extends SpectatorView {
  readonly seat: number;
  readonly hand: readonly Tile[];
  /** Empty off turn, and when the round is over. */
  readonly legalMoves: readonly Move[];
}

/** A line. Under each end's letter are its tiles from the inside out, inner half first. */
export interface Line extends Readonly<Record<End, readonly Tile[]>> {
  readonly opening?: Tile;
  readonly spinner?: Tile;
  /** The total of the ends, as All Fives counts it. */
  readonly endTotal: number;
  /** What each open end adds to that. */
  readonly counts: Readonly<Partial<Record<End, number>>>;
}

/** The tiles on the table, under any layout. */
export interface Board {
  readonly layout: "line" | "trains" | "foot";
  /** The engine, or the opening tile once it is played. */
  readonly center?: Tile;
  readonly arms: readonly Arm[];
}

export interface Arm {
  /** Its place among the board's arms. */
  readonly number: number;
  /** On a line. */
  readonly end?: End;
  /** The tile that it grows from. */
  readonly root: Tile;
  /** From the root outward, each written inner half first. */
  readonly tiles: readonly Tile[];
  /** The value that it shows. */
  readonly value: number;
  /** What it adds to a line's `endTotal`. */
  readonly count: number;
  /** The seat whose train it is. */
  readonly owner?: number;
  readonly marks: readonly ("marker" | "open-double" | "bare")[];
}

export interface PlayedMove {
  readonly seat: number;
  readonly move: Move;
  /** For the viewer's own draws. */
  readonly drawn?: Tile;
  /** If it scored. */
  readonly points?: number;
  readonly breakdown?: readonly ScoreItem[];
  /** Pass bonuses that it earned and did not get, since they never win a match. */
  readonly withheld?: readonly ScoreItem[];
}

export interface ScoreItem {
  readonly side: number;
  /** Such as `"fives"` or `"all-pass"`. */
  readonly reason: string;
  readonly points: number;
}

export interface Outcome {
  readonly ending: "out" | "blocked" | "target" | "resigned";
  /** Left out for a tie, like `winningSeat`. */
  readonly winningSide?: number;
  readonly winningSeat?: number;
  readonly award: number;
  /** This round's points, by side. */
  readonly points: readonly number[];
  /** What the hands weigh, by side. */
  readonly pips: readonly number[];
  readonly breakdown: readonly ScoreItem[];
}

export interface RoundStart {
  /** The totals before this round, by side. */
  readonly scores: readonly number[];
  /** The match's number of rounds; 0 for no limit. */
  readonly rounds: number;
  /** The seat that opens with any tile, if the match or a choice named one. */
  readonly freeOpener?: number;
  /** In a position that was arranged on the JVM: the moves that would build its line. */
  readonly line?: readonly Move[];
  /** In such a position, by seat. */
  readonly handSizes?: readonly number[];
}

export interface MatchOutcome {
  readonly ending: "single-round" | "target" | "rounds" | "resigned";
  /** Left out for a tie. */
  readonly winningSide?: number;
  /** The winner, or those who share the tie. */
  readonly bestSides: readonly number[];
  readonly resignedSeat?: number;
}
