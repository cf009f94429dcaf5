// The moment that is on the screen, and the order in which its parts are drawn.

import { armOf, placeOf } from "../game/notation.js";
import { gameAt } from "../words/review.js";
/** @import { MoveEstimate } from "domino-core" */
/** @import { Game } from "../game/types.js" */
/** @import { Reviewing } from "../words/review.js" */
import { button, byId, find } from "./dom.js";
import { armsOnOffer, showEnds } from "./ends.js";
import { showFelt, showTiles } from "./felt.js";
import { fitHand } from "./hand.js";
import { keepFocus } from "./keyboard.js";
import { showScore, showSheet } from "./score.js";
import { showTray } from "./tray.js";

/**
 * @typedef {object} Moment
 * @property {Game} game
 * @property {MoveEstimate[]} hint best first; empty unless asked for
 * @property {string} [choosing] the tile whose place is being chosen
 * @property {string} [barred] the tile that was tapped, and cannot be played
 * @property {Reviewing} [review]
 * @property {boolean} [thinking] a hint or a review is being worked out
 * @property {boolean} [settling] the result has only just appeared, and cannot be left yet
 */

/** @type {Moment | undefined} */
export let moment;

/**
 * A review puts an earlier position in place of the game's own.
 * @param {Moment} now
 */
function onShow(now) {
  const mistake = now.review?.mistakes[now.review.at];
  const shown = mistake ? { ...now, game: gameAt(now.game, mistake) } : now;
  const better = mistake && armOf(mistake.view.board, mistake.best.move);
  return { shown, mistake, offered: (better ? [better] : armsOnOffer(now)).map(placeOf) };
}

/** Fits the tiles to the room that they have. */
export function refit() {
  if (moment) {
    const { shown, offered } = onShow(moment);
    fitHand();
    showTiles(shown.game, offered);
  }
}

/** @type {(next?: Moment) => void} */
export function show(next = moment) {
  const focused = moment?.choosing ?? document.activeElement?.getAttribute("data-tile");
  const staysInHand = next?.game.view === moment?.game.view && next?.hint === moment?.hint;
  moment = next;
  find("main", HTMLElement).hidden = !moment;
  byId("score").hidden = !moment;
  button("help").disabled = !moment;
  if (moment) {
    const { shown, mistake, offered } = onShow(moment);
    showScore(moment.game);
    showSheet(moment.game);
    showFelt(shown.game);
    showTray(shown, mistake);
    showTiles(shown.game, offered);
    showEnds(shown);
    keepFocus(staysInHand ? focused : null);
  }
}

/** @type {(changes: Partial<Moment>) => void} */
export function amend(changes) {
  if (moment) {
    show({ ...moment, ...changes });
  }
}
