// What the layouts share. Lengths are in half tiles, and y grows downward.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {width: number, height: number}} Box x and y are its centre */
/** @typedef {Box & {tile: string, angle: number}} Piece at angle 0 the low half is on the left */
/** @typedef {Box & {place: string}} Marker where an arm's next tile goes */
/** @typedef {Box & {count: number}} Fold stands for tiles that there is no room for */
/** @typedef {[inner: number, outer: number]} Link */

/**
 * Everything lies around the origin.
 * @typedef {object} Layout
 * @property {number} unit the side of a half tile, in pixels
 * @property {Piece[]} pieces
 * @property {Marker[]} markers
 * @property {Fold[]} [folds]
 * @property {Point[][]} [toes] curves from a double to its arms, as cubic Béziers
 */

/**
 * A tile with its inner half behind it, or crosswise if it is a double.
 * @type {(link: Link, centre: Point, heading: Point) => Piece}
 */
export function piece([inner, outer], centre, heading) {
  const turn = inner === outer ? 90 : inner > outer ? 180 : 0;
  const angle = (Math.round((Math.atan2(heading.y, heading.x) * 180) / Math.PI) + turn + 360) % 360;
  const width = angle % 180 === 0 ? 2 : 1;
  const tile = `${Math.min(inner, outer)}-${Math.max(inner, outer)}`;
  return { ...centre, width, height: 3 - width, tile, angle };
}

/** @type {(boxes: Box[]) => Box} */
export function boundsOf(boxes) {
  const xs = boxes.flatMap((box) => [box.x - box.width / 2, box.x + box.width / 2]);
  const ys = boxes.flatMap((box) => [box.y - box.height / 2, box.y + box.height / 2]);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  return { x: left + width / 2, y: top + height / 2, width, height };
}
