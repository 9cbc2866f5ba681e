/**
 * The least cost among the sources whose shapes cover each cell. Sources claim cells cheapest first, and each skips the runs that
 * are claimed already, as in a disjoint-set forest. So the time goes by the lines of the shape, and not by its area.
 */

import type { Cell } from "../core/cells.js";
import { forEachRun, type Runs } from "../core/grid/shapes.js";
import type { Grid } from "../core/grid/types.js";

/**
 * Picks the cells that a source may claim, and may give claimed ones too. `unclaimed` may stop short at `MOST_LISTED`, and
 * `claims` is 0 for just the cells that are unclaimed.
 */
export type Narrow = (source: Cell, unclaimed: readonly Cell[], claims: Int32Array) => readonly Cell[];

export const MOST_LISTED = 16;

/** Returns the cells covered, ascending, and the cost of each. */
export function leastCosts(
  grid: Grid,
  sources: readonly Cell[],
  costs: Float64Array,
  shape: Runs,
  narrow?: Narrow,
): { goals: Cell[]; goalCosts: Float64Array } {
  /** For a claimed cell, how many cells from it along its line are known to be claimed. */
  const skips = new Int32Array(grid.size);
  const least = new Float64Array(grid.size);
  const claimed: Cell[] = [];
  const unclaimed: Cell[] = [];
  const most = narrow ? MOST_LISTED : Infinity;
  const listUnclaimed = (_: number, first: Cell, count: number, stride: number): void => {
    for (let place = 0; place < count && unclaimed.length < most; ) {
      const cell = first + place * stride;
      if (skips[cell] === 0) {
        unclaimed.push(cell);
        place++;
      } else {
        if (place + skips[cell] < count) skips[cell] += skips[cell + skips[cell] * stride];
        place += skips[cell];
      }
    }
  };
  for (const index of [...sources.keys()].sort((a, b) => costs[a] - costs[b])) {
    unclaimed.length = 0;
    forEachRun(grid, [sources[index]], shape, listUnclaimed);
    for (const cell of narrow ? narrow(sources[index], unclaimed, skips) : unclaimed) {
      if (skips[cell] !== 0) continue;
      skips[cell] = 1;
      least[cell] = costs[index];
      claimed.push(cell);
    }
  }
  const goals = Array.from(new Int32Array(claimed).sort());
  return { goals, goalCosts: new Float64Array(goals).map((goal) => least[goal]) };
}
