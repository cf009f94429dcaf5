// The header's name of the game and its totals, and the score sheet behind them.

import { text } from "../words/language.js";
import { opponentName, playerOf, rulesName, shortName, sideOf } from "../words/names.js";
import { signed, sum } from "../words/points.js";
/** @import { Game } from "../game/types.js" */
import { byId, dialog, make, write } from "./dom.js";

/** @type {(game: Game) => string} */
function describeTarget({ view, options, rules }) {
  if (rules.lowestWins) {
    return text().toLimit(view.target);
  }
  return options.exact === "true" ? text().toExactly(view.target) : text().toTarget(view.target);
}

/** @type {(game: Game) => string} */
function describeMatch(game) {
  const { view, tally, options, rules } = game;
  const wins = tally.wins.join("–");
  const notes = [
    options.rounds !== "0" && text().roundOf(view.round + 1, options.rounds),
    view.target > 0 && describeTarget(game),
    !rules.isSingleRound && rules.lowestWins && text().lowestWins,
    rules.isSingleRound && text().roundsWon(wins),
    !rules.isSingleRound && tally.wins.some(Boolean) && text().matchesWon(wins),
    tally.ties > 0 && text().ties(tally.ties),
    view.multiplier > 1 && text().multiplier(view.multiplier),
  ];
  return notes.filter(Boolean).join(" · ");
}

/** @type {(game: Game, totals: number[]) => number} */
const bestOf = ({ rules }, totals) => (rules.lowestWins ? Math.min : Math.max)(...totals);

/** @type {(game: Game) => void} */
export function showScore(game) {
  const { points } = game.tally;
  const own = sideOf(game, game.view.seat);
  const toBeat = bestOf(game, points.toSpliced(own, 1));
  const rival = points.findIndex((total, side) => side !== own && total === toBeat);
  const sides = points.map((total, side) =>
    make(
      "span",
      { class: side === own || side === rival ? "side" : "side minor" },
      `${shortName(game, side)} `,
      make("b", {}, `${total}`),
    ),
  );
  const score = byId("score");
  score.replaceChildren(...sides, make("span", { id: "tally" }, describeMatch(game)));
  score.classList.toggle("many", points.length > 4);
  score.title = text().labels.scoreSheet;
  const opponent = opponentName(playerOf(game.opponent, game.view.rules));
  const names = [rulesName(game.view.rules), ` · ${opponent}`];
  byId("game-name").replaceChildren(...names.map((name) => make("span", {}, name)));
  byId("game-name").title = game.view.rules;
}

/** @type {(heading: string, figures: number[], marked?: number) => HTMLElement} */
const row = (heading, figures, marked) =>
  make(
    "tr",
    {},
    make("th", { scope: "row" }, heading),
    ...figures.map((figure) =>
      make("td", figure === marked ? { class: "best" } : {}, signed(figure)),
    ),
  );

/** @type {(game: Game) => void} */
export function showSheet(game) {
  const { sheet, tally, view } = game;
  const inPlay = tally.points.map(
    (total, side) => total - sum(sheet.map((each) => each[side] ?? 0)),
  );
  const names = [text().labels.round, ...tally.points.map((_, side) => shortName(game, side))];
  byId("sheet").replaceChildren(
    make("thead", {}, make("tr", {}, ...names.map((name) => make("th", { scope: "col" }, name)))),
    make(
      "tbody",
      {},
      ...sheet.map((points, round) => row(`${round + 1}`, points)),
      view.outcome ? "" : row(`${sheet.length + 1}…`, inPlay),
    ),
    make("tfoot", {}, row(text().labels.total, tally.points, bestOf(game, tally.points))),
  );
  write("sheet-note", describeMatch(game));
}

export function openSheet() {
  dialog("sheet").showModal();
  byId("sheet-title").focus();
}
