// The line on the felt. Tiles keep their elements, so that they glide when the layout changes.

/** @import { End, View } from "./api.js" */
/** @import { Piece } from "./layout.js" */
import { byId, find, setVariables } from "./dom.js";
import { layOut } from "./layout.js";
import { ARROWS, ENDS, placesTile, tileOf } from "./notation.js";
import { describeLine } from "./story.js";
import { faceUp } from "./tile.js";

const FLIGHT = { duration: 380, easing: "cubic-bezier(.2, .7, .3, 1)" };

/** @type {Map<string, {element: HTMLElement, angle: number}>} */
const laid = new Map();

/** @type {(element: Element) => {x: number, y: number}} */
function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** @type {(element: HTMLElement, source: Element) => void} */
function flyIn(element, source) {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
    const [from, to] = [centreOf(source), centreOf(element)];
    const translate = [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"];
    element.animate({ translate, opacity: [0.4, 1] }, FLIGHT);
  }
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

/**
 * @param {View} view
 * @param {End[]} offered the ends that the person is choosing between
 */
export function showBoard(view, offered) {
  const [board, line] = [byId("board"), byId("line")];
  const { unit, pieces, markers } = layOut(view, board.clientWidth, board.clientHeight);
  setVariables(board, { unit: `${unit}px` });
  line.ariaLabel = describeLine(view);

  for (const [tile, { element }] of laid) {
    if (!pieces.some((piece) => piece.tile === tile)) {
      element.remove();
      laid.delete(tile);
    }
  }
  const last = view.history.findLast((played) => placesTile(played.move));
  for (const piece of pieces) {
    const element = place(piece);
    const isLast = last !== undefined && piece.tile === tileOf(last.move);
    element.classList.toggle("latest", isLast);
    if (!element.isConnected) {
      line.append(element);
      if (isLast) {
        flyIn(element, byId(last.seat === view.seat ? "hand" : `seat-${last.seat}`));
      }
    }
  }

  for (const end of ENDS) {
    const element = find(`#markers [data-end=${end}]`, HTMLElement);
    const marker = view.outcome ? undefined : markers.find((each) => each.end === end);
    element.hidden = !marker;
    if (marker) {
      element.classList.toggle("offered", offered.includes(end));
      element.textContent = offered.includes(end) ? ARROWS[end] : `${view.ends[end]}`;
      setVariables(element, { x: marker.x, y: marker.y });
    }
  }
}
