/**
 * Open ground has a great many equally short routes, and plain A* visits them all. Overestimating by this much makes
 * it follow one, and is far too little to make it prefer a longer route.
 */
const TIE_BREAK = 1 + 1e-9;

/** The estimate for every A* that takes one: the length of the shortest route across `dx` and `dy`, both 0 or more. */
export function octile(dx: number, dy: number): number {
  return TIE_BREAK * (dx > dy ? dx + (Math.SQRT2 - 1) * dy : dy + (Math.SQRT2 - 1) * dx);
}
