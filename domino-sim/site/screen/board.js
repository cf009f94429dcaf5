// A line or a tree on the felt. Tiles keep their elements, so that they glide when the layout changes.

/** @import { Arm, Game, View } from "../game/api.js" */
/** @import { Layout, Marker, Piece, Point } from "./geometry.js" */
import { button, byId, find, make, setVariables } from "./dom.js";
import { boundsOf } from "./geometry.js";
import { text } from "../words/language.js";
import { layOut } from "./layout.js";
import { lastPlay, placeOf, tileOf } from "../game/notation.js";
import { countsEnds } from "../game/options.js";
import { describeBoard } from "../words/places.js";
import { isCounted } from "../words/points.js";
import { faceUp, flyIn } from "./tile.js";
import { layOutTree } from "./tree-layout.js";

/** Below this many pixels a half, seven pips and eight look alike. */
const SMALL_UNIT = 20;

/** @type {Map<string, {element: HTMLElement, angle: number}>} */
const laid = new Map();
let unfolded = false;

export function toggleFolding() {
  unfolded = !unfolded;
}

/** @type {(piece: Piece) => HTMLElement} */
function place({ tile, x, y, angle }) {
  const before = laid.get(tile) ?? { element: faceUp(tile), angle };
  const { element } = before;
  const nearestAngle = angle + 360 * Math.round((before.angle - angle) / 360);
  laid.set(tile, { element, angle: nearestAngle });
  element.dataset.tile = tile;
  setVariables(element, { x, y, angle: `${nearestAngle - 90}deg` });
  return element;
}

/** @type {(view: View, pieces: Piece[]) => void} */
function showTiles(view, pieces) {
  for (const [tile, { element }] of laid) {
    if (!pieces.some((piece) => piece.tile === tile)) {
      element.remove();
      laid.delete(tile);
    }
  }
  const last = lastPlay(view.history);
  for (const piece of pieces) {
    const element = place(piece);
    const isLast = last !== undefined && piece.tile === tileOf(last.move);
    element.classList.toggle("latest", isLast);
    if (!element.isConnected) {
      byId("line").append(element);
      if (isLast) {
        flyIn(element, last.seat, view.seat);
      }
    }
  }
}

/**
 * Where the ends are counted, a marker shows what its end adds, so that the markers make the total.
 * @type {(arm: Arm) => string}
 */
function countOn(arm) {
  if (!isCounted(arm)) {
    return "";
  }
  return arm.count > arm.value ? `${arm.value}+${arm.value}` : `${arm.count}`;
}

/** @type {(point: Point, attributes: Record<string, string>, label: string) => HTMLElement} */
function label({ x, y }, attributes, label) {
  const element = make("span", attributes, label);
  setVariables(element, { x, y });
  return element;
}

/** @type {(game: Game, marker: Marker, offered: string[]) => HTMLElement[]} */
function markerAt({ view, options }, marker, offered) {
  const arm = view.board.arms.find((each) => placeOf(each) === marker.place);
  const counts = countsEnds(options);
  if (!arm || (view.outcome && view.board.layout === "line" && !counts)) {
    return [];
  }
  const isOffered = offered.includes(marker.place);
  const shown = (counts ? countOn(arm) : `${arm.value}`) || (isOffered ? "+" : "");
  const classes = ["end", ...arm.marks, isOffered ? "offered" : ""].join(" ");
  return [label(marker, { class: classes, "data-place": marker.place }, shown)];
}

/** @type {(layout: Layout) => string} */
const pathOfToes = ({ toes = [], unit }) =>
  toes
    .map((curve) => curve.map(({ x, y }) => `${x * unit},${y * unit}`))
    .map(([start, ...rest]) => `M${start}C${rest.join(" ")}`)
    .join("");

/**
 * Lays a tree out, folded or not as the person has chosen, and offers the other way.
 * @type {(view: View, width: number, height: number) => Layout}
 */
function growTree({ board }, width, height) {
  const folded = layOutTree(board, width, height);
  const isCramped = Boolean(folded.folds?.length) || folded.unit < SMALL_UNIT;
  unfolded &&= isCramped;
  button("unfold").hidden = !isCramped;
  button("unfold").textContent = unfolded ? text().labels.fold : text().labels.unfold;
  return unfolded ? layOutTree(board, width, height, true) : folded;
}

/**
 * @param {Game} game
 * @param {string[]} offered the places that the person is choosing between
 */
export function showBoard(game, offered) {
  const { view } = game;
  const board = byId("board");
  const [width, height] = [board.offsetWidth, board.offsetHeight];
  const isTree = view.board.layout === "foot";
  const layout = isTree ? growTree(view, width, height) : layOut(view, width, height);
  const { unit, pieces, markers, folds = [] } = layout;

  const scrolls = isTree && unfolded;
  const bounds = boundsOf([...pieces, ...markers]);
  const [across, down] = scrolls ? [bounds.width + 1, bounds.height + 1] : [0, 0];
  setVariables(board, { unit: `${unit}px`, across, down });
  board.classList.toggle("small", unit < SMALL_UNIT);
  if (scrolls !== board.classList.contains("unfolded")) {
    board.classList.toggle("unfolded", scrolls);
    // Not every browser lets Tab reach what scrolls.
    if (scrolls) {
      board.tabIndex = 0;
    } else {
      board.removeAttribute("tabindex");
    }
    board.scrollTo((board.scrollWidth - width) / 2, (board.scrollHeight - height) / 2);
  }

  byId("line").ariaLabel = describeBoard(game);
  find("#toes path", SVGPathElement).setAttribute("d", pathOfToes(layout));
  showTiles(view, pieces);
  byId("markers").replaceChildren(
    ...folds.map((fold) => label(fold, { class: "fold" }, `+${fold.count}`)),
    ...markers.flatMap((marker) => markerAt(game, marker, offered)),
  );
}

/** Takes everything off, for a game that is drawn otherwise. */
export function clearBoard() {
  laid.clear();
  byId("line").replaceChildren();
  byId("markers").replaceChildren();
}
