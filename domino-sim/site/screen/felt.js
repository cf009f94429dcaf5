// The felt: the seats, the tiles in play, and the rail with the boneyard and the count.

import { placesTile } from "../game/notation.js";
import { countsEnds, isCrowded } from "../game/options.js";
import { text } from "../words/language.js";
import { countsOf, sum } from "../words/points.js";
import { describeOpening } from "../words/story.js";
/** @import { Game } from "../game/types.js" */
import { clearBoard, showBoard } from "./board.js";
import { byId, make, write } from "./dom.js";
import { showSeats } from "./seats.js";
import { faceDown } from "./tile.js";
import { showTrains } from "./trains.js";

/** @type {(game: Game) => void} */
function showRail(game) {
  const { view, options } = game;
  const pile = options.draw === "none" ? text().setAside : text().boneyard;
  byId("boneyard").hidden = options.draw === "none" && view.boneyardSize === 0;
  byId("boneyard").replaceChildren(faceDown(), `${pile} `, make("b", {}, `${view.boneyardSize}`));

  const plays = view.history.filter((played) => placesTile(played.move)).length;
  write("opening", plays <= view.handSizes.length && !view.outcome ? describeOpening(game) : "");
  const counts = countsEnds(options) && plays > 0;
  write("count", counts ? text().endsCount(sum(countsOf(view.board))) : "");
}

/** @type {(game: Game) => void} */
export function showFelt(game) {
  const { view, options } = game;
  document.body.dataset.set = options.set;
  document.body.classList.toggle("crowded", isCrowded(options));
  byId("felt").classList.toggle("over", Boolean(view.outcome));
  byId("board").hidden = options.layout === "trains";
  byId("trains").hidden = options.layout !== "trains";
  showSeats(game);
  showRail(game);
}

/**
 * Comes last, since the tiles take whatever room the rest has left.
 * @param {Game} game
 * @param {string[]} offered the places that the person is choosing between
 */
export function showTiles(game, offered) {
  if (game.options.layout === "trains") {
    clearBoard();
    showTrains(game, offered);
  } else {
    byId("trains").replaceChildren();
    showBoard(game, offered);
  }
}
