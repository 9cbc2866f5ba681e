/**
 * Repairs a field after an edit, in time that goes by what changes (after Ramalingam and Reps, 1996). A cell is supported while some neighbour still accounts for its distance.
 *
 *     before          raise            settle
 *     2 3 4 5         2 3 4 5          2 3 4 5       Raise: a cell that has lost its last support goes to Infinity,
 *     1 2 3 4         1 2 3 4          1 2 3 4       and may take the support of others with it.
 *     0 1 2 3         0 # ∞ ∞          0 # 4 5       Settle: each of those, and each cell near the edit, takes its
 *                                                    neighbours' best offer, and Dijkstra spreads it from there.
 */

import { NO_DIRECTION } from "../../src/constants/encodings";
import { NO_LOG, SOLVED_AFRESH } from "../../src/constants/wasm-layout";
import { NO_CELL } from "../layers/cells";
import { Field } from "../layers/field";
import { endsWalk, isOpenGoal, ownCost } from "../layers/goals";
import { Mover } from "../layers/mover";
import { portalsFrom, portalsInto } from "../layers/portals";
import { cellsNearEdit, isLargeEdit, repairBudget } from "../layers/update";
import { Span } from "../memory/span";
import { Stack } from "../memory/stack";
import { levelOf, NO_LEVEL } from "../queues/buckets";
import { Heap } from "../queues/heap";
import { ChangeLog } from "../solve/change-log";
import { solveField } from "../solve/solve";
import { openQueues, spread } from "../solve/spread";
import { downhill } from "../solve/walker";

/** Writes the cells near `count` edited ones to `nearby`, and returns how many there are. */
function listNearby(mover: Mover, edited: Span<i32>, count: i32, nearby: Span<i32>): i32 {
  const width = mover.width;
  const back = mover.bodyAfter + 1;
  const past = mover.bodyBefore + 2;
  let length = 0;
  for (let index = 0; index < count; index++) {
    const y = edited[index] / width;
    const x = edited[index] - y * width;
    for (let row = max(y - back, 0); row < min(y + past, mover.height); row++) {
      for (let column = max(x - back, 0); column < min(x + past, width); column++) {
        nearby[length++] = row * width + column;
      }
    }
  }
  return length;
}

/** Appends each cell with a portal into one of the `count` that are `nearby`. Returns the new count, or more than `most`. */
function addPortalSources(mover: Mover, nearby: Span<i32>, count: i32, most: i32): i32 {
  let length = count;
  for (let index = 0; index < count; index++) {
    const cell = nearby[index];
    for (let portal = portalsInto(mover, cell); portal.here === cell && length <= most; portal = portal.next) {
      nearby[length++] = portal.there;
    }
  }
  return length;
}

/** If `cell` has no support, appends it to the `count` that are `raised`, with what it `was`. Returns the new count. */
function raiseIfUnsupported(field: Field, cell: i32, raised: Span<i32>, was: Span<f64>, count: i32): i32 {
  const distances = field.distances;
  const distance = distances[cell];
  if (distance === Infinity || inline.always(endsWalk(field, cell))) return count;
  if (downhill(field.mover, distances, cell) !== NO_DIRECTION) return count;
  raised[count] = cell;
  was[count] = distance;
  distances[cell] = Infinity;
  return count + 1;
}

/** Lists the cells that it raises, and returns how many. More than the budget means that it gave up. */
function raise(field: Field, nearby: Span<i32>, nearbyCount: i32, raised: Span<i32>, was: Span<f64>, budget: i32): i32 {
  const mover = field.mover;
  const distances = field.distances;
  let count = 0;
  for (let index = 0; index < nearbyCount; index++)
    count = raiseIfUnsupported(field, nearby[index], raised, was, count);
  for (let index = 0; index < count && count <= budget; index++) {
    const cell = raised[index];
    const moves = mover.movesInto[cell] as u32;
    const steps = mover.steps(moves);
    const cost = mover.costs[cell] as f64;
    for (let pending = moves & mover.directionBits; pending !== 0; pending &= pending - 1) {
      const direction = ctz(pending);
      const neighbor = cell + steps.offset(direction);
      const wasSupported = was[index] + mover.lengths[direction] * cost <= distances[neighbor];
      if (wasSupported) count = raiseIfUnsupported(field, neighbor, raised, was, count);
    }
    if (mover.isBounded) continue;
    for (let portal = portalsInto(mover, cell); portal.here === cell && count <= budget; portal = portal.next) {
      count = raiseIfUnsupported(field, portal.there, raised, was, count);
    }
  }
  return count;
}

