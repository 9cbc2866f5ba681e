/** What the steering module reads of a field. This folder is compiled into the main module, whose memory has the field. */

import { NO_DIRECTION, THROUGH_PORTAL, UNCROSSABLE } from "../../../src/constants/encodings";
import { NO_CELL } from "../../layers/cells";
import { Field } from "../../layers/field";
import { Mover } from "../../layers/mover";
import { directionFrom, stepFrom } from "../../solve/walker";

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

/** A bit for each side of a cell that a fence closes to the body: it fits on both cells, but has no step across. */
export function fencedSides(field: Field, cell: i32): i32 {
  if (!bodyFits(field, cell)) return 0;
  const mover = field.mover;
  const moves = mover.moves[cell] as u32;
  const steps = mover.steps(moves);
  let sides = 0;
  for (let pending = ~moves & mover.sideBits; pending !== 0; pending &= pending - 1) {
    const side = ctz(pending) as i32;
    const column = (cell % mover.width) + steps.dx(side);
    const neighbor = cell + steps.offset(side);
    const isOnGrid = (column as u32) < (mover.width as u32) && (neighbor as u32) < (mover.size as u32);
    if (isOnGrid && bodyFits(field, neighbor)) sides |= 1 << side;
  }
  return sides;
}

/** The field's next cell, or NO_CELL where the walk ends or takes a portal. */
export function ordinaryNext(field: Field, cell: i32): i32 {
  const mover = field.mover;
  const distances = field.distances;
  const direction = inline.always(directionFrom(field, cell));
  if (direction === NO_DIRECTION || direction === THROUGH_PORTAL) return NO_CELL;
  return inline.always(stepFrom(mover, distances, cell, direction));
}
