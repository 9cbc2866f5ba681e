/** How an enemy starts on a leg. */

import { outOfRange } from "../core/arguments.js";
import type { Cell } from "../core/cells.js";
import type { Point } from "../core/grid/types.js";
import type { CrowdLeg } from "./legs.js";

/**
 * Returns the `to` of an enemy that is put on a cell. A walker waits on the centre, since the board may change before it moves. A
 * flyer sets off at once. Throws if a walker has no way out.
 */
export function firstDestination(leg: CrowdLeg, cell: Cell): Cell {
  if (leg.admits(cell)) return leg.flying ? leg.cellOf(leg.flightEnd(leg.pointOf(cell))) : cell;
  const rule = `cell must have a way to ${leg.next ? "the checkpoint" : "an exit"} on ${leg.title}`;
  throw new RangeError(`${rule}, unless the enemy flies; got ${cell}, which has none`);
}

/** Returns the distance from a world position to an enemy's first cell, in cells. */
export function lengthOfWayIn(leg: CrowdLeg, cell: Cell, { x, y }: Point): number {
  const { points } = leg;
  const dx = (points.x(leg.pointOf(cell)) - x) / points.cellSize;
  const dy = (points.y(leg.pointOf(cell)) - y) / points.cellSize;
  const length = Math.sqrt(dx * dx + dy * dy);
  if (length === Infinity) throw outOfRange("from", "a finite distance away", Math.abs(dx) > Math.abs(dy) ? x : y);
  return length;
}
