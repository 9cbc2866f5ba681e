import { badNumber } from "../core/arguments.js";
import type { Cell } from "../core/cells.js";
import { bodiesOver, stamp } from "../core/grid/shapes.js";
import type { Grid } from "../core/grid/types.js";

const MAX_REACH = 64;

/** A field's exits, and what counts as arriving at one. */
export interface Destination {
  /** Each exit is listed once. */
  readonly exits: readonly Cell[];
  /** What it costs to finish at each of `exits`. Undefined if all are 0. */
  readonly exitCosts?: Float64Array | undefined;
  readonly reach: number;
  readonly reachThroughWalls: boolean;
}

/** The cells on which a walk may end, whether or not the body fits there. */
export interface Goals {
  readonly goals: readonly Cell[];
  /** What it costs to finish at each of `goals`. Undefined if all are 0. */
  readonly goalCosts?: Float64Array | undefined;
}

export function readReach(name: string, value: unknown): number {
  if (typeof value === "number" && value >= 0 && value <= MAX_REACH) return value + 0;
  throw badNumber(name, `a number from 0 to ${MAX_REACH}`, value);
}

/** Whether an exit can be reached from another cell, and so may be a wall. No two centres are less than 1 apart. */
export function reachesNeighbors(reach: number): boolean {
  return reach >= 1;
}

/** No cell that is in reach of another is more columns or rows from it than this. */
export function spanOf(grid: Grid, reach: number): number {
  return Math.ceil(grid.kind === "hex" ? 1.16 * reach + 0.5 : reach);
}

/** Makes the function from exits to the cells that are within reach of one, whatever lies between. sight/ narrows those down. */
export function goalFinder(grid: Grid, bodySize: number, reach: number): (exits: readonly Cell[]) => readonly Cell[] {
  if (bodySize === 1 && reach === 0) return (exits) => exits;
  const shape = bodiesOver(grid, bodySize, reach);
  return (exits) => stamp(grid, exits, shape);
}

/** The cells that are a goal in only one of two ascending lists, or at different costs. */
export function changedGoals(before: Goals, after: Goals): Cell[] {
  const changed: Cell[] = [];
  for (let a = 0, b = 0; a < before.goals.length || b < after.goals.length; ) {
    const old = a < before.goals.length ? before.goals[a] : Infinity;
    const now = b < after.goals.length ? after.goals[b] : Infinity;
    if (old !== now || (before.goalCosts?.[a] ?? 0) !== (after.goalCosts?.[b] ?? 0)) changed.push(Math.min(old, now));
    if (old <= now) a++;
    if (now <= old) b++;
  }
  return changed;
}
