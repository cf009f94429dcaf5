import { byId } from "./dom.js";

/** @type {Record<string, string>} */
const SHORTCUTS = {
  d: "#draw",
  p: "#pass",
  h: "#hint",
  u: "#undo",
  n: "#next",
  arrowleft: "#ends [data-end=L]",
  arrowright: "#ends [data-end=R]",
  arrowup: "#ends [data-end=U]",
  arrowdown: "#ends [data-end=D]",
  escape: "#ends [data-end='']",
};

/**
 * @param {Element | null} element
 * @returns {element is HTMLButtonElement}
 */
const isUsable = (element) =>
  element instanceof HTMLButtonElement && !element.disabled && !element.closest("[hidden]");

/** @type {(selector: string) => HTMLButtonElement[]} */
const usable = (selector) => [...document.querySelectorAll(selector)].filter(isUsable);

/** @type {(step: number) => void} */
function moveAlongHand(step) {
  const tiles = usable("#hand button");
  const at = tiles.findIndex((tile) => tile.matches(":focus"));
  tiles.at(at < 0 ? 0 : (at + step) % tiles.length)?.focus();
}

/** @type {(event: KeyboardEvent) => void} */
export function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) {
    return;
  }
  const selector = SHORTCUTS[event.key.toLowerCase()];
  const [target] = selector ? usable(selector) : [];
  if (event.repeat && (target || event.key === "Enter")) {
    // A key that is held down would play the rest of the round.
    event.preventDefault();
  } else if (target) {
    event.preventDefault();
    target.click();
  } else if (byId("ends").hidden && ["ArrowLeft", "ArrowRight"].includes(event.key)) {
    moveAlongHand(event.key === "ArrowLeft" ? -1 : 1);
  }
}

/** When the focused button has gone, the focus moves to what there is to do next. */
export function keepFocus() {
  const idle = !isUsable(document.activeElement) && !document.querySelector("dialog[open]");
  if (idle && navigator.userActivation.hasBeenActive) {
    const inOrder = ["#ends button", "#hand :has(.best)", "#hand button", "#tray .primary"];
    inOrder.flatMap(usable)[0]?.focus({ preventScroll: true });
  }
}
