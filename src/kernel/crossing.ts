/** What a cell is to a straight line, for smoothing and steering. assembly/steering/arena/cells.ts has the same rules. */

import { type Cell, NO_CELL } from "../core/cells.js";
import type { MoverKernel } from "./layers.js";

/** Dearer than any cell. */
const UNCROSSABLE = 256;

/** The cost of a cell for a straight line that cuts across it: UNCROSSABLE on a wall, a tower or off the grid. */
export function crossingCost(mover: MoverKernel, cell: Cell): number {
  return bodyIsClear(mover, cell) ? mover.costs[cell] : UNCROSSABLE;
}

export function bodyFits(mover: MoverKernel, cell: Cell): boolean {
  return cell !== NO_CELL && mover.blocked[cell] === 0;
}

/** Whether an agent of a horde may be on a cell. */
export function isFree(mover: MoverKernel, cell: Cell, stopsAtTowers: boolean): boolean {
  return stopsAtTowers ? bodyIsClear(mover, cell) : bodyFits(mover, cell);
}

/** Whether the body fits, and is on no tower: one that a breaching mover would have to break first. */
export function bodyIsClear(mover: MoverKernel, cell: Cell): boolean {
  return bodyFits(mover, cell) && !(mover.breaching && mover.towers[cell] !== 0);
}
