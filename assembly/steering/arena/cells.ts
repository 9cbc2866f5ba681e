/** What the steering module reads of a field. This folder is compiled into the main module, whose memory has the field. */

import { NO_CELL } from "../../layers/cells";
import { Field } from "../../layers/field";
import { Mover } from "../../layers/mover";

/** Dearer than any cell. */
export const UNCROSSABLE = 256;

export function distanceAt(field: Field, cell: i32): f64 {
  return field.distances[cell];
}

export function costAt(field: Field, cell: i32): i32 {
  return field.mover.costs[cell];
}

export function bodyFits(field: Field, cell: i32): bool {
  return cell !== NO_CELL && field.mover.blocked[cell] === 0;
}

/** The cost of a cell for a straight line that cuts across it: UNCROSSABLE on a wall, a tower or off the grid. */
export function crossingCost(field: Field, cell: i32): i32 {
  const mover = field.mover;
  return inline.always(bodyFits(field, cell)) ? inline.always(freeCrossingCost(mover, cell)) : UNCROSSABLE;
}

/** `crossingCost` of a cell on which the body is known to fit. */
export function freeCrossingCost(mover: Mover, cell: i32): i32 {
  return mover.breaching && mover.towers[cell] !== 0 ? UNCROSSABLE : mover.costs[cell];
}
