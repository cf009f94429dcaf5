// The person's side of the table: what is going on, the hand and the buttons.

import { isCrowded } from "../game/options.js";
import { text } from "../words/language.js";
import { actionName } from "../words/places.js";
import { describeOutcome, ledger } from "../words/result.js";
import { describeMistake } from "../words/review.js";
import { describeMoment } from "../words/story.js";
/** @import { ReviewedMove } from "domino-core" */
/** @import { Moment } from "./screen.js" */
import { button, byId, fill, make, write } from "./dom.js";
import { showHand } from "./hand.js";

/** @type {(moment: Moment, mistake: ReviewedMove | undefined) => [string, string, HTMLElement[]]} */
function describe(moment, mistake) {
  const { game, review } = moment;
  const { outcome } = game.view;
  if (review && mistake) {
    const [heading, verdict, cost] = describeMistake(game, review, mistake);
    return [heading, verdict, [make("li", {}, cost)]];
  }
  if (!outcome) {
    return [...describeMoment(moment), []];
  }
  const [headline, detail] = describeOutcome(game, outcome);
  const verdict = review && text().noMistakes(review.choices, review.wellPlayed);
  return [headline, verdict || detail, ledger(game, outcome)];
}

/** @type {(moment: Moment, mistake: ReviewedMove | undefined) => void} */
function showButtons({ game, choosing, hint, review, settling }, mistake) {
  const { moves, view } = game;
  byId("actions").hidden = Boolean(choosing || view.outcome || mistake);
  button("draw").disabled = !moves.includes("draw");
  button("pass").disabled = !moves.includes("pass");
  button("pass").classList.toggle("primary", moves.length < 2 || hint[0]?.move === "pass");
  write("pass", actionName(game, "pass"));
  button("hint").disabled = moves.length === 0 || hint.length > 0;
  button("undo").disabled = moves.length === 0 || !game.canUndo;

  byId("ends").hidden = !choosing;

  byId("onward").hidden = !view.outcome || Boolean(review);
  button("review").disabled = Boolean(settling);
  button("next").disabled = Boolean(settling);
  write("next", view.match && !game.rules.isSingleRound ? text().newMatch : text().nextRound);

  byId("mistakes").hidden = !review;
  byId("earlier").hidden = byId("later").hidden = !mistake;
  button("earlier").disabled = !review?.mistakes[review.at - 1];
  button("later").disabled = !review?.mistakes[review.at + 1];
}

/** @type {(moment: Moment, mistake: ReviewedMove | undefined) => void} */
export function showTray(moment, mistake) {
  const { view, moves, pipsLeft, options } = moment.game;
  const [event, prompt, entries] = describe(moment, mistake);
  write("event", event);
  write("prompt", moment.thinking ? text().thinking : prompt);
  byId("prompt").classList.toggle("barred", Boolean(moment.barred));
  fill("ledger", entries);
  byId("tray").classList.toggle("over", Boolean(view.outcome));
  byId("tray").classList.toggle("reviewing", Boolean(mistake));
  byId("tray").classList.toggle("on-turn", moves.length > 0 || Boolean(mistake));

  const inLedger = Boolean(view.outcome) && isCrowded(options);
  const pips = inLedger || view.hand.length === 0 ? undefined : pipsLeft[view.seat];
  write("own-pips", pips === undefined ? "" : text().inYourHand(text().pips(pips)));
  byId("hand").hidden = inLedger;
  showButtons(moment, mistake);
  showHand(moment, mistake);
}