function bestOffer(field: Field, cell: i32): f64 {
  const mover = field.mover;
  const moves = mover.moves[cell] as u32;
  const steps = mover.steps(moves);
  let best = isOpenGoal(field, cell) ? ownCost(field, cell) : Infinity;
  for (let pending = moves & mover.directionBits; pending !== 0; pending &= pending - 1) {
    const direction = ctz(pending);
    const neighbor = cell + steps.offset(direction);
    const offer = field.distances[neighbor] + mover.lengths[direction] * (mover.costs[neighbor] as f64);
    if (offer < best) best = offer;
  }
  if (mover.isBounded) return best;
  for (let portal = portalsFrom(mover, cell); portal.here === cell; portal = portal.next) {
    if (portal.isOpen(mover)) best = min(best, field.distances[portal.there] + portal.costOut(mover));
  }
  return best;
}

/** Runs Dijkstra from `count` cells, with `offers` as scratch. Returns false if it gave up. Takes from the stack. */
function settle(field: Field, cells: Span<i32>, offers: Span<f64>, count: i32, budget: i32): bool {
  // All offers are taken before any is written, so that only the rim of a raised region goes through the heap.
  for (let index = 0; index < count; index++) offers[index] = bestOffer(field, cells[index]);
  openQueues(field.mover, count);
  for (let index = 0; index < count; index++) {
    const cell = cells[index];
    const offer = offers[index];
    if (offer >= field.distances[cell] || offer > field.maxCost) continue;
    field.distances[cell] = offer;
    Heap.push(cell, offer);
  }
  if (Heap.size === 0) return true;
  return spread(field.mover, field.distances, false, levelOf(Heap.lowestKey), NO_LEVEL, NO_CELL, field.maxCost, budget);
}

/** Returns false if the repair ran out of budget, which leaves the field to be solved afresh. */
function repairLocally(field: Field, edited: Span<i32>, count: i32, budget: i32): bool {
  const savedTop = Stack.top;
  const mostNearby = cellsNearEdit(field.mover) * count + (field.mover.isBounded ? 0 : budget);
  // The list has the cells near the edit, then those raised. The last cell's neighbours may take it eight past the budget.
  const capacity = mostNearby + budget + 8;
  const cells = Stack.take<i32>(capacity);
  const values = Stack.take<f64>(capacity);
  let nearby = listNearby(field.mover, edited, count, cells);
  if (!field.mover.isBounded) nearby = addPortalSources(field.mover, cells, nearby, mostNearby);
  let finished: bool = false;
  if (nearby <= mostNearby) {
    const raised = raise(field, cells, nearby, cells.from(nearby), values, budget);
    assert(nearby + raised <= capacity, "the raised cells overflow");
    ChangeLog.append(cells.addressOf(nearby), cells.addressOf(nearby + raised));
    finished = raised <= budget && settle(field, cells, values, nearby + raised, 4 * budget);
  }
  Stack.top = savedTop;
  return finished;
}

/**
 * Catches up with an edit to `count` cells of the terrain, once the mover has. It holds out for longer if about
 * `expected` distances are known to change. Unless `log` is NO_LOG, a ChangeLog is
 * written there, of at most five times the repair's budget and 8. Returns its length, or SOLVED_AFRESH.
 */
export function repair(field: Field, edited: Span<i32>, count: i32, expected: i32, log: usize): i32 {
  ChangeLog.end = log;
  const budget = max(repairBudget(field.mover), min(4 * expected, field.mover.size >> 4));
  const isRepaired = !isLargeEdit(field.mover, count) && repairLocally(field, edited, count, budget);
  const length = ((ChangeLog.end - log) >> 2) as i32;
  ChangeLog.end = NO_LOG;
  if (isRepaired) return length;
  solveField(field);
  return SOLVED_AFRESH;
}
