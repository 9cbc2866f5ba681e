import { type Cell, NO_CELL } from "../cells.js";
import type { Steps } from "./steps.js";

export const UNREACHED = -2;

/**
 * A breadth-first search from each open goal that no earlier one has reached. For each cell, gives the one that it was
 * reached from: NO_CELL where a search began, or UNREACHED.
 */
export function searchTree(steps: Steps, goals: readonly Cell[]): Int32Array {
  const { blocked, sides } = steps;
  const parents = new Int32Array(blocked.length).fill(UNREACHED);
  const queue = new Int32Array(blocked.length);
  let head = 0;
  let tail = 0;
  const visit = (cell: Cell, parent: Cell): void => {
    if (cell === NO_CELL || parents[cell] !== UNREACHED) return;
    parents[cell] = parent;
    queue[tail++] = cell;
  };
  for (const goal of goals) {
    if (blocked[goal] === 0) visit(goal, NO_CELL);
    for (; head < tail; head++) {
      // A diagonal step needs both cells beside it, so it reaches nothing that two straight ones do not.
      const around = steps.lookAround(queue[head], sides);
      for (let side = 0; side < sides; side++) visit(around[side], queue[head]);
    }
  }
  return parents;
}

export function reachesAll(steps: Steps, goals: readonly Cell[], cells: ArrayLike<Cell>): boolean {
  const parents = searchTree(steps, goals);
  return Array.from(cells).every((cell) => cell === NO_CELL || parents[cell] !== UNREACHED);
}
