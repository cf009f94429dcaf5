import { halves } from "../game/notation.js";
import { byId, make } from "./dom.js";

/** For each value, the cells that hold a pip, in a 3 by 3 grid of an upright tile. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678"];
const FLIGHT = { duration: 380, easing: "cubic-bezier(.2, .7, .3, 1)" };

/** @type {(tag: string, attributes: Record<string, string | number>) => SVGElement} */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * A half has both its pips and its numeral, and tile.css shows one of them.
 * @type {(value: number, index: number) => SVGElement}
 */
function half(value, index) {
  const group = shape("g", { class: `suit-${value}`, transform: `translate(0 ${100 * index})` });
  for (const cell of Array.from(PIPS[value] ?? "", Number)) {
    const [cx, cy] = [25 + 25 * (cell % 3), 25 + 25 * Math.floor(cell / 3)];
    group.append(shape("circle", { class: "pip", cx, cy, r: 9.5 }));
  }
  const numeral = shape("text", { x: 50, y: 50, class: value > 9 ? "numeral long" : "numeral" });
  numeral.textContent = String(value);
  group.append(numeral);
  return group;
}

/**
 * A tile standing upright, with its first half on top. Whatever holds it gives it a label.
 * @type {(tile: string) => HTMLElement}
 */
export function faceUp(tile) {
  const face = shape("svg", { viewBox: "0 0 100 200", "aria-hidden": "true" });
  face.append(
    shape("path", { d: "M12 100h76" }),
    shape("circle", { class: "pin", cx: 50, cy: 100, r: 4 }),
    ...halves(tile).map(half),
  );
  return make("span", { class: "tile" }, face);
}

/** @type {() => HTMLElement} */
export const faceDown = () => make("span", { class: "tile back" });

/** @type {(element: Element) => {x: number, y: number}} */
function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Moves a tile to its place from the seat that played it.
 * @type {(tile: HTMLElement, seat: number, ownSeat: number) => void}
 */
export function flyIn(tile, seat, ownSeat) {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
    const [from, to] = [centreOf(byId(seat === ownSeat ? "hand" : `seat-${seat}`)), centreOf(tile)];
    const translate = [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"];
    tile.animate({ translate, opacity: [0.4, 1] }, FLIGHT);
  }
}
