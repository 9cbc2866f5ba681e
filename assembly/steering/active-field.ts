/** The field that is being followed. A horde on a route switches it from agent to agent. */

import { UNCROSSABLE } from "./arena/cells";
import { bodyFits, crossingCost } from "./host";

/** The start of what is cached for one field; layout.ts has the rest. bindings/steering-cache.ts writes the first two. */
@unmanaged
export class FieldCache {
  /** The field's address in its arena. */
  field: usize;
  /** Whether the field passes towers. */
  breaches: bool;
  /** The length of the list of cached cells. */
  cellCount: i32;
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
