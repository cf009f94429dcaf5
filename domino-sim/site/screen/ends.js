// The buttons that choose where a tile goes.

import { percent } from "../game/hint.js";
import { armOf, movesOf, placeOf, tileOf } from "../game/notation.js";
import { text } from "../words/language.js";
import { seatOf } from "../words/names.js";
import { describePlay, hasTwin, tipOf } from "../words/places.js";
/** @import { Arm } from "domino-core" */
/** @import { Game } from "../game/types.js" */
/** @import { Moment } from "./screen.js" */
import { byId, make } from "./dom.js";

/** @type {(moment: Moment) => Arm[]} */
export const armsOnOffer = ({ game, choosing }) =>
  choosing
    ? movesOf(game.moves, choosing).flatMap((move) => armOf(game.view.board, move) ?? [])
    : [];

/**
 * What tells an arm from others of its value.
 * @type {(game: Game, arm: Arm) => string}
 */
function caption(game, arm) {
  const { board } = game.view;
  if (board.layout === "trains") {
    return arm.owner === undefined ? text().names.mexican : seatOf(game, arm.owner).name;
  }
  return hasTwin(board, arm) ? text().ofTile(tipOf(arm)) : "";
}

/** @type {(moment: Moment, arm: Arm) => HTMLElement} */
function endButton({ game, choosing, hint }, arm) {
  const move = choosing + placeOf(arm);
  const estimate = hint.find((each) => each.move === move);
  const chance = estimate ? percent(hint, estimate) : "";
  const notes = [caption(game, arm), chance].filter(Boolean);
  const label = [describePlay(game, move), chance].filter(Boolean).join(": ");
  const isBest = hint.find((each) => tileOf(each.move) === choosing) === estimate;
  return make(
    "button",
    // Without a hint, every end is as good as the best.
    { class: isBest ? "primary" : "", "data-place": placeOf(arm), "aria-label": label },
    make("b", {}, `${arm.value}`),
    make("span", {}, ...notes.map((note) => make("span", {}, note))),
  );
}

/** @type {(arm: Arm) => number} */
const leftOf = (arm) =>
  document.querySelector(`#markers [data-place="${placeOf(arm)}"]`)?.getBoundingClientRect().x ?? 0;

/**
 * The buttons stand in the order of their ends on the felt, so those must be drawn first.
 * @type {(moment: Moment) => void}
 */
export function showEnds(moment) {
  const arms = armsOnOffer(moment).toSorted((a, b) => leftOf(a) - leftOf(b));
  const cancel = make("button", { id: "cancel", "aria-label": text().labels.cancel }, "✕");
  const buttons = arms.map((arm) => endButton(moment, arm));
  byId("ends").replaceChildren(...buttons, ...(moment.choosing ? [cancel] : []));
}
