import type { CellSet } from "../core/cell-set.js";
import type { Cell } from "../core/cells.js";
import type { Geometry } from "../core/geometry.js";
import { geometryOf } from "../core/grid/base.js";
import { openGroundCost } from "../core/grid/steps.js";
import type { Grid } from "../core/grid/types.js";
import type { MoverKernel } from "../kernel/layers.js";
import { costOfPath } from "../kernel/steps.js";

/** The members of `region`, which holds `from`, that are nearest to `to`. It looks row by row, in a shrinking circle. */
function nearestIn(grid: Grid, geometry: Geometry, { first, bits }: CellSet, from: Cell, to: Cell): Cell[] {
  const { x, y } = grid.coords(to);
  const slackX = Math.abs(geometry.shiftX) + 0.01;
  const slackY = Math.abs(geometry.shiftY) + 0.01;
  let nearest: Cell[] = [];
  let least = geometry.squaredDistance(from, to);
  for (let turn = 0; turn < 2 * grid.height; turn++) {
    const down = turn & 1 ? (turn + 1) >> 1 : -(turn >> 1);
    const rise = Math.max(Math.abs(down) * geometry.pitchY - slackY, 0);
    if (rise * rise > least) break;
    if (y + down < 0 || y + down >= grid.height) continue;
    const across = Math.floor((Math.sqrt(least - rise * rise) + slackX) / geometry.pitchX);
    const start = (y + down) * grid.width - first;
    const end = Math.min(start + Math.min(x + across + 1, grid.width), 8 * bits.length);
    for (let bit = Math.max(start + Math.max(x - across, 0), 0); bit < end; bit++) {
      if (bits[bit >> 3] === 0) bit |= 7;
      else if ((bits[bit >> 3] >> (bit & 7)) & 1) {
        const distance = geometry.squaredDistance(first + bit, to);
        if (distance < least) [nearest, least] = [[], distance];
        if (distance === least) nearest.push(first + bit);
      }
    }
  }
  return nearest;
}

/** The path to `to`, or else to the nearest cell that can be reached: by centres, then path cost, then the lowest. */
export function pathToClosest(grid: Grid, mover: MoverKernel, from: Cell, to: Cell): Cell[] {
  const geometry = geometryOf(grid);
  // The answer is no farther from `to` than `from` is, and rows are more than half a cell apart.
  const span = grid.width * Math.ceil(2 * Math.sqrt(geometry.squaredDistance(from, to)) + 1);
  const region =
    mover.blocked[from] === 0 && mover.regionWithout(from, to, Math.max(to - span, 0), Math.min(to + span, grid.size));
  if (!region) return mover.findPath(from, to);
  let best = { path: [] as Cell[], cost: Infinity, end: 0 };
  const beats = (cost: number, end: Cell): boolean => cost < best.cost || (cost === best.cost && end < best.end);
  // Most ties lose on the estimate alone, with no search.
  const leastCost = (end: Cell): number => (mover.links.isBounded ? openGroundCost(grid, from, end) : 0);
  for (const end of nearestIn(grid, geometry, region, from, to).sort((a, b) => leastCost(a) - leastCost(b) || a - b)) {
    if (!beats(leastCost(end), end)) continue;
    const path = mover.findPath(from, end);
    const cost = costOfPath(grid, mover, path);
    if (beats(cost, end)) best = { path, cost, end };
  }
  return best.path;
}
