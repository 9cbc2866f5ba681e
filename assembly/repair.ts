/**
 * Edits that cost what they change. A cell is supported while some neighbour still accounts for its distance.
 *
 *     before          raise            settle
 *     2 3 4 5         2 3 4 5          2 3 4 5       Raise: a cell that has lost its last support goes to Infinity,
 *     1 2 3 4         1 2 3 4          1 2 3 4       and may take the support of others with it.
 *     0 1 2 3         0 # ∞ ∞          0 # 4 5       Settle: each of those, and each cell near the edit, takes its
 *                                                    neighbours' best offer, and Dijkstra spreads it from there.
 */

import { isOpenExit } from "./exits";
import { Field, NO_CELL } from "./field";
import { Scratch } from "./memory/scratch";
import { spanAt } from "./memory/span";
import { setWall } from "./moves";
import { Buckets } from "./queues/buckets";
import { Heap } from "./queues/heap";
import { rebuild, resolve } from "./solvers/solve";
import { spread } from "./solvers/spread";
import { downhill, NO_DIRECTION } from "./walker";

/** Raising this many cells, or settling four times as many, takes up to a rebuild, so there a repair gives up. */
function budgetOf(field: Field): i32 {
  return (field.size >> 7) + 32;
}

/** Each edited cell has nine cells around it to look at. */
function isLargeEdit(field: Field, count: i32): bool {
  return 9 * count > budgetOf(field);
}

/** Lists the cells within a column and a row of the first `count` of the input, in place of the path. */
function listNearby(field: Field, count: i32): i32 {
  const nearby = spanAt<i32>(changetype<usize>(Scratch.path));
  const width = field.width;
  let length = 0;
  for (let index = 0; index < count; index++) {
    const y = Scratch.input[index] / width;
    const x = Scratch.input[index] - y * width;
    for (let row = max(y - 1, 0); row < min(y + 2, field.height); row++) {
      for (let column = max(x - 1, 0); column < min(x + 2, width); column++) nearby[length++] = row * width + column;
    }
  }
  return length;
}

/** If `cell` has no support, appends it to the `raised` cells of the trail, with its old distance in the spare. */
function raiseIfUnsupported(field: Field, cell: i32, raised: i32): i32 {
  const distances = field.distances;
  const distance = distances[cell];
  if (distance === Infinity || (distance === 0 && isOpenExit(field, cell))) return raised;
  if (downhill(field, distances, cell) !== NO_DIRECTION) return raised;
  assert(raised < Scratch.capacity, "the raised cells overflow");
  Scratch.trail[raised] = cell;
  Scratch.spare[raised] = distance;
  distances[cell] = Infinity;
  return raised + 1;
}

/** Returns how many cells were raised. More than the budget means that it gave up. */
function raise(field: Field, nearbyCount: i32): i32 {
  const distances = field.distances;
  const budget = budgetOf(field);
  let raised = 0;
  for (let index = 0; index < nearbyCount; index++) raised = raiseIfUnsupported(field, Scratch.path[index], raised);
  for (let index = 0; index < raised && raised <= budget; index++) {
    const cell = Scratch.trail[index];
    const was = Scratch.spare[index];
    const moves = field.moves[cell] as u32;
    const steps = field.steps(moves);
    const cost = field.costs[cell] as f64;
    for (let pending = moves & field.directionBits; pending !== 0; pending &= pending - 1) {
      const direction = ctz(pending);
      const neighbor = cell + steps.offset(direction);
      const wasSupported = was + field.lengths[direction] * cost <= distances[neighbor];
      if (wasSupported) raised = raiseIfUnsupported(field, neighbor, raised);
    }
  }
  return raised;
}

function bestOffer(field: Field, cell: i32): f64 {
  if (isOpenExit(field, cell)) return 0;
  const moves = field.moves[cell] as u32;
  const steps = field.steps(moves);
  let best = Infinity;
  for (let pending = moves & field.directionBits; pending !== 0; pending &= pending - 1) {
    const direction = ctz(pending);
    const neighbor = cell + steps.offset(direction);
    const offer = field.distances[neighbor] + field.lengths[direction] * (field.costs[neighbor] as f64);
    if (offer < best) best = offer;
  }
  return best;
}

/** Settles from the first `count` cells of the trail. False if it gave up. */
function settle(field: Field, count: i32): bool {
  // All offers are taken before any is written, so that only the rim of a raised region goes through the heap.
  for (let index = 0; index < count; index++) Scratch.spare[index] = bestOffer(field, Scratch.trail[index]);
  Buckets.reset();
  Heap.size = 0;
  for (let index = 0; index < count; index++) {
    const cell = Scratch.trail[index];
    const offer = Scratch.spare[index];
    if (offer >= field.distances[cell]) continue;
    field.distances[cell] = offer;
    Heap.push(cell, offer);
  }
  return spread(field, field.distances, false, NO_CELL, 4 * budgetOf(field));
}

function repair(field: Field, count: i32): void {
  const nearbyCount = listNearby(field, count);
  const raised = raise(field, nearbyCount);
  for (let index = 0; index < nearbyCount; index++) Scratch.trail[raised + index] = Scratch.path[index];
  if (raised > budgetOf(field) || !settle(field, raised + nearbyCount)) resolve(field);
}

/** Puts up or takes down walls on the first `count` cells of the input. */
export function setBlocked(field: Field, count: i32, blocked: u8): void {
  if (isLargeEdit(field, count)) {
    for (let index = 0; index < count; index++) field.blocked[Scratch.input[index]] = blocked;
    rebuild(field);
  } else {
    for (let index = 0; index < count; index++) setWall(field, Scratch.input[index], blocked);
    repair(field, count);
  }
}

/** Gives the first `count` cells of the input a new cost. */
export function setCost(field: Field, count: i32, cost: u8): void {
  for (let index = 0; index < count; index++) field.costs[Scratch.input[index]] = cost;
  if (isLargeEdit(field, count)) resolve(field);
  else repair(field, count);
}
