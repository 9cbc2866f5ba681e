/** The goals of exits whose reach needs a clear line. */

import { ascending, type Cell } from "../../core/cells.js";
import { bodiesOver, discShape, stamp } from "../../core/grid/shapes.js";
import type { Grid } from "../../core/grid/types.js";
import type { MoverKernel } from "../../kernel/layers.js";
import { type Destination, type Goals, reachesNeighbors } from "../goals.js";
import { leastCosts, MOST_LISTED } from "../least-costs.js";
import { hasClearLine, ShadowCaster } from "./shadows.js";

/** Whether a wall or a tower can come between an exit and a cell in its reach. None can between two that share a side. */
export function wallsCanHide(grid: Grid, { reach, reachThroughWalls }: Destination): boolean {
  return !reachThroughWalls && reach >= Math.sqrt(grid.kind === "hex" ? 3 : 2);
}

export function fencesCanHide({ reach, reachThroughWalls }: Destination): boolean {
  return !reachThroughWalls && reachesNeighbors(reach);
}

/** Whether, with the links as they are, a cell in reach of an exit may fail to be a goal. */
export function needsSight(grid: Grid, mover: MoverKernel, destination: Destination): boolean {
  return wallsCanHide(grid, destination) || (mover.links.hasFences && fencesCanHide(destination));
}

/** The goals, ascending, that have a clear line to an exit in reach. */
export function goalsInSight(grid: Grid, mover: MoverKernel, { exits, exitCosts, reach }: Destination): Goals {
  const bodies = mover.bodySize > 1 && bodiesOver(grid, mover.bodySize, 0);
  const caster = new ShadowCaster(grid, mover, reach);
  // Many exits see the same cells over and over, and `leastCosts` passes over those that can add none.
  if (!exitCosts && exits.length * reach * reach < grid.size) {
    const vantages: Cell[] = [];
    for (const exit of exits) caster.addVantages(exit, vantages);
    return { goals: bodies ? stamp(grid, vantages, bodies) : ascending(vantages) };
  }
  const costs = exitCosts ?? new Float64Array(exits.length);
  const vantages = leastCosts(grid, exits, costs, discShape(grid, reach), (exit, unclaimed, claims) =>
    // A few lines take less time than the shadows of a wide disc.
    unclaimed.length < Math.min(MOST_LISTED, reach / 4)
      ? unclaimed.filter((cell) => hasClearLine(grid, mover, cell, exit))
      : caster.addVantages(exit, [], claims),
  );
  const { goals, goalCosts } = bodies ? leastCosts(grid, vantages.goals, vantages.goalCosts, bodies) : vantages;
  return { goals, goalCosts: exitCosts && goalCosts };
}
