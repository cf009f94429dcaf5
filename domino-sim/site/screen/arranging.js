// Dragging a tile to another place in the hand.

import { byId } from "./dom.js";

/** A tap may slip this many pixels, and still be a tap. */
const SLIP = 12;

/** @type {(target: EventTarget | null) => string | null | undefined} */
const tileAt = (target) =>
  target instanceof Element ? target.closest("#hand [data-tile]")?.getAttribute("data-tile") : null;

/**
 * The tile that is being dragged.
 * @type {string | undefined}
 */
export let dragged;

/** @type {(move: (tile: string, onto: string) => void) => void} */
export function allowDragging(move) {
  const hand = byId("hand");
  /** @type {{tile: string, x: number, y: number} | null} */
  let press = null;

  hand.onpointerdown = ({ target, x, y, isPrimary, button }) => {
    const tile = isPrimary && button === 0 && tileAt(target);
    press = tile ? { tile, x, y } : null;
  };
  hand.onpointermove = ({ x, y, pointerId, buttons }) => {
    if (press && buttons !== 0 && (dragged || Math.hypot(x - press.x, y - press.y) > SLIP)) {
      // The tiles are drawn afresh as they move, and the click that ends a drag must play none.
      hand.setPointerCapture(pointerId);
      const onto = tileAt(document.elementFromPoint(x, y)) ?? press.tile;
      if (!dragged || onto !== dragged) {
        dragged = press.tile;
        move(dragged, onto);
      }
    }
  };
  hand.onpointerup = hand.onpointercancel = () => {
    press = null;
    dragged = undefined;
    hand.querySelector(".dragged")?.classList.remove("dragged");
  };
}
