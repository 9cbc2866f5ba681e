/** `findPath` with `closest`: where to go when no goal can be reached. */

import { type CellSet, cellSetOf, contains } from "../core/cell-set.js";
import { ascending, type Cell, NO_CELL } from "../core/cells.js";
import { geometryOf } from "../core/grid/base.js";
import { openGroundCost } from "../core/grid/steps.js";
import type { Grid } from "../core/grid/types.js";
import type { MoverKernel } from "../kernel/layers.js";
import { costOfPath } from "../kernel/steps.js";

/** A walk that is asked for. `from` and the goals are free, and the targets, which are what the game named, ascend. */
interface Trip {
  readonly grid: Grid;
  readonly mover: MoverKernel;
  readonly from: Cell;
  readonly targets: readonly Cell[];
  readonly goals: readonly Cell[];
  readonly maxCost: number;
}

/** The one of `cells` whose centre is nearest to `from`; NO_CELL if there are none. */
function nearestOf(grid: Grid, cells: readonly Cell[], from: Cell): Cell {
  const geometry = geometryOf(grid);
  const isNearer = (cell: Cell, other: Cell): boolean =>
    geometry.squaredDistance(from, cell) < geometry.squaredDistance(from, other);
  return cells.reduce((nearest, cell) => (isNearer(cell, nearest) ? cell : nearest), cells[0] ?? NO_CELL);
}

/** The targets that are not surrounded by others. A neighbour of any other is nearer to each cell that is no target. */
function outermostOf({ width }: Grid, targets: readonly Cell[]): Cell[] {
  const all = cellSetOf(targets);
  const hasThree = (middle: Cell): boolean =>
    contains(all, middle - 1) && contains(all, middle) && contains(all, middle + 1);
  return targets.filter((target) => !(hasThree(target - width) && hasThree(target) && hasThree(target + width)));
}

/**
 * The members of a region that are nearest to any target. The region holds `from` and no target. It looks row by row, in a
 * shrinking circle.
 */
function nearestIn({ first, bits }: CellSet, { grid, from, targets }: Trip): Cell[] {
  const geometry = geometryOf(grid);
  const slackX = Math.abs(geometry.shiftX) + 0.01;
  const slackY = Math.abs(geometry.shiftY) + 0.01;
  const top = geometry.rowOf(first);
  const bottom = Math.min(geometry.rowOf(first + 8 * bits.length), grid.height - 1);
  let nearest: Cell[] = [];
  let least = geometry.squaredDistance(from, nearestOf(grid, targets, from));
  for (const target of outermostOf(grid, targets)) {
    const { x, y } = grid.coords(target);
    const middle = Math.min(Math.max(y, top), bottom);
    for (let turn = 0; turn <= 2 * (bottom - top); turn++) {
      const row = middle + (turn & 1 ? (turn + 1) >> 1 : -(turn >> 1));
      if (row < top || row > bottom) continue;
      const rise = Math.max(Math.abs(row - y) * geometry.pitchY - slackY, 0);
      if (rise * rise > least) break;
      const across = Math.floor((Math.sqrt(least - rise * rise) + slackX) / geometry.pitchX);
      const start = row * grid.width - first;
      const end = Math.min(start + Math.min(x + across + 1, grid.width), 8 * bits.length);
      for (let bit = Math.max(start + Math.max(x - across, 0), 0); bit < end; bit++) {
        if (bits[bit >> 3] === 0) bit |= 7;
        else if ((bits[bit >> 3] >> (bit & 7)) & 1) {
          const distance = geometry.squaredDistance(first + bit, target);
          if (distance < least) [nearest, least] = [[], distance];
          if (distance === least) nearest.push(first + bit);
        }
      }
    }
  }
  return ascending(nearest);
}

/** The path to the cheapest of some cells that can be reached, and of equals the lowest. */
function pathToLowest({ grid, mover, from }: Trip, cells: readonly Cell[]): Cell[] {
  let path = mover.findPath(from, cells, Infinity);
  const cost = costOfPath(grid, mover, path);
  // Most ties lose on the estimate alone, with no search.
  const rivals = cells.filter((cell) => !mover.links.isBounded || openGroundCost(grid, from, cell) <= cost);
  for (;;) {
    const lower = rivals.filter((cell) => cell < path[path.length - 1]);
    const better = lower.length > 0 ? mover.findPath(from, lower, cost) : [];
    if (better.length === 0) return path;
    path = better;
  }
}

/** The cells that can be reached, as far as any may be the answer; or undefined if a goal is among them. */
function regionWithoutGoals({ grid, mover, from, targets, goals }: Trip): CellSet | undefined {
  const target = nearestOf(grid, targets, from);
  // The answer is no farther from a target than `from` is, and rows are more than half a cell apart.
  const span = grid.width * Math.ceil(2 * Math.sqrt(geometryOf(grid).squaredDistance(from, target)) + 1);
  const first = Math.max(Math.min(targets[0] - span, goals[0] ?? Infinity), 0);
  const end = Math.min(Math.max(targets[targets.length - 1] + span, (goals.at(-1) ?? 0) + 1), grid.size);
  const region = mover.regionWithout(from, nearestOf(grid, goals, from), first, end);
  return region && !goals.some((goal) => contains(region, goal)) ? region : undefined;
}

/** What `search` finds; or else the path to the cell nearest to a target that can be reached: by centres, then cost, then the lowest. */
export function pathToClosest(trip: Trip, search: () => Cell[]): Cell[] {
  const { mover, from, maxCost } = trip;
  if (maxCost === Infinity) {
    // A flood is far quicker than a search that fails.
    const region = regionWithoutGoals(trip);
    return region ? pathToLowest(trip, nearestIn(region, trip)) : search();
  }
  const path = search();
  return path.length > 0 ? path : pathToLowest(trip, nearestIn(cellSetOf(mover.reachable(from, maxCost).cells), trip));
}
