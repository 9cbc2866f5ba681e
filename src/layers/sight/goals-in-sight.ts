/** The goals of exits whose reach needs a clear line. */

import { ascending, type Cell } from "../../core/cells.js";
import { stamp } from "../../core/grid/shapes.js";
import type { Grid } from "../../core/grid/types.js";
import type { MoverKernel } from "../../kernel/layers.js";
import { arrivalShape, type Destination, type Goals, reachesNeighbors } from "../goals.js";
import { addVantages } from "./shadows.js";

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

/** The goals, ascending, that the exits with these indexes give. */
export function goalsInSight(
  grid: Grid,
  mover: MoverKernel,
  { exits, exitCosts, reach }: Destination,
  indexes: Iterable<number> = exits.keys(),
): Goals {
  const bodies = mover.bodySize > 1 && arrivalShape(grid, mover.bodySize, 0);
  const goalsOf = (some: Iterable<number>): Cell[] => {
    const vantages: Cell[] = [];
    for (const index of some) addVantages(grid, mover, exits[index], reach, vantages);
    return bodies ? stamp(grid, vantages, bodies) : ascending(vantages);
  };
  if (!exitCosts) return { goals: goalsOf(indexes) };
  const least = new Map<Cell, number>();
  for (const index of indexes) {
    for (const goal of goalsOf([index])) least.set(goal, Math.min(least.get(goal) ?? Infinity, exitCosts[index]));
  }
  const goals = ascending([...least.keys()]);
  return { goals, goalCosts: Float64Array.from(goals, (goal) => least.get(goal) as number) };
}
