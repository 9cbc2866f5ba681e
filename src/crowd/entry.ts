/** How an enemy starts on a way. */

import { describe, outOfRange } from "../core/arguments.js";
import type { Cell } from "../core/cells.js";
import type { Point } from "../core/grid/types.js";
import type { Way } from "./ways.js";

export function nameOf({ course, leg }: Way): string {
  return `leg ${leg} of route ${describe(course.name)}`;
}

/** Where the first step from a cell ends. A flyer is always on a flight, since no edit can change where that leads. */
export function firstStop(way: Way, cell: Cell): Cell {
  if (way.admits(cell)) return way.flying ? way.cellOf(way.ahead(way.pointOf(cell))) : cell;
  const rule = `cell must have a way to ${way.next ? "the checkpoint" : "an exit"} on ${nameOf(way)}`;
  throw new RangeError(`${rule}, unless the enemy flies; got ${cell}, which has none`);
}

/** In cells. */
export function lengthOfWayIn(way: Way, cell: Cell, { x, y }: Point): number {
  const { points } = way;
  const dx = (points.x(way.pointOf(cell)) - x) / points.cellSize;
  const dy = (points.y(way.pointOf(cell)) - y) / points.cellSize;
  const length = Math.sqrt(dx * dx + dy * dy);
  if (length === Infinity) throw outOfRange("from", "a finite distance away", Math.abs(dx) > Math.abs(dy) ? x : y);
  return length;
}
