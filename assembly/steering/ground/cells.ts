import { NO_CELL } from "../../layers/cells";
import { Field } from "../../layers/field";
import { Mover } from "../../layers/mover";

/** Dearer than any cell. */
const CLOSED = 256;

export function distanceAt(field: Field, cell: i32): f64 {
  return field.distances[cell];
}

export function costAt(field: Field, cell: i32): i32 {
  return field.mover.costs[cell];
}

export function fits(field: Field, cell: i32): bool {
  return cell !== NO_CELL && field.mover.blocked[cell] === 0;
}

/** The cost of a cell for a straight line that cuts across it: CLOSED on a wall, a tower or off the grid. */
export function crossingCost(field: Field, cell: i32): i32 {
  return fits(field, cell) ? costToCut(field.mover, cell) : CLOSED;
}

export function costToCut(mover: Mover, freeCell: i32): i32 {
  return mover.breaching && mover.towers[freeCell] !== 0 ? CLOSED : mover.costs[freeCell];
}
