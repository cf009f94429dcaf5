/** @import { Rules } from "domino-core" */
/** @import { Options } from "../game/types.js" */
import { countsEnds } from "../game/options.js";

/**
 * A list of points, each made of the sentences that hold under these rules.
 * @type {(o: Options, rules: Rules) => (string | false | undefined)[][]}
 */
export const howToPlay = (o, rules) => [
  [
    `The set has ${rules.tiles.length} tiles, and each of the ${o.players} players takes ${o.hand}.`,
    o.teams === "true" && "Your partner sits across from you.",
    o.redeal !== "0" && `A hand with ${o.redeal} or more doubles means a new deal.`,
    o["no-blank"] === "true" && "0-0 takes no part.",
  ],
  [
    o.layout !== "line" &&
      "Each round starts from a double in the middle, the engine: the highest, then the next lower, and so on.",
  ],
  [
    o.layout === "line" &&
      {
        free: "You open with any tile.",
        highest: "The highest double in a hand opens; if none was dealt, the heaviest tile does.",
        lowest:
          "The lowest double in a hand opens, with 0-0 last; if none was dealt, the lightest tile does.",
      }[o.opening],
    o.layout === "line" &&
      !rules.isSingleRound &&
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
    o.layout === "trains" &&
      "Play on your own train, on the Mexican train, or on any train with a green marker. A pass puts a marker on yours, until you play there again.",
    o.layout === "trains" &&
      o.chain === "true" &&
      "In your first turn, lay as long a chain as you like on your own train, and then end the turn.",
  ],
  [
    o.layout === "trains" &&
      "A double must be covered before anything else is played. Whoever lays it moves again; if they cannot cover it, the duty goes round the table.",
    o.layout === "foot" &&
      `The engine needs ${o.toes} tiles first. Every later double makes a foot, which needs three before anything else is played.`,
  ],
  [
    o.spinner === "true" &&
      "The first double is the spinner. Once both its sides are covered, it opens two more ends.",
  ],
  [
    o.fives === "true" && "When the ends add up to a multiple of 5, you score that total.",
    o.threes === "true" &&
      "When the ends add up to a multiple of 3 or of 5, you score 1 for each time that it goes in: 15 scores 5 + 3.",
    countsEnds(o) && "A double at a tip counts both halves.",
    countsEnds(o) && o.spinner === "true" && "An empty spinner arm counts nothing.",
  ],
  [
    o["all-pass"] !== "0" &&
      `Playing again after everyone else has passed scores ${o["all-pass"]}.`,
    o["first-pass"] !== "0" &&
      `If the player after the opener passes and the opener’s partner plays, they score ${o["first-pass"]}, or twice that if the opening tile is not a double.`,
    (o["all-pass"] !== "0" || o["first-pass"] !== "0") &&
      o.target !== "0" &&
      "A bonus for passes is not scored if it would win the match.",
  ],
  [
    "Play your last tile to win the round: “Dominó!”",
    "If everyone passes with nothing to draw, the round is blocked, and",
    {
      side: "the side with fewest pips wins.",
      hand: "the lightest single hand wins.",
      blocker: "whoever placed the last tile wins, unless the next player’s hand is lighter.",
    }[o.blocked],
    o.blocked !== "blocker" && "If opponents share that lowest count, it is a tie.",
    o.blank !== "0" && `In a hand, 0-0 weighs ${o.blank}.`,
  ],
  [
    {
      opponents: "The winner scores the pips that the opponents still hold.",
      difference: "The winner scores the opponents’ pips less its own.",
      all: "The winner scores the pips left in every hand.",
      finish:
        "A win scores 1, or 2 for going out with a double, 3 with a tile whose halves match the two ends, and 4 with a double that matches both.",
      one: "A win scores 1.",
      out: "Going out scores 1, and a block nothing.",
      own: "Every side is charged the pips that it still holds.",
      losers:
        "Every side but the winner is charged the pips that it still holds; in a tie, nobody is.",
    }[o.award],
    o.fives === "true" && "That is rounded to the nearest 5.",
    rules.lowestWins &&
      o.entry !== "0" &&
      `A side still at 0 is charged nothing for fewer than ${o.entry}.`,
    o.capicua !== "0" &&
      `Going out with a tile whose different halves match the two ends (capicua) adds ${o.capicua}.`,
    o.chuchazo !== "0" && `Going out with 0-0 (chuchazo) adds ${o.chuchazo}.`,
    o.premios === "true" && "Winning one of the first four rounds adds 100, 75, 50 or 25.",
    !rules.isSingleRound && o.tie === "double" && "A tie doubles what the next round is worth.",
  ],
  [
    o.target !== "0" &&
      (rules.lowestWins
        ? `The match ends when a side reaches ${o.target}.`
        : o["play-out"] === "true"
          ? `The match ends with the round in which a side reaches ${o.target}, and the highest total wins.`
          : `The first side to reach ${o.target} wins the match.`),
    o.target !== "0" && o.exact === "true" && "Points that would take it past that are lost.",
    o.rounds !== "0" &&
      `The match ends with round ${o.rounds}${o.target === "0" ? "" : " at the latest"}.`,
    rules.lowestWins
      ? !rules.isSingleRound && "The lowest total wins."
      : o.rounds !== "0" && "The highest total wins.",
    !rules.isSingleRound &&
      o.love === "true" &&
      "If the only side with no points wins a round, all totals go back to 0. After that, or a tie, the next round opens as the first did.",
  ],
];
