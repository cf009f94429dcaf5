import { byId } from "./dom.js";

/** @type {Record<string, string>} */
const SHORTCUTS = {
  d: "#draw",
  p: "#pass",
  h: "#hint",
  u: "#undo",
  n: "#next",
  r: "#review",
  s: "#score",
  arrowleft: "#earlier",
  arrowright: "#later",
  escape: "#cancel, #reviewed",
};

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, PageUp: -1, ArrowRight: 1, ArrowDown: 1, PageDown: 1 };

/**
 * @param {Element | null} element
 * @returns {element is HTMLButtonElement}
 */
const isUsable = (element) =>
  element instanceof HTMLButtonElement && !element.disabled && !element.closest("[hidden]");

/** @type {(selector: string) => HTMLButtonElement[]} */
const usable = (selector) => [...document.querySelectorAll(selector)].filter(isUsable);

/** Whether the focus is on a part of the felt that scrolls, which then keeps it and the arrows. */
function isScrolling() {
  const part = document.activeElement;
  return (
    part?.matches("#board, #trains, .track") &&
    (part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight)
  );
}

/**
 * Moves the focus among the ends on offer, or else among the playable tiles, or all of them.
 * @type {(step: number, toAnyTile: boolean) => boolean}
 */
function moveFocus(step, toAnyTile) {
  const tiles = toAnyTile ? "#hand button" : "#hand :is(.playable, :focus)";
  const row = usable(byId("ends").hidden ? tiles : "#ends [data-place]");
  const at = row.findIndex((each) => each.matches(":focus"));
  row.at(at < 0 ? 0 : (at + step) % row.length)?.focus();
  return row.length > 0;
}

/** @type {(event: KeyboardEvent, shift: (tile: string, step: number) => void) => void} */
export function onKey(event, shift) {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) {
    return;
  }
  const selector = SHORTCUTS[event.key.toLowerCase()];
  const [target] = selector ? usable(selector) : [];
  const step = STEPS[event.key];
  if (step && isScrolling()) {
    return;
  }
  const tile = document.querySelector("#hand :focus")?.getAttribute("data-tile");
  if (step && tile && event.shiftKey) {
    event.preventDefault();
    shift(tile, step);
  } else if (event.repeat && (target || event.key === "Enter")) {
    // A key that is held down would play the rest of the round.
    event.preventDefault();
  } else if (target) {
    event.preventDefault();
    target.click();
  } else if (step && moveFocus(step, event.key.startsWith("Page"))) {
    event.preventDefault();
  }
}

/**
 * When the focused button has gone, the focus moves to what there is to do next.
 * @type {(tile: string | null | undefined) => void}
 */
export function keepFocus(tile) {
  const idle = !isUsable(document.activeElement) && !document.querySelector("dialog[open]");
  if (idle && !isScrolling() && navigator.userActivation.hasBeenActive) {
    const inOrder = [
      "#ends .primary",
      `#hand [data-tile="${tile}"]`,
      "#hand button:has(.best)",
      "#tray .primary",
      "#hand .playable",
      "#reviewed",
    ];
    inOrder.flatMap(usable)[0]?.focus({ preventScroll: true });
  }
}
