/** Walks down a field: the step from a cell, and the paths and flow that follow from it. */

import { NO_DIRECTION, THROUGH_PORTAL } from "../../src/constants/encodings";
import { CELL_BITS, NO_CELL } from "../layers/cells";
import { Field } from "../layers/field";
import { endsWalk } from "../layers/goals";
import { Mover } from "../layers/mover";
import { portalsFrom } from "../layers/portals";
import { Span } from "../memory/span";

/** Whether a step of this cost leads from one distance to another and accounts for all of the difference. */
function isDownhill(here: f64, there: f64, stepCost: f64): bool {
  // Going strictly down also ends a walk over costs of 0, written without a rebuild.
  return there < here && there + stepCost <= here;
}

/** Where the first portal that is downhill from a cell leads, or NO_CELL. */
function portalDownhill(mover: Mover, distances: Span<f64>, cell: i32): i32 {
  for (let portal = portalsFrom(mover, cell); portal.here === cell; portal = portal.next) {
    if (portal.isOpen(mover) && isDownhill(distances[cell], distances[portal.there], portal.costOut(mover)))
      return portal.there;
  }
  return NO_CELL;
}

/**
 * Of some directions, the first whose step accounts for all of a cell's distance. Sums are exact, so that is the first of
 * the cheapest, and the others need not be looked at.
 */
function downhillAmong(mover: Mover, distances: Span<f64>, cell: i32, directions: u32): i32 {
  const here = distances[cell];
  const moves = mover.moves[cell] as u32;
  const steps = mover.steps(moves);
  for (let pending = moves & directions; pending !== 0; pending &= pending - 1) {
    const direction = ctz(pending);
    const neighbor = cell + steps.offset(direction);
    const there = distances[neighbor];
    // This is `isDownhill` written out, so that the cost is loaded only for a neighbour that is lower.
    if (there < here && there + mover.lengths[direction] * (mover.costs[neighbor] as f64) <= here) return direction;
  }
  return mover.isBounded || portalDownhill(mover, distances, cell) === NO_CELL ? NO_DIRECTION : THROUGH_PORTAL;
}

/** The direction of the walk from a cell, THROUGH_PORTAL or NO_DIRECTION. */
export function downhill(mover: Mover, distances: Span<f64>, cell: i32): i32 {
  const directions = mover.directionBits;
  return inline.always(downhillAmong(mover, distances, cell, directions));
}

/** A cell past the field's `maxCost` has no way out, even if a neighbour has one. */
function downhillWithinLimit(field: Field, cell: i32): i32 {
  const mover = field.mover;
  const distances = field.distances;
  return distances[cell] === Infinity ? NO_DIRECTION : inline.always(downhill(mover, distances, cell));
}

/** The direction of a walk's step. With goal costs, a goal that ends a walk may tie with a step downhill, and wins. */
export function directionFrom(field: Field, cell: i32): i32 {
  return field.hasGoalCosts && endsWalk(field, cell) ? NO_DIRECTION : inline.always(downhillWithinLimit(field, cell));
}

/** Where the step that `downhill` gave leads. */
export function stepFrom(mover: Mover, distances: Span<f64>, cell: i32, direction: i32): i32 {
  if (direction === THROUGH_PORTAL) return portalDownhill(mover, distances, cell);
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
  let onward = mover.directionBits;
  while (true) {
    const direction = inline.always(downhillAmong(mover, distances, cell, onward));
    assert(length < mover.size, "the path overflows");
    path[length++] = pathEntry(cell, direction);
    if (direction === NO_DIRECTION) return length;
    cell = inline.always(stepFrom(mover, distances, cell, direction));
    // No cheapest walk turns back. With fences or portals, nothing counts as behind.
    onward = mover.directionBits & ~mover.stepsOf(0).behind(direction & 7);
  }
}

/**
 * Writes a field's walk to `path`. It stops at the first goal that ends a walk, which with goal costs need not be the
 * lowest.
 */
export function walk(field: Field, from: i32, path: Span<u32>): i32 {
  if (!field.hasGoalCosts || field.distances[from] === Infinity)
    return walkDown(field.mover, field.distances, from, path);
  let length = 0;
  let cell = from;
  while (true) {
    const direction = directionFrom(field, cell);
    path[length++] = pathEntry(cell, direction);
    if (direction === NO_DIRECTION) return length;
    cell = stepFrom(field.mover, field.distances, cell, direction);
  }
}

export function next(field: Field, cell: i32): i32 {
  const mover = field.mover;
  const distances = field.distances;
  const direction = inline.always(directionFrom(field, cell));
  return direction === NO_DIRECTION ? NO_CELL : inline.always(stepFrom(mover, distances, cell, direction));
}

/** Cuts a path down to its ends, its turns and the ends of its portals, and returns its new length. */
export function mergeRuns(path: Span<u32>, length: i32): i32 {
  let kept = 0;
  let heading = u32.MAX_VALUE;
  for (let index = 0; index < length; index++) {
    const entry = path[index];
    path[kept] = entry;
    const direction = entry >> CELL_BITS;
    kept += i32(direction !== heading) | i32(direction === THROUGH_PORTAL);
    heading = direction;
  }
  return kept;
}

/** Writes `directionFrom` for each cell. Goal costs get a pass of their own, so that other fields do not pay for the test. */
export function flow(field: Field, directions: Span<u8>): void {
  for (let cell = 0, size = field.mover.size; cell < size; cell++) {
    directions[cell] = inline.always(downhillWithinLimit(field, cell)) as u8;
  }
  for (let cell = 0; field.hasGoalCosts && cell < field.mover.size; cell++) {
    if (endsWalk(field, cell)) directions[cell] = NO_DIRECTION as u8;
  }
}

export function movesFrom(mover: Mover, cell: i32): u32 {
  return (mover.moves[cell] as u32) & mover.directionBits;
}
