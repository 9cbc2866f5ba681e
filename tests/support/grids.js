import { hexGrid, squareGrid } from "mazefield";

/** Every kind of grid, by name: `(width, height, options) => grid`. */
export const GRID_KINDS = {
  "8-way": (width, height, options) => squareGrid(width, height, options),
  "4-way": (width, height, options) => squareGrid(width, height, { ...options, diagonals: false }),
  ...Object.fromEntries(
    ["odd-r", "even-r", "odd-q", "even-q"].map((layout) => [
      layout,
      (width, height, { diagonalCost: _, ...options } = {}) => hexGrid(width, height, { ...options, layout }),
    ]),
  ),
};

/** Half are 8-way squares, with the diagonal costs that make ties among them. */
export function randomGrid(random, width, height) {
  if (random.chance(0.5)) return random.pick(Object.values(GRID_KINDS))(width, height);
  return squareGrid(width, height, { diagonalCost: random.pick([1, 1.41, 1.41, 1.5, 2, 1 + random.fraction()]) });
}
