import { type Cell, NO_CELL } from "../core/cells.js";
import type { MoveRules } from "./move-rules.js";

/** Which way a search follows steps: from its sources as a walker would, or back to where walkers could come from. */
export type SearchDirection = "forwards" | "backwards";

/** Visits the cells one step from a free cell. A diagonal reaches nothing that two straight steps do not, so it is left out. */
export function forEachAdjacent(
  rules: MoveRules,
  cell: Cell,
  direction: SearchDirection,
  visit: (cell: Cell) => void,
): void {
  const { sides } = rules;
  const isForwards = direction === "forwards";
  const around = isForwards ? rules.lookAround(cell, sides) : rules.lookBack(cell, sides);
  for (let side = 0; side < sides; side++) if (around[side] !== NO_CELL) visit(around[side]);
  if (isForwards) for (const { to } of rules.portalsFrom(cell)) visit(to);
  else for (const { from } of rules.portalsInto(cell)) visit(from);
}

/** A breadth-first search from the free ones of `sources`: a 1 for each cell that it reaches, and those cells in order. */
export function flood(rules: MoveRules, sources: readonly Cell[], direction: SearchDirection) {
  const { blocked } = rules;
  const reached = new Uint8Array(blocked.length);
  const queue = new Int32Array(blocked.length);
  let tail = 0;
  const visit = (cell: Cell): void => {
    if (reached[cell]) return;
    reached[cell] = 1;
    queue[tail++] = cell;
  };
  for (const source of sources) if (blocked[source] === 0) visit(source);
  for (let head = 0; head < tail; head++) forEachAdjacent(rules, queue[head], direction, visit);
  return { reached, order: queue.subarray(0, tail) };
}

export function reachesAll(rules: MoveRules, goals: readonly Cell[], cells: ArrayLike<Cell>): boolean {
  const { reached } = flood(rules, goals, "backwards");
  return Array.from(cells).every((cell) => cell === NO_CELL || reached[cell]);
}
