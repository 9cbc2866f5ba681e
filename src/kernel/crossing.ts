/** The rules for straight lines, in smoothing and steering. assembly/steering/arena/cells.ts is their wasm twin. */

import { UNCROSSABLE } from "../constants/encodings.js";
import { type Cell, NO_CELL } from "../core/cells.js";
import type { Geometry } from "../core/geometry.js";
import type { MoverKernel } from "./layers.js";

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

/** A bit for each side of a cell that a fence closes to the body: it fits on both cells, but has no step across. */
export function fencedSides(geometry: Geometry, mover: MoverKernel, cell: Cell): number {
  if (!mover.links.hasFences || !bodyFits(mover, cell)) return 0;
  const moves = mover.movesFrom(cell);
  let sides = 0;
  for (let side = 0; side < geometry.sides; side++) {
    if (((moves >> side) & 1) === 0 && bodyFits(mover, geometry.neighborOf(cell, side))) sides |= 1 << side;
  }
  return sides;
}

export function isFenced(geometry: Geometry, mover: MoverKernel, cell: Cell, side: number): boolean {
  return ((fencedSides(geometry, mover, cell) >> side) & 1) === 1;
}
