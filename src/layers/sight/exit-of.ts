import { type Cell, countBelow, NO_CELL } from "../../core/cells.js";
import { geometryOf } from "../../core/grid/base.js";
import type { Grid } from "../../core/grid/types.js";
import type { MoverKernel } from "../../kernel/layers.js";
import { type Destination, spanOf } from "../goals.js";
import { needsSight } from "./goals-in-sight.js";
import { hasClearLine } from "./shadows.js";

/** A destination's exits in ascending order, so that those in some rows are one stretch, and the cost of each. */
interface SortedExits {
  readonly exits: readonly Cell[];
  readonly costs: readonly number[];
}

const sortedExits = new WeakMap<Destination, SortedExits>();

function sortedExitsOf(destination: Destination): SortedExits {
  let sorted = sortedExits.get(destination);
  if (!sorted) {
    const { exits, exitCosts } = destination;
    const order = [...exits.keys()].sort((a, b) => exits[a] - exits[b]);
    sorted = { exits: order.map((index) => exits[index]), costs: order.map((index) => exitCosts?.[index] ?? 0) };
    sortedExits.set(destination, sorted);
  }
  return sorted;
}

/** The exit that a body on a goal has arrived at: of those in its reach the cheapest, then the nearest, then the lowest. */
export function exitAt(grid: Grid, mover: MoverKernel, destination: Destination, goal: Cell): Cell {
  const { reach } = destination;
  const { exits, costs } = sortedExitsOf(destination);
  const geometry = geometryOf(grid);
  const body = grid.body(goal, mover.bodySize) ?? [];
  const mayBeHidden = needsSight(grid, mover, destination);
  const farthest = (reach + 2 * mover.bodySize) ** 2;
  let best = { exit: NO_CELL, cost: Infinity, distance: Infinity };
  const margin = (spanOf(grid, reach) + mover.bodySize) * grid.width;
  for (let index = countBelow(exits, goal - margin), end = countBelow(exits, goal + margin); index < end; index++) {
    const [exit, cost] = [exits[index], costs[index]];
    if (cost > best.cost || geometry.squaredDistance(goal, exit) > farthest) continue;
    for (const cell of body) {
      const distance = Math.sqrt(geometry.squaredDistance(cell, exit));
      const isBetter = cost < best.cost || distance < best.distance;
      if (distance <= reach && isBetter && (!mayBeHidden || hasClearLine(grid, mover, cell, exit)))
        best = { exit, cost, distance };
    }
  }
  return best.exit;
}
