/** Walks down a field: the step from a cell, and the paths and flow that follow from it. */

import { CELL_BITS, NO_CELL } from "../layers/cells";
import { Field } from "../layers/field";
import { Mover } from "../layers/mover";
import { Span } from "../memory/span";

export const NO_DIRECTION = 255;

/**
 * The first direction whose step accounts for all of a cell's distance. Sums are exact, so that is the first of
 * the cheapest, and the others need not be looked at.
 */
export function downhill(mover: Mover, distances: Span<f64>, cell: i32): i32 {
  const here = distances[cell];
  const moves = mover.moves[cell] as u32;
  const steps = mover.steps(moves);
  for (let pending = moves & mover.directionBits; pending !== 0; pending &= pending - 1) {
    const direction = ctz(pending);
    const neighbor = cell + steps.offset(direction);
    const there = distances[neighbor];
    // Going strictly down also ends a walk over costs of 0, written without a rebuild.
    if (there < here && there + mover.lengths[direction] * (mover.costs[neighbor] as f64) <= here) return direction;
  }
  return NO_DIRECTION;
}

/** As `downhill`, but a cell past the field's `maxCost` has no way out, whatever its neighbours have. */
export function directionFrom(field: Field, cell: i32): i32 {
  return field.distances[cell] === Infinity ? NO_DIRECTION : downhill(field.mover, field.distances, cell);
}

export function stepFrom(mover: Mover, cell: i32, direction: i32): i32 {
  return cell + mover.steps(mover.moves[cell]).offset(direction);
}

/** An entry of a path: a cell, below the direction that the walk leaves it in. */
export function pathEntry(cell: i32, direction: i32): u32 {
  return cell | (direction << CELL_BITS);
}

/** Writes the walk down `distances` to `path`, and returns its length. */
export function walkDown(mover: Mover, distances: Span<f64>, from: i32, path: Span<u32>): i32 {
  if (distances[from] === Infinity) return 0;
  let length = 0;
  let cell = from;
  while (true) {
    const direction = inline.always(downhill(mover, distances, cell));
    assert(length < mover.size, "the path overflows");
    path[length++] = pathEntry(cell, direction);
    if (direction === NO_DIRECTION) return length;
    cell = inline.always(stepFrom(mover, cell, direction));
  }
}

export function walk(field: Field, from: i32, path: Span<u32>): i32 {
  return walkDown(field.mover, field.distances, from, path);
}

export function next(field: Field, cell: i32): i32 {
  const mover = field.mover;
  const direction = inline.always(directionFrom(field, cell));
  return direction === NO_DIRECTION ? NO_CELL : inline.always(stepFrom(mover, cell, direction));
}

/** Cuts a path down to its ends and its turns, and returns its new length. */
export function mergeRuns(path: Span<u32>, length: i32): i32 {
  let kept = 0;
  let heading = u32.MAX_VALUE;
  for (let index = 0; index < length; index++) {
    const entry = path[index];
    path[kept] = entry;
    kept += i32(entry >> CELL_BITS !== heading);
    heading = entry >> CELL_BITS;
  }
  return kept;
}

/** Writes each cell's direction downhill. */
export function flow(field: Field, directions: Span<u8>): void {
  for (let cell = 0, size = field.mover.size; cell < size; cell++) {
    directions[cell] = inline.always(directionFrom(field, cell)) as u8;
  }
}

/** Writes the cells that a step from `cell` may lead to, and returns how many. */
export function stepsFrom(mover: Mover, cell: i32, out: Span<i32>): i32 {
  let count = 0;
  for (let pending = (mover.moves[cell] as u32) & mover.directionBits; pending !== 0; pending &= pending - 1) {
    out[count++] = stepFrom(mover, cell, ctz(pending));
  }
  return count;
}
