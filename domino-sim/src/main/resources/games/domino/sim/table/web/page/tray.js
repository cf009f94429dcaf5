// The person's side of the table: what is going on, the hand and the buttons.

/** @import { Estimate, Game } from "./api.js" */
import { button, byId, make, setVariables, write } from "./dom.js";
import { percent } from "./hint.js";
import { text } from "./language.js";
import { ARROWS, endOf, movesOf, tileOf } from "./notation.js";
import { isMatch } from "./options.js";
import { describeLedger, describeMoment, describePlay } from "./story.js";
import { faceUp } from "./tile.js";

/**
 * @typedef {object} Moment
 * @property {Game} game
 * @property {string | null} choosing the tile whose end is being chosen
 * @property {Estimate[]} hint best first; empty unless asked for
 */

/** @type {(move: string) => string} */
function arrowOf(move) {
  const end = endOf(move);
  return end ? ARROWS[end] : "";
}

/** @type {(moment: Moment, tile: string) => HTMLElement} */
function handButton({ game, choosing, hint }, tile) {
  const estimates = hint.filter(({ move }) => tileOf(move) === tile);
  const badges = estimates.map((estimate) =>
    make(
      "span",
      { class: estimate === hint[0] ? "chance best" : "chance" },
      `${estimates.length > 1 ? arrowOf(estimate.move) : ""}${percent(hint, estimate)}`,
    ),
  );
  const chances = estimates.map((each) => `${describePlay(each.move)}: ${percent(hint, each)}`);
  const label = [text().tile(tile), ...chances].join("; ");
  const element = make(
    "button",
    { "data-tile": tile, "aria-label": label },
    faceUp(tile),
    ...badges,
  );
  element.disabled = movesOf(game.view.legalMoves, tile).length === 0;
  element.classList.toggle("chosen", tile === choosing);
  element.classList.toggle("drawn", tile === game.view.history.at(-1)?.drawn);
  return element;
}

/** @type {(moment: Moment, tile: string) => HTMLElement[]} */
function endButtons({ game, hint }, tile) {
  const buttons = movesOf(game.view.legalMoves, tile).map((move) => {
    const estimate = hint.find((each) => each.move === move);
    const end = endOf(move) ?? "L";
    return make(
      "button",
      { class: "primary", "data-end": end, "aria-label": describePlay(move) },
      make("b", {}, ARROWS[end]),
      ` ${estimate ? percent(hint, estimate) : game.view.ends[end]}`,
    );
  });
  return [...buttons, make("button", { "data-end": "", "aria-label": text().labels.cancel }, "✕")];
}

/** @type {(moment: Moment) => void} */
export function showTray(moment) {
  const { game, choosing, hint } = moment;
  const { hand, legalMoves, outcome } = game.view;
  const [event, prompt] = describeMoment(game, choosing, hint);
  write("event", event);
  write("prompt", prompt);
  byId("ledger").replaceChildren(...describeLedger(game).map((entry) => make("li", {}, entry)));
  byId("tray").classList.toggle("over", Boolean(outcome));
  byId("tray").classList.toggle("on-turn", legalMoves.length > 0);

  const perRow = hand.length <= 10 ? Math.max(hand.length, 7) : 10;
  setVariables(byId("hand"), { "per-row": perRow });
  byId("hand").replaceChildren(...hand.map((tile) => handButton(moment, tile)));
  const pips = game.pipsLeft[game.view.seat];
  write("own-pips", pips !== undefined && hand.length ? text().inYourHand(text().pips(pips)) : "");

  button("draw").disabled = !legalMoves.includes("draw");
  button("pass").disabled = !legalMoves.includes("pass");
  button("hint").disabled = legalMoves.length === 0 || hint.length > 0;
  button("undo").disabled = legalMoves.length === 0 || !game.canUndo;
  byId("actions").hidden = Boolean(choosing || outcome);
  byId("ends").hidden = !choosing;
  byId("ends").replaceChildren(...(choosing ? endButtons(moment, choosing) : []));
  byId("onward").hidden = !outcome;
  write("next", game.view.match && isMatch(game.options) ? text().newMatch : text().nextRound);
}
