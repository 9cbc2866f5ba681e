import { CELL_BITS, Field, NO_CELL } from "./field";
import { Scratch } from "./memory/scratch";
import { Span, spanAt } from "./memory/span";

export const NO_DIRECTION = 255;

/**
 * The first direction whose step accounts for all of a cell's distance. Sums are exact, so that is the first of
 * the cheapest, and the others need not be looked at.
 */
export function downhill(field: Field, distances: Span<f64>, cell: i32): i32 {
  const here = distances[cell];
  const moves = field.moves[cell] as u32;
  const steps = field.steps(moves);
  for (let pending = moves & field.directionBits; pending !== 0; pending &= pending - 1) {
    const direction = ctz(pending);
    const neighbor = cell + steps.offset(direction);
    const there = distances[neighbor];
    // Going strictly down also ends a walk over costs of 0, written without a rebuild.
    if (there < here && there + field.lengths[direction] * (field.costs[neighbor] as f64) <= here) return direction;
  }
  return NO_DIRECTION;
}

function stepFrom(field: Field, cell: i32, direction: i32): i32 {
  return cell + field.steps(field.moves[cell]).offset(direction);
}

/** An entry of the path: a cell, below the direction that the walk leaves it in. */
export function pathEntry(cell: i32, direction: i32): u32 {
  return cell | (direction << CELL_BITS);
}

/** Writes the walk down `distances` to the path, and returns its length. */
export function walkDown(field: Field, distances: Span<f64>, from: i32): i32 {
  if (distances[from] === Infinity) return 0;
  const path = Scratch.path;
  let length = 0;
  let cell = from;
  while (true) {
    const direction = inline.always(downhill(field, distances, cell));
    assert(length < field.size, "the path overflows");
    path[length++] = pathEntry(cell, direction);
    if (direction === NO_DIRECTION) return length;
    cell = inline.always(stepFrom(field, cell, direction));
  }
}

export function walk(field: Field, from: i32): i32 {
  return walkDown(field, field.distances, from);
}

export function next(field: Field, cell: i32): i32 {
  const direction = downhill(field, field.distances, cell);
  return direction === NO_DIRECTION ? NO_CELL : stepFrom(field, cell, direction);
}

/** Cuts the path down to its ends and its turns, and returns its new length. */
export function mergeRuns(length: i32): i32 {
  const path = Scratch.path;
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

/** Writes each cell's direction downhill to the spare space, a byte a cell. */
export function flow(field: Field): void {
  const directions = spanAt<u8>(changetype<usize>(Scratch.spare));
  const distances = field.distances;
  for (let cell = 0; cell < field.size; cell++) {
    directions[cell] = downhill(field, distances, cell) as u8;
  }
}
