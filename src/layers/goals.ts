import { integerIn } from "../core/arguments.js";
import type { Cell } from "../core/cells.js";
import { bodiesOver, discShape, stamp } from "../core/grid/shapes.js";
import type { Grid } from "../core/grid/types.js";

const MAX_REACH = 64;

export function readReach(name: string, value: unknown): number {
  return integerIn(name, value, 0, MAX_REACH);
}

/** Makes the function from exits to the cells where an enemy has arrived at one, if its body fits there. */
export function goalFinder(grid: Grid, bodySize: number, reach: number): (exits: readonly Cell[]) => readonly Cell[] {
  if (bodySize === 1 && reach === 0) return (exits) => exits;
  const shape = bodiesOver(grid, bodySize, discShape(grid, reach));
  return (exits) => stamp(grid, exits, shape);
}
