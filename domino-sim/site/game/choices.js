// What a new game can be, and what is wrong with one that was asked for.

/** @import { Notice } from "../screen/notice.js" */
import { domino } from "./engine.js";
import { closest } from "./spelling.js";

/** @typedef {Record<"rules" | "opponent" | "seed", string>} Setup as in a link */

/** @type {Setup} */
export const DEFAULTS = { rules: "draw", opponent: "heaviest", seed: "" };
export const LEVELS = Array.from({ length: 10 }, (_, index) => `level:n=${index + 1}`);
const SEATS = ["2", "3", "4", "5", "6", "7", "8"];

export const presets = () => domino.presets();
export const ruleOptions = () => Object.keys(domino.rules(DEFAULTS.rules).options);

const players = () => domino.players().map(({ name }) => name);

export const styles = () => players().filter((name) => name !== "level");

/**
 * The preset's spec for each number of players that it can seat.
 * @type {(preset: string) => [players: string, spec: string][]}
 */
export const seatingsOf = (preset) =>
  SEATS.flatMap((seats) => {
    try {
      return [[seats, domino.rules(`${preset}:players=${seats}`).spec]];
    } catch {
      return [];
    }
  });

/**
 * Each gives a setting in its one spelling, or throws.
 * @type {Record<keyof Setup, (typed: string) => string>}
 */
const READERS = {
  rules: (typed) => domino.rules(typed).spec,
  opponent(typed) {
    const { spec, name } = domino.player(typed);
    if (name === "level") {
      const usual = domino.players().find((player) => player.name === name)?.options.n;
      return `level:n=${Number(spec.split("=")[1] ?? usual)}`;
    }
    // Another player's option could ask for any amount of search, and a link can name the opponent.
    if (!styles().includes(spec)) {
      throw new Error(`the table's opponents are the levels and ${styles().join(", ")}`);
    }
    return spec;
  },
  seed(typed) {
    if (!/^-?\d+$/.test(typed) || BigInt.asIntN(64, BigInt(typed)) !== BigInt(typed)) {
      throw new Error("a seed is a whole number of at most 64 bits");
    }
    return `${BigInt(typed)}`;
  },
};

/** @type {(setting: keyof Setup, typed: string, detail: string) => Notice} */
function explain(setting, typed, detail) {
  if (setting === "seed") {
    return { say: (words) => words.badSeed(words.quoted(typed)) };
  }
  const name = (typed.split(":")[0] ?? "").trim();
  const known = setting === "rules" ? presets() : players();
  if (known.includes(name.toLowerCase().replaceAll(" ", "-"))) {
    return { say: (words) => words.badOptions[setting](words.quoted(typed)), detail };
  }
  const meant = closest(name, known);
  return {
    say: (words) =>
      words.unknown[setting](words.quoted(name) + (meant ? ` (${words.didYouMean(meant)})` : "")),
  };
}

/**
 * An empty setting is the default.
 * @type {(typed: Setup) => {setup: Setup, mistakes: Notice[]}}
 */
export function readSetup(typed) {
  /** @type {Notice[]} */
  const mistakes = [];
  /** @type {(setting: keyof Setup) => string} */
  const read = (setting) => {
    try {
      return typed[setting] ? READERS[setting](typed[setting]) : DEFAULTS[setting];
    } catch (failure) {
      mistakes.push(explain(setting, typed[setting], /** @type {Error} */ (failure).message));
      return "";
    }
  };
  const setup = { rules: read("rules"), opponent: read("opponent"), seed: read("seed") };
  return { setup, mistakes };
}
