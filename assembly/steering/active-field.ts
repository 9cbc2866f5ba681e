/** The field that is being followed. A horde on a route switches it from agent to agent. */

import { UNCROSSABLE } from "../../src/constants/encodings";
import { bodyFits, crossingCost, fencedSides } from "./host";

/** The start of what is cached for one field; layout.ts has the rest. */
@unmanaged
export class FieldCache {
  /** The field's address in its arena. */
  field: usize;
  /** Whether the field passes towers. */
  breaches: bool;
  // These two describe the field's map, so that a map with no links makes no call to ask about them.
  hasFences: bool;
  hasPortals: bool;
  /** The length of the list of cached cells. */
  cellCount: i32;
  newTraceStopCount: i32;
  /** Whether any TraceStopLinks have been written since the cache was cleared. */
  hasTraceStopLinks: bool;
}

export class Active {
  static cache: FieldCache = changetype<FieldCache>(0);
  static field: usize;
  /** Whether a tower that a breaching field passes is a wall to agents all the same. Nothing cached depends on this. */
  static stopsAtTowers: bool;

  @inline
  static select(cache: FieldCache): void {
    Active.cache = cache;
    Active.field = cache.field;
  }
}

/** Whether the body fits on a cell, and is on no tower. */
export function bodyIsClear(cell: i32): bool {
  return crossingCost(Active.field, cell) !== UNCROSSABLE;
}

/** Whether an agent may be on a cell. */
export function isFree(cell: i32): bool {
  return Active.stopsAtTowers ? bodyIsClear(cell) : bodyFits(Active.field, cell);
}

/** Whether a fence keeps the body from leaving a cell through a side. */
export function isFenced(cell: i32, side: i32): bool {
  return Active.cache.hasFences && ((fencedSides(Active.field, cell) >> side) & 1) !== 0;
}

/** Whether a fence closes any side of a cell. */
export function hasFencedSide(cell: i32): bool {
  return Active.cache.hasFences && fencedSides(Active.field, cell) !== 0;
}
