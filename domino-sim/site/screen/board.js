// A line or a tree on the felt. Tiles keep their elements, so that they glide when the layout changes.

import { domino } from "../game/engine.js";
import { lastPlay, placeOf, tileOf } from "../game/notation.js";
import { countsEnds } from "../game/options.js";
import { text } from "../words/language.js";
import { describeBoard } from "../words/places.js";
import { isCounted } from "../words/points.js";
/** @import { Arm, Box, Geometry, LaidTile, PlayerView } from "domino-core" */
/** @import { Game } from "../game/types.js" */
import { button, byId, make, setVariables } from "./dom.js";
import { faceUp, flyIn } from "./tile.js";

/** Widths of a tile, in pixels. Below `small`, seven pips and eight look alike. */
const WIDTHS = { small: 20, enlarged: 30 };

/** The least that a tile may shrink to, in the order tried. With the last, the board may scroll. */
const LEAST_WIDTHS = [40, 31, 24, 19, 15, 12];

/** Pixels between the tiles and the board's edge, for their shadows and the markers' glow. */
const MARGIN = 4;

/** @type {Map<string, {element: HTMLElement, angle: number}>} */
const laid = new Map();
let isEnlarged = false;

/**
 * What was drawn last. The board scrolls by itself only when this changes.
 * @type {{view: PlayerView, room: string, geometry: Geometry} | undefined}
 */
let drawn;

export function toggleEnlarged() {
  isEnlarged = !isEnlarged;
}

/** @type {(geometry: Geometry, width: number, height: number) => boolean} */
const fits = ({ bounds }, width, height) => bounds.width <= width && bounds.height <= height;

/**
 * Left to itself, the library starts small enough for a whole round. Large tiles matter more here.
 * @type {(view: PlayerView, width: number, height: number, least?: number[]) => Geometry}
 */
function layOut(view, width, height, [least = 1, ...smaller] = LEAST_WIDTHS) {
  const geometry = domino.geometry(view, width, height, least);
  return fits(geometry, width, height) || smaller.length === 0
    ? geometry
    : layOut(view, width, height, smaller);
}

/** @type {(box: Box) => {x: number, y: number}} */
const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** @type {(piece: LaidTile) => HTMLElement} */
function place({ tile, box, degrees: angle }) {
  const before = laid.get(tile) ?? { element: faceUp(tile), angle };
  const { element } = before;
  const nearestAngle = angle + 360 * Math.round((before.angle - angle) / 360);
  laid.set(tile, { element, angle: nearestAngle });
  element.dataset.tile = tile;
  setVariables(element, { ...centreOf(box), angle: `${nearestAngle - 90}deg` });
  return element;
}

/** @type {(view: PlayerView, pieces: readonly LaidTile[]) => void} */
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

/** @type {(box: Box, attributes: Record<string, string>, label?: string) => HTMLElement} */
function covering(box, attributes, label = "") {
  const element = make("span", attributes, label);
  setVariables(element, { ...box, ...centreOf(box) });
  return element;
}

/** @type {(game: Game, arm: Arm | undefined, spot: Box, offered: string[]) => HTMLElement[]} */
function markerAt({ view, options }, arm, spot, offered) {
  const counts = countsEnds(options);
  if (!arm || (view.outcome && view.board.layout === "line" && !counts)) {
    return [];
  }
  const isOffered = offered.includes(placeOf(arm));
  const shown = (counts ? countOn(arm) : `${arm.value}`) || (isOffered ? "+" : "");
  const classes = ["end", ...arm.marks, isOffered && "offered", shown.length > 2 && "long"];
  const attributes = { class: classes.filter(Boolean).join(" "), "data-place": placeOf(arm) };
  return [covering(spot, attributes, shown)];
}

/**
 * Brings into view the toe that must be filled, or else the latest tile.
 * @type {(game: Game, geometry: Geometry, zoom: number) => void}
 */
function scrollToAction({ view, duty }, { tiles, spots, bounds }, zoom) {
  const latest = tileOf(lastPlay(view.history)?.move ?? "") || view.board.center;
  const box = (duty && spots[duty.arm]) ?? tiles.find(({ tile }) => tile === latest)?.box ?? bounds;
  const { x, y } = centreOf(box);
  const board = byId("board");
  board.scrollTo(
    (x - bounds.x) * zoom + MARGIN - board.clientWidth / 2,
    (y - bounds.y) * zoom + MARGIN - board.clientHeight / 2,
  );
}

/**
 * @param {Game} game
 * @param {string[]} offered the places that the person is choosing between
 */
export function showBoard(game, offered) {
  const { view } = game;
  const board = byId("board");
  /** @type {(length: number) => number} */
  const inside = (length) => Math.max(length - 2 * MARGIN - 1, 1);
  const [width, height] = [inside(board.offsetWidth), inside(board.offsetHeight)];
  const room = `${width} ${height} ${isEnlarged}`;
  const same = drawn?.view === view && drawn.room === room ? drawn : undefined;
  const geometry = same?.geometry ?? layOut(view, width, height);
  drawn = { view, room, geometry };
  const { tileWidth, bounds } = geometry;

  const isCramped = tileWidth < WIDTHS.small && geometry.tiles.length > 0;
  isEnlarged &&= isCramped;
  button("enlarge").hidden = !isCramped;
  button("enlarge").textContent = isEnlarged ? text().labels.fit : text().labels.enlarge;
  const zoom = isEnlarged ? WIDTHS.enlarged / tileWidth : 1;
  setVariables(board, {
    zoom: `${zoom}px`,
    unit: `${tileWidth * zoom}px`,
    margin: `${MARGIN}px`,
    left: bounds.x,
    top: bounds.y,
    across: bounds.width,
    down: bounds.height,
  });
  board.classList.toggle("small", tileWidth * zoom < WIDTHS.small);
  board.classList.toggle("enlarged", isEnlarged);
  // Not every browser lets Tab reach what scrolls.
  if (isEnlarged || !fits(geometry, width, height)) {
    board.tabIndex = 0;
  } else {
    board.removeAttribute("tabindex");
  }

  if (!same) {
    scrollToAction(game, geometry, zoom);
  }

  byId("line").ariaLabel = describeBoard(game);
  byId("links").replaceChildren(...geometry.links.map((link) => covering(link, {})));
  showTiles(view, geometry.tiles);
  byId("markers").replaceChildren(
    ...geometry.spots.flatMap((spot, arm) => markerAt(game, view.board.arms[arm], spot, offered)),
  );
}

/** Takes everything off, for a game that is drawn otherwise. */
export function clearBoard() {
  laid.clear();
  byId("enlarge").hidden = true;
  for (const part of ["links", "line", "markers"]) {
    byId(part).replaceChildren();
  }
}
