/**
 * The way out from under a tower: the fewest steps, through towers alone, to a free cell that has a way out. A straight
 * line to the nearest such cell could cross a wall, or end in a pocket that the tower has closed.
 *
 *     # # # # # # #        The agent under the towers T goes right, although the pocket p is nearer, and so is the
 *     p T a T T . E        corridor beyond the wall.
 *     # # # # # # #
 *     . . . . . . .
 */

import { type Cell, NO_CELL } from "../core/cells.js";
import { geometryOf } from "../core/grid/base.js";
import type { Grid } from "../core/grid/types.js";
import type { MoverKernel } from "../kernel/layers.js";

/** A search gives up after this many steps, since one is made for each cell that has an agent on it. */
const MOST_STEPS = 12;

/** The cells as they are, or as a change would leave them. */
export interface Surroundings {
  isFree(cell: Cell): boolean;
  /** This is asked only of free cells. */
  hasWayOut(cell: Cell): boolean;
}

/** Whether nothing but towers is under the body on a cell. */
export function isClearOfWalls(grid: Grid, { terrain, bodySize }: MoverKernel, cell: Cell): boolean {
  const isNoWall = (under: Cell): boolean => terrain.blocked[under] === 0 || terrain.towers[under] !== 0;
  return bodySize === 1 ? isNoWall(cell) : (grid.body(cell, bodySize)?.every(isNoWall) ?? false);
}

/**
 * Gives a bit for each side of `start` by which a shortest way out leaves it. It is a breadth-first search, in which each cell
 * of the front has those bits for the ways to it.
 */
export function sidesLeadingOut(grid: Grid, mover: MoverKernel, start: Cell, around: Surroundings): number {
  const geometry = geometryOf(grid);
  const passed = new Set([start]);
  let front = new Map([[start, 0]]);
  for (let steps = 0; steps < MOST_STEPS && front.size > 0; steps++) {
    const next = new Map<Cell, number>();
    let sidesOut = 0;
    for (const [cell, firstSides] of front) {
      const fenced = mover.links.closedSides(cell);
      for (let side = 0; side < geometry.sides; side++) {
        const neighbor = geometry.neighborOf(cell, side);
        if (neighbor === NO_CELL || (fenced >> side) & 1 || passed.has(neighbor)) continue;
        const sides = firstSides || 1 << side;
        if (around.isFree(neighbor)) sidesOut |= around.hasWayOut(neighbor) ? sides : 0;
        else if (isClearOfWalls(grid, mover, neighbor)) next.set(neighbor, sides | (next.get(neighbor) ?? 0));
      }
    }
    if (sidesOut !== 0) return sidesOut;
    for (const cell of next.keys()) passed.add(cell);
    front = next;
  }
  return 0;
}
