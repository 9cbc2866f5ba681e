// Lines between the centres of cells. A cell is every point that is no nearer to another centre than to its own.

const EPSILON = 1e-9;

/** The stretch of the line from `a` to `b`, as fractions of it, that lies in all of some cells; or undefined. */
function stretchIn({ places, product, around }, a, b, cells) {
  const minus = (p, q) => [p[0] - q[0], p[1] - q[1]];
  let [low, high] = [0, 1];
  for (const cell of cells) {
    for (const normal of around) {
      const start = product(minus(places[a], places[cell]), normal) - 0.5;
      const slope = product(minus(places[b], places[a]), normal);
      if (slope > 0) high = Math.min(high, -start / slope);
      else if (slope < 0) low = Math.max(low, -start / slope);
      else if (start > EPSILON) return undefined;
    }
  }
  return low <= high + EPSILON ? [low, high] : undefined;
}

/** Whether the line from `a` to `b` touches no opaque cell but its ends, no two-way fence, and no one-way fence against it. */
export function hasClearLine(geometry, a, b, isOpaque, fences) {
  const { cells, squared, places, product } = geometry;
  if (a === b) return true;
  const isBetween = (cell) => cell !== a && cell !== b && squared(a, cell) <= squared(a, b) + 2;
  if (cells.some((cell) => isOpaque(cell) && isBetween(cell) && stretchIn(geometry, a, b, [cell]))) return false;
  const step = (from, to) => [0, 1].map((axis) => places[to][axis] - places[from][axis]);
  return !fences.some(
    ({ from, to, oneWay }) =>
      (!oneWay || product(step(a, b), step(from, to)) < 0) && stretchIn(geometry, a, b, [from, to]),
  );
}
