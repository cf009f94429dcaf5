// Where each tile of Chicken Foot lies. The tree grows from the engine to both sides, and every
// open end has a row of its own, so nothing can collide. Where the tiles would get too small to
// read, the older ones of each run are folded away; the doubles and the ends always show.

/** @import { Arm, Board } from "../game/api.js" */
/** @import { Layout, Link, Point } from "./geometry.js" */
import { boundsOf, piece } from "./geometry.js";
import { halves, placeOf } from "../game/notation.js";

/**
 * Plain tiles up to an open end, or up to a double and the branches that grow from it.
 * @typedef {{run: Link[], place: string, double?: Link, branches: Branch[], rows: number}} Branch
 */

/** @typedef {Required<Omit<Layout, "unit">>} Drawing */

const ROW = 1.25;
const TOE = 0.8;
const LARGEST_UNIT = 46;
const READABLE_UNIT = 18;
const UNFOLDED_UNIT = 26;
const MARGIN = 0.3;

/** @type {(branches: Branch[]) => number} */
const rowsOf = (branches) => branches.reduce((sum, branch) => sum + branch.rows, 0);

/** @type {(arms: Arm[], arm: Arm, from?: number) => Branch} */
function branchOf(arms, arm, from = 0) {
  const links = arm.tiles.slice(from).map(halves);
  const at = links.findIndex(([inner, outer]) => inner === outer);
  const double = links[at];
  const place = placeOf(arm);
  if (!double) {
    return { run: links, place, branches: [], rows: 1 };
  }
  const branches = arms
    .filter(({ root }) => root === double.join("-"))
    .map((toe) => branchOf(arms, toe))
    .toSpliced(1, 0, branchOf(arms, arm, from + at + 1));
  return { run: links.slice(0, at), place, double, branches, rows: rowsOf(branches) };
}

/**
 * How many rows lie between a branch's first row and its own, which is that of its middle toe.
 * @type {(branch: Branch) => number}
 */
const rowOf = ({ branches: [first, middle] }) => (first && middle ? first.rows + rowOf(middle) : 0);

/**
 * Shares the engine's arms out between its sides: by turns, unless another way saves a few rows.
 * @type {(trunks: Branch[]) => Branch[][]}
 */
function balance(trunks) {
  /** @type {(mask: number) => Branch[][]} */
  const split = (mask) =>
    [0, 1].map((side) => trunks.filter((_, at) => ((mask >> at) & 1) === side));
  /** @type {(sides: Branch[][]) => number} */
  const height = (sides) => Math.max(...sides.map(rowsOf));
  const byTurns = split(0b101010);
  const best = Array.from({ length: 2 ** (trunks.length - 1) }, (_, mask) =>
    split(2 * mask),
  ).reduce((a, b) => (height(b) < height(a) ? b : a));
  return height(best) + 1 < height(byTurns) ? best : byTurns;
}

/**
 * @param {string} engine
 * @param {Branch[][]} sides the branches that grow forward, and those that grow backward
 * @param {number} keep how many tiles show before an open end; one fewer show before a double
 * @param {boolean} upright whether forward is down, and not to the right
 * @returns {Drawing}
 */
function draw(engine, sides, keep, upright) {
  /** @type {Drawing} */
  const drawing = { pieces: [], markers: [], folds: [], toes: [] };
  /** @type {(along: number, across: number) => Point} */
  const at = (along, across) => (upright ? { x: across, y: along } : { x: along, y: across });

  /** @type {(branches: Branch[], way: number, start: number, across: number, top: number) => void} */
  function fork(branches, way, start, across, top) {
    let row = top;
    for (const branch of branches) {
      const own = (row + rowOf(branch)) * ROW;
      const [half, end] = [start + (way * TOE) / 2, start + way * TOE];
      drawing.toes.push([at(start, across), at(half, across), at(half, own), at(end, own)]);
      grow(branch, way, end, own, row);
      row += branch.rows;
    }
  }

  /** @type {(branch: Branch, way: number, start: number, across: number, top: number) => void} */
  function grow({ run, place, double, branches }, way, start, across, top) {
    let tip = start;
    /** @type {(length: number) => Point} */
    const take = (length) => {
      tip += way * length;
      return at(tip - (way * length) / 2, across);
    };
    const count = Math.max(run.length - (double ? keep - 1 : keep), 0);
    if (count > 0) {
      drawing.folds.push({ ...take(1), width: 1, height: 1, count });
    }
    drawing.pieces.push(...run.slice(count).map((link) => piece(link, take(2), at(way, 0))));
    if (double) {
      drawing.pieces.push(piece(double, take(1), at(way, 0)));
      fork(branches, way, tip, across, top);
    } else {
      drawing.markers.push({ ...take(1), width: 1, height: 1, place });
    }
  }

  drawing.pieces.push(piece(halves(engine), at(0, 0), at(1, 0)));
  sides.forEach((branches, side) => {
    const way = side === 0 ? 1 : -1;
    fork(branches, way, way / 2, 0, (1 - rowsOf(branches)) / 2);
  });
  return drawing;
}

/** @type {(drawing: Drawing, width: number, height: number) => Required<Layout>} */
function fit({ pieces, markers, folds, toes }, width, height) {
  const bounds = boundsOf([...pieces, ...markers]);
  /** @type {<T extends Point>(point: T) => T} */
  const centred = (point) => ({ ...point, x: point.x - bounds.x, y: point.y - bounds.y });
  const room = Math.min(width / (bounds.width + MARGIN), height / (bounds.height + MARGIN));
  return {
    unit: Math.min(room, LARGEST_UNIT, width / 11),
    pieces: pieces.map(centred),
    markers: markers.map(centred),
    folds: folds.map(centred),
    toes: toes.map((curve) => curve.map(centred)),
  };
}

/**
 * @param {Board} board
 * @param {number} width in pixels
 * @param {number} height in pixels
 * @param {boolean} [unfolded] shows every tile at a readable size, even beyond the area
 * @returns {Layout}
 */
export function layOutTree({ center = "", arms }, width, height, unfolded = false) {
  const trunks = arms.filter(({ root }) => root === center).map((arm) => branchOf(arms, arm));
  const sides = balance(trunks);
  /** @type {(keep: number) => Layout} */
  const keeping = (keep) => fit(draw(center, sides, keep, height > width), width, height);
  const whole = keeping(Infinity);
  if (unfolded) {
    return { ...whole, unit: Math.max(whole.unit, UNFOLDED_UNIT) };
  }
  const enough = Math.min(READABLE_UNIT, keeping(1).unit);
  return [whole, ...[5, 4, 3, 2, 1].map(keeping)].find(({ unit }) => unit >= enough) ?? whole;
}
