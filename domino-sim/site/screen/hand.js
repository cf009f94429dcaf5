// The person's tiles, as large as there is room for.

import { percent } from "../game/hint.js";
import { movesOf, tileOf } from "../game/notation.js";
import { text } from "../words/language.js";
import { describePlay } from "../words/places.js";
/** @import { MoveEstimate, ReviewedMove } from "domino-core" */
/** @import { Moment } from "./screen.js" */
import { dragged } from "./arranging.js";
import { byId, make, setVariables } from "./dom.js";
import { faceUp } from "./tile.js";

/** In pixels. Below the smallest, a tile is too narrow to tap, and the hand scrolls instead. */
const WIDTHS = { largest: 56, smallest: 24 };
const SHARE_OF_HEIGHT = 0.21;
const MARGIN = 4;

/** The room between two tiles, as a share of one's width. */
const GAP = 0.11;

/** @type {(count: number, room: number) => number} */
function tileWidth(count, room) {
  const beside = byId("tray").offsetLeft > byId("felt").offsetLeft;
  const height = innerHeight * SHARE_OF_HEIGHT * (beside ? 2 : 1);
  const byRows = [1, 2, 3, 4].map((rows) =>
    Math.min(
      room / Math.max(Math.ceil(count / rows), 7) / (1 + GAP),
      height / Math.max(2 * rows, 2.8),
    ),
  );
  return Math.floor(Math.max(WIDTHS.smallest, Math.min(WIDTHS.largest, Math.max(...byRows))));
}

/** @type {(mistake: ReviewedMove, tile: string) => HTMLElement[]} */
function verdictOn({ played, best }, tile) {
  const marks = [
    tileOf(best.move) === tile && make("span", { class: "chance best" }, "✓"),
    tileOf(played.move) === tile && make("span", { class: "chance worse" }, "✕"),
  ];
  return marks.filter((mark) => mark instanceof HTMLElement);
}

/** @type {(hint: MoveEstimate[], estimate: MoveEstimate | undefined) => HTMLElement[]} */
const chanceOf = (hint, estimate) =>
  estimate
    ? [
        make(
          "span",
          { class: estimate === hint[0] ? "chance best" : "chance" },
          percent(hint, estimate),
        ),
      ]
    : [];

/** @type {(moment: Moment, tile: string, mistake: ReviewedMove | undefined) => HTMLElement} */
function handButton({ game, choosing, hint }, tile, mistake) {
  const estimates = hint.filter(({ move }) => tileOf(move) === tile);
  const chances = estimates.map(
    (each) => `${describePlay(game, each.move)}: ${percent(hint, each)}`,
  );
  const badges = mistake ? verdictOn(mistake, tile) : chanceOf(hint, estimates[0]);
  const element = make(
    "button",
    { "data-tile": tile, "aria-label": [text().tile(tile), ...chances].join("; ") },
    faceUp(tile),
    badges.length > 0 ? make("span", { class: "badges" }, ...badges) : "",
  );
  // A barred tile is not disabled, since it can be asked why, and moved.
  const isPlayable = movesOf(game.moves, tile).length > 0;
  element.ariaDisabled = `${!isPlayable}`;
  element.tabIndex = isPlayable ? 0 : -1;
  element.classList.toggle("playable", isPlayable);
  element.classList.toggle("dragged", tile === dragged);
  element.classList.toggle("chosen", tile === choosing);
  element.classList.toggle("drawn", tile === game.view.history.at(-1)?.drawn);
  return element;
}

/** @type {(moment: Moment, mistake: ReviewedMove | undefined) => void} */
export function showHand(moment, mistake) {
  const hand = byId("hand");
  hand.replaceChildren(...moment.game.hand.map((tile) => handButton(moment, tile, mistake)));
  fitHand();
  if (hand.matches(".scrolls") && !dragged && !moment.barred) {
    hand.querySelector(".chosen, .drawn, .playable")?.scrollIntoView({ block: "nearest" });
  }
}

export function fitHand() {
  const hand = byId("hand");
  const width = tileWidth(hand.children.length, hand.clientWidth - MARGIN);
  setVariables(hand, { fitted: `${width}px`, gap: `${width * GAP}px` });
  hand.classList.toggle("scrolls", hand.scrollHeight > hand.clientHeight);
}
