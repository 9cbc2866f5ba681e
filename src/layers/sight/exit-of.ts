import { type Cell, NO_CELL } from "../../core/cells.js";
import { geometryOf } from "../../core/grid/base.js";
import type { Grid } from "../../core/grid/types.js";
import type { MoverKernel } from "../../kernel/layers.js";
import type { Destination } from "../goals.js";
import { needsSight } from "./goals-in-sight.js";
import { hasClearLine } from "./shadows.js";

/** The exit that a body on a goal has arrived at: of those in its reach the cheapest, then the nearest, then the lowest. */
export function exitAt(grid: Grid, mover: MoverKernel, destination: Destination, goal: Cell): Cell {
  const { exits, exitCosts, reach } = destination;
  const geometry = geometryOf(grid);
  const body = grid.body(goal, mover.bodySize) ?? [];
  const mayBeHidden = needsSight(grid, mover, destination);
  const farthest = (reach + 2 * mover.bodySize) ** 2;
  let best = { exit: NO_CELL, cost: Infinity, distance: Infinity };
  exits.forEach((exit, index) => {
    const cost = exitCosts?.[index] ?? 0;
    if (cost > best.cost || geometry.squaredDistance(goal, exit) > farthest) return;
    for (const cell of body) {
      const distance = Math.sqrt(geometry.squaredDistance(cell, exit));
      const isBetter = cost < best.cost || distance < best.distance || (distance === best.distance && exit < best.exit);
      if (distance <= reach && isBetter && (!mayBeHidden || hasClearLine(grid, mover, cell, exit)))
        best = { exit, cost, distance };
    }
  });
  return best.exit;
}
