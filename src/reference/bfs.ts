import { type Cell, NO_CELL } from "../core/cells.js";
import type { MoveRules } from "./move-rules.js";

/** A 1 for each cell that is connected to an open goal, by a breadth-first search. */
export function flood(rules: MoveRules, goals: readonly Cell[]): Uint8Array {
  const { blocked, sides } = rules;
  const reached = new Uint8Array(blocked.length);
  const queue = new Int32Array(blocked.length);
  let tail = 0;
  const visit = (cell: Cell): void => {
    if (cell === NO_CELL || reached[cell]) return;
    reached[cell] = 1;
    queue[tail++] = cell;
  };
  for (const goal of goals) if (blocked[goal] === 0) visit(goal);
  for (let head = 0; head < tail; head++) {
    // A diagonal step needs both cells beside it, so it reaches nothing that two straight ones do not.
    const around = rules.lookAround(queue[head], sides);
    for (let side = 0; side < sides; side++) visit(around[side]);
  }
  return reached;
}

export function reachesAll(rules: MoveRules, goals: readonly Cell[], cells: ArrayLike<Cell>): boolean {
  const reached = flood(rules, goals);
  return Array.from(cells).every((cell) => cell === NO_CELL || reached[cell]);
}
