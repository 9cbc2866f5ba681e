import { type Cell, NO_CELL } from "../core/cells.js";
import type { MoverKernel } from "./layers.js";

export const DEAREST = 255;

/** The cost of a cell for a straight line that cuts across it: above DEAREST on a wall, a tower or off the grid. */
export function crossingCost(mover: MoverKernel, cell: Cell): number {
  const closed = !bodyFits(mover, cell) || (mover.breaching && mover.towers[cell] !== 0);
  return closed ? DEAREST + 1 : mover.costs[cell];
}

export function bodyFits(mover: MoverKernel, cell: Cell): boolean {
  return cell !== NO_CELL && mover.blocked[cell] === 0;
}
