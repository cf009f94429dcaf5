/**
 * How many letters must be added, dropped or changed to turn one word into the other.
 * @type {(from: string, to: string) => number}
 */
function distance(from, to) {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (const [done, letter] of [...from].entries()) {
    const above = row;
    row = [done + 1];
    for (const [index, other] of [...to].entries()) {
      const changed = (above[index] ?? 0) + (letter === other ? 0 : 1);
      row.push(Math.min(changed, (above[index + 1] ?? 0) + 1, (row[index] ?? 0) + 1));
    }
  }
  return row.at(-1) ?? 0;
}

/**
 * The known word that was probably meant, if one is near enough.
 * @type {(typed: string, known: string[]) => string | undefined}
 */
export function closest(typed, known) {
  const word = typed.toLowerCase();
  const [nearest] = known.toSorted((a, b) => distance(word, a) - distance(word, b));
  return nearest && distance(word, nearest) <= Math.max(1, nearest.length / 2.5)
    ? nearest
    : undefined;
}
