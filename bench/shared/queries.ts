// Seeded pairs of connected cells to find paths between.

import { type Cell, wasm } from "mazefield";
import { type BenchMap, levelOf } from "./maps.js";
import { seeded, times } from "./random.js";

export type Query = readonly [from: Cell, to: Cell];

const SHORT = { reach: 12, mostCells: 32 };

/** Routes of at most 32 cells, however large the map. */
export function shortQueries(map: BenchMap, count: number): Query[] {
  const { grid, reachable } = map;
  const field = wasm.createField(levelOf(map));
  const random = seeded(1);
  const near = (position: number): number => position - SHORT.reach + random.below(2 * SHORT.reach + 1);
  return times(count, () => {
    for (;;) {
      const from = random.pick(reachable);
      const { x, y } = grid.coords(from);
      const to = grid.cell(near(x), near(y));
      const { length } = field.findPath(from, to);
      if (length > 1 && length <= SHORT.mostCells) return [from, to];
    }
  });
}

/** Each is the farthest apart of eight random pairs, so it crosses most of the map. */
export function longQueries({ grid, reachable }: BenchMap, count: number): Query[] {
  const random = seeded(2);
  const span = (query: Query): number => {
    const [from, to] = query.map((cell) => grid.coords(cell));
    return Math.hypot(to.x - from.x, to.y - from.y);
  };
  const pair = (): Query => [random.pick(reachable), random.pick(reachable)];
  return times(count, () => times(8, pair).sort((a, b) => span(b) - span(a))[0]);
}

/** How many calls fit in a budget of cells if each may visit the whole map: from `least` to `most`. */
export function callsWithin(cells: number, { grid }: BenchMap, most: number, least = 1): number {
  return Math.max(least, Math.min(most, Math.floor(cells / grid.size)));
}
