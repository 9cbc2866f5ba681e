/** The goals of a field whose reach needs a clear line, which edits near its exits can give and take away. */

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

/** The cells that are a goal in only one of two ascending lists, or at different costs. */
export function changedGoals(before: Goals, after: Goals): Cell[] {
  const changed: Cell[] = [];
  for (let a = 0, b = 0; a < before.goals.length || b < after.goals.length; ) {
    const old = before.goals[a] ?? Infinity;
    const now = after.goals[b] ?? Infinity;
    if (old !== now || (before.goalCosts?.[a] ?? 0) !== (after.goalCosts?.[b] ?? 0)) changed.push(Math.min(old, now));
    if (old <= now) a++;
    if (now <= old) b++;
  }
  return changed;
}

/** `goals`, with its cells from `first` up to `end` taken from `other` instead. */
function spliced(goals: Goals, other: Goals, first: Cell, end: Cell): Goals {
  const countBelow = (cells: readonly Cell[], limit: Cell): number => {
    const index = cells.findIndex((cell) => cell >= limit);
    return index < 0 ? cells.length : index;
  };
  const [from, to] = [first, end].map((limit) => countBelow(goals.goals, limit));
  const [otherFrom, otherTo] = [first, end].map((limit) => countBelow(other.goals, limit));
  const join = (own: readonly number[], others: readonly number[]): number[] =>
    own.slice(0, from).concat(others.slice(otherFrom, otherTo), own.slice(to));
  const goalCosts = goals.goalCosts && Float64Array.from(join([...goals.goalCosts], [...(other.goalCosts ?? [])]));
  return { goals: join(goals.goals, other.goals), goalCosts };
}

/**
 * What `goals` have become after an edit to some cells, which is the same object if no exit is in reach of those. It casts
 * shadows only from the exits in the rows nearby.
 */
export function goalsAfterEdit(
  grid: Grid,
  mover: MoverKernel,
  destination: Destination,
  goals: Goals,
  edited: ArrayLike<Cell>,
): Goals {
  const { width } = grid;
  const { exits, reach } = destination;
  // No cell in reach of another is more columns or rows from it than this.
  const span = Math.ceil(grid.kind === "hex" ? 1.16 * reach + 0.5 : reach);
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let index = 0; index < edited.length; index++) {
    const row = (edited[index] / width) | 0;
    const column = edited[index] - row * width;
    left = Math.min(left, column - span);
    right = Math.max(right, column + span);
    top = Math.min(top, row - span);
    bottom = Math.max(bottom, row + span);
  }
  const isInRows = (cell: Cell, margin: number): boolean =>
    cell >= (top - margin) * width && cell < (bottom + 1 + margin) * width;
  if (!exits.some((exit) => isInRows(exit, 0) && exit % width >= left && exit % width <= right)) return goals;
  // A line that has changed starts in the box. Its goals lie within a body of that, and other exits may give them too.
  const margin = mover.bodySize;
  const nearby = [...exits.keys()].filter((index) => isInRows(exits[index], 2 * margin + span));
  return spliced(
    goals,
    goalsInSight(grid, mover, destination, nearby),
    (top - margin) * width,
    (bottom + 1 + margin) * width,
  );
}
