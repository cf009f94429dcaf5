// Where each tile of the line lies.
//
// The arms grow from a hub: the spinner if there is one, else the opening tile. Each runs in rows,
// and at the table's edge turns two corners into the next row. The tiles shrink only when no shape
// of the arms fits, so that the line mostly stays put as it grows.

/** @import { End, Line } from "../game/api.js" */
/** @import { Box, Layout, Link, Marker, Piece, Point } from "./geometry.js" */
import { boundsOf, piece } from "./geometry.js";
import { ENDS, halves } from "../game/notation.js";

/** @typedef {{pieces: Piece[], markers: Marker[], boxes: Box[]}} Shape */
/** @typedef {{end: End, links: Link[], start: Point}} Arm */

/**
 * @typedef {object} Course
 * @property {number} far how far from the hub the rows may reach
 * @property {number} near how far they may come back; below 0 they cross the middle
 * @property {number} stem how many tiles an up or down arm lays before its first row
 */

/**
 * The corner of the table that each arm winds toward, as in a pinwheel.
 * @type {Record<End, Point>}
 */
const CORNERS = { L: { x: -1, y: -1 }, R: { x: 1, y: 1 }, U: { x: 1, y: -1 }, D: { x: -1, y: 1 } };
const LARGEST_UNIT = 52;
const SHRINK = 0.95;
const OWN_HALF = 2;
const GAP_BETWEEN_ARMS = 0.5;

/** @type {(point: Point, heading: Point, distance: number) => Point} */
const advance = (point, heading, distance) => ({
  x: point.x + heading.x * distance,
  y: point.y + heading.y * distance,
});

/** @type {(arm: Arm, course: Course) => Shape} */
function wind({ end, links, start }, { far, near, stem }) {
  const corner = CORNERS[end];
  const outward = { x: 0, y: corner.y };
  let row = { x: corner.x, y: 0 };
  let heading = start.x === 0 ? outward : row;
  let outwardLeft = stem;
  let tip = start;
  let tipIsDouble = false;

  // Only a plain tile turns a corner. A double goes straight on, a little past the limit.
  const steer = () => {
    const reach = advance(tip, heading, 2).x * corner.x;
    if (heading === outward) {
      if (outwardLeft <= 0) {
        tip = tipIsDouble
          ? advance(advance(tip, outward, -0.5), row, 1)
          : advance(advance(tip, outward, 0.5), row, -0.5);
        heading = row;
      }
    } else if (row.x === corner.x ? reach > far : reach < near) {
      tip = advance(advance(tip, row, -0.5), outward, tipIsDouble ? 1 : 0.5);
      heading = outward;
      row = { x: -row.x, y: 0 };
      outwardLeft = 1;
    }
  };

  const pieces = links.map((link) => {
    const length = link[0] === link[1] ? 1 : 2;
    if (length === 2) {
      steer();
      outwardLeft--;
    }
    const centre = advance(tip, heading, length / 2);
    tip = advance(tip, heading, length);
    tipIsDouble = length === 1;
    return piece(link, centre, heading);
  });
  steer();
  const marker = { ...advance(tip, heading, 0.5), width: 1, height: 1, place: end };
  return { pieces, markers: [marker], boxes: [...pieces, marker] };
}

/** @type {(line: Line, opening: string, open: End[]) => {hub: Piece, arms: Arm[]}} */
function splitAtHub(line, opening, open) {
  /** @type {(links: Link[]) => Link[]} */
  const reversed = (links) => links.map(([a, b]) => /** @type {Link} */ ([b, a])).reverse();
  const across = [...reversed(line.L.map(halves)), halves(opening), ...line.R.map(halves)];
  const centre = line.spinner ?? opening;
  const at = across.findIndex((link) => link.join("-") === centre);
  const hub = piece(halves(centre), { x: 0, y: 0 }, { x: 1, y: 0 });
  const arms = {
    L: { links: reversed(across.slice(0, at)), start: { x: -hub.width / 2, y: 0 } },
    R: { links: across.slice(at + 1), start: { x: hub.width / 2, y: 0 } },
    U: { links: line.U.map(halves), start: { x: 0, y: -1 } },
    D: { links: line.D.map(halves), start: { x: 0, y: 1 } },
  };
  return { hub, arms: open.map((end) => ({ end, ...arms[end] })) };
}

/** @type {(a: Box, b: Box) => boolean} */
const crowd = (a, b) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 + GAP_BETWEEN_ARMS &&
  Math.abs(a.y - b.y) < (a.height + b.height) / 2 + GAP_BETWEEN_ARMS;

/**
 * The first choice of a course for each arm that fits the room and keeps the arms apart.
 * @type {(hub: Piece, arms: Arm[], columns: number, rows: number, laid?: Shape[]) => Shape[] | null}
 */
function arrange(hub, [arm, ...rest], columns, rows, laid = []) {
  const taken = laid.flatMap((shape) => shape.boxes);
  const bounds = boundsOf([hub, ...taken]);
  if (bounds.width > columns || bounds.height > rows) {
    return null;
  }
  if (!arm) {
    return laid;
  }
  const far = Math.max(columns / 2 - 0.5, 4.5);
  for (const stem of arm.start.x === 0 ? [3, 2, 1] : [1]) {
    for (const near of [-far, OWN_HALF]) {
      const shape = wind(arm, { far, near, stem });
      const clear = !shape.boxes.some((box) => taken.some((other) => crowd(box, other)));
      const whole = clear && arrange(hub, rest, columns, rows, [...laid, shape]);
      if (whole) {
        return whole;
      }
    }
  }
  return null;
}

/**
 * Lays a line out around the centre of an area.
 * @param {{line?: Line, ends: Partial<Record<End, number>>}} view
 * @param {number} width in pixels
 * @param {number} height in pixels
 * @returns {Layout}
 */
export function layOut({ line, ends }, width, height) {
  const largest = Math.min(LARGEST_UNIT, width / 11);
  if (line?.opening) {
    const open = ENDS.filter((end) => end in ends);
    const { hub, arms } = splitAtHub(line, line.opening, open);
    for (let unit = largest; unit >= 1; unit *= SHRINK) {
      const shapes = arrange(hub, arms, width / unit, height / unit);
      if (shapes) {
        const middle = boundsOf([hub, ...shapes.flatMap((shape) => shape.boxes)]);
        /** @type {<T extends Point>(box: T) => T} */
        const centred = (box) => ({ ...box, ...advance(box, middle, -1) });
        const pieces = [hub, ...shapes.flatMap((shape) => shape.pieces)].map(centred);
        return { unit, pieces, markers: shapes.flatMap((shape) => shape.markers).map(centred) };
      }
    }
  }
  return { unit: largest, pieces: [], markers: [] };
}
