/** What a cell is to a straight line, for smoothing and steering. assembly/steering/arena/cells.ts has the same rules. */

import { type Cell, NO_CELL } from "../core/cells.js";
import type { MoverKernel } from "./layers.js";

/** Dearer than any cell. */
const UNCROSSABLE = 256;

/** The cost of a cell for a straight line that cuts across it: UNCROSSABLE on a wall, a tower or off the grid. */
export function crossingCost(mover: MoverKernel, cell: Cell): number {
  const isClosed = !bodyFits(mover, cell) || (mover.breaching && mover.towers[cell] !== 0);
  return isClosed ? UNCROSSABLE : mover.costs[cell];
}

export function bodyFits(mover: MoverKernel, cell: Cell): boolean {
  return cell !== NO_CELL && mover.blocked[cell] === 0;
}
