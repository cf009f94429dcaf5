// Who sits where, and what they and their game are called.

/** @import { Game } from "../game/types.js" */
import { domino } from "../game/engine.js";
import { text } from "./language.js";

/** @typedef {{name: string, you: boolean}} Who a verb may have to agree with `you` */

/** For tables of five or more, in the order of the alphabet as of play. */
const GUESTS = ["Ana", "Ben", "Cleo", "Dev", "Eva", "Finn", "Gus"];

/** @type {(game: Game, seat: number) => number} */
export const sideOf = (game, seat) => game.rules.sideOf[seat] ?? seat;

/**
 * Where another seat sits at a table of up to four. The turn passes to the person's right.
 * @type {(game: Game, seat: number) => "north" | "east" | "west"}
 */
export function compassOf({ view }, seat) {
  const last = view.handSizes.length - 1;
  if (last > 1 && seat === 1) {
    return "east";
  }
  return last > 1 && seat === last ? "west" : "north";
}

/** @type {(game: Game, seat: number) => string} */
function otherName(game, seat) {
  const { names } = text();
  const seats = game.view.handSizes.length;
  if (seats > 4) {
    return GUESTS[seat - 1] ?? "";
  }
  if (sideOf(game, seat) === sideOf(game, game.view.seat)) {
    return names.partner;
  }
  return seats === 2 ? names.computer : names[compassOf(game, seat)];
}

/** @type {(game: Game, seat: number) => Who} */
export function seatOf(game, seat) {
  const you = seat === game.view.seat;
  return { name: you ? text().names.you : otherName(game, seat), you };
}

/** @type {(game: Game, side: number) => Who} */
export function whoIsSide(game, side) {
  const team = side === sideOf(game, game.view.seat) ? "yourTeam" : "otherTeam";
  return game.options.teams === "true"
    ? { name: text().names[team], you: false }
    : seatOf(game, side);
}

/**
 * A side's name beside a figure.
 * @type {(game: Game, side: number) => string}
 */
export const shortName = (game, side) =>
  (game.options.teams === "true" && text().teams[side]) || seatOf(game, side).name;

/**
 * Whether a seat is on turn, or has won the round.
 * @type {(game: Game, seat: number) => boolean}
 */
export const isLit = (game, seat) =>
  game.view.outcome
    ? game.view.outcome.winningSide === sideOf(game, seat)
    : game.view.turn === seat;

/** @type {(spec: string) => string} */
export function rulesName(spec) {
  const [preset = "", options = ""] = spec.split(":");
  const name = text().presets[preset]?.name ?? preset;
  return /^(players=\d)?$/.test(options) ? name : text().houseRules(name);
}

/**
 * Where `learned` has no network it is `tracker`, and is called so.
 * @type {(spec: string, rules: string) => string}
 */
export const playerOf = (spec, rules) =>
  spec === "learned" && !domino.hasNetwork(rules) ? "tracker" : spec;

/** @type {(spec: string) => string} */
export function opponentName(spec) {
  const level = spec.match(/^level:n=(\d+)$/)?.[1];
  return level ? text().level(Number(level)) : (text().opponents[spec]?.name ?? spec);
}
