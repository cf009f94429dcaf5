import { make } from "./dom.js";
import { halves } from "./notation.js";

/** For each value, the cells that hold a pip, in a 3 by 3 grid of an upright tile. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678"];

/** @type {(tag: string, attributes: Record<string, string | number>) => SVGElement} */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * A tile standing upright, with its low half on top. Whatever holds it gives it a label.
 * @type {(tile: string) => HTMLElement}
 */
export function faceUp(tile) {
  const face = shape("svg", { viewBox: "0 0 100 200", "aria-hidden": "true" });
  face.append(
    shape("path", { d: "M12 100h76" }),
    shape("circle", { class: "pin", cx: 50, cy: 100, r: 4 }),
  );
  halves(tile).forEach((value, half) => {
    for (const cell of Array.from(PIPS[value] ?? "", Number)) {
      const cx = 25 + 25 * (cell % 3);
      const cy = 25 + 25 * Math.floor(cell / 3) + 100 * half;
      face.append(shape("circle", { class: `pip pip-${value}`, cx, cy, r: 9.5 }));
    }
  });
  return make("span", { class: "tile" }, face);
}

/** @type {() => HTMLElement} */
export const faceDown = () => make("span", { class: "tile back" });
