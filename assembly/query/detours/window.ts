/**
 * The cost from the start to each cell, or from each cell to the goals, worked out again in a window round a tower. The
 * window's rim starts with the costs that it has without the tower, and Dijkstra's algorithm carries those inwards.
 */

import { NO_CELL } from "../../layers/cells";
import { Mover } from "../../layers/mover";
import { isPortalEnd } from "../../layers/portals";
import { Marks } from "../../memory/marks";
import { Span } from "../../memory/span";
import { Stack } from "../../memory/stack";
import { Heap } from "../../queues/heap";
import { Box, bottomOf, leftOf, rightOf, topOf } from "./box";

/** The heap needs an entry for each cell of the window, and one for an offer from each of the cell's neighbours. */
export const HEAP_ENTRIES_PER_CELL = 9;

// These are the bits of a cell's mark.
const INSIDE: u8 = 1;
/** A step can lead out of the window from here. */
const ON_RIM: u8 = 2;

/** One half of a walk through a cell: from the start to the cell, or from the cell to the goals. */
@unmanaged
export class HalfWalks {
  mover: Mover;
  isFromStart: bool;
  withoutTower: Span<f64>;
  /** These costs equal `withoutTower`, except between `solveWindow` and `restoreWindow`. */
  withTower: Span<f64>;
  /** The least that a walk costs if it comes near the tower. */
  leastNearTower: f64;

  /** A walk that costs less than this keeps its cost. The start and the goals are at 0 whatever is built. */
  @inline
  get clearBelow(): f64 {
    return max(this.leastNearTower, 1);
  }

  @inline
  isClear(cell: i32): bool {
    return this.withoutTower[cell] < this.clearBelow;
  }

  /** The cost of the step between two neighbours, of which `outer` is the farther from the start or the goals. */
  @inline
  stepCost(direction: i32, inner: i32, outer: i32): f64 {
    return this.mover.lengths[direction] * (this.mover.costs[this.isFromStart ? outer : inner] as f64);
  }
}

export function openHalfWalks(mover: Mover, withoutTower: Span<f64>, isFromStart: bool): HalfWalks {
  const walks = changetype<HalfWalks>(Stack.takeBytes(offsetof<HalfWalks>()));
  walks.mover = mover;
  walks.isFromStart = isFromStart;
  walks.withoutTower = withoutTower;
  walks.withTower = Stack.take<f64>(mover.size);
  memory.copy(walks.withTower.addressOf(0), withoutTower.addressOf(0), 8 * mover.size);
  return walks;
}

/** Makes a box the window, until the marks are cleared. `Marks.cells` lists its cells. */
export function markWindow(mover: Mover, box: Box): void {
  for (let y = topOf(box); y <= bottomOf(box); y++) {
    const isRimRow = (y === topOf(box) && y > 0) || (y === bottomOf(box) && y < mover.height - 1);
    for (let x = leftOf(box); x <= rightOf(box); x++) {
      const isRim = isRimRow || (x === leftOf(box) && x > 0) || (x === rightOf(box) && x < mover.width - 1);
      const cell = y * mover.width + x;
      Marks.add(cell, isRim || isPortalEnd(mover, cell) ? INSIDE | ON_RIM : INSIDE);
    }
  }
}

/**
 * Works out `withTower` in the window. Returns the least cost among the rim's cells that the tower makes cheaper. It
 * passes over cells from which the `other` half is clear of the tower, since no cheapest walk turns back from there. It
 * stops where no whole walk could cost less than `toBeat`, and leaves the costs beyond that too high.
 */
export function solveWindow(walks: HalfWalks, other: HalfWalks, toBeat: f64): f64 {
  const mover = walks.mover;
  const costs = walks.withTower;
  const limit = toBeat - other.leastNearTower;
  Heap.size = 0;
  for (let index = 0; index < Marks.count; index++) {
    const cell = Marks.cells[index];
    const isSource = costs[cell] === 0 || ((Marks.of[cell] & ON_RIM) !== 0 && !other.isClear(cell));
    if (!isSource) costs[cell] = Infinity;
    else if (costs[cell] < limit) Heap.push(cell, costs[cell]);
  }
  let cheapestImproved = Infinity;
  while (Heap.size > 0) {
    const here = Heap.lowestKey;
    const cell = Heap.pop();
    if (here > costs[cell] || other.isClear(cell)) continue;
    if (Marks.of[cell] & ON_RIM && here < walks.withoutTower[cell]) cheapestImproved = min(cheapestImproved, here);
    const moves = (walks.isFromStart ? mover.moves[cell] : mover.movesInto[cell]) as u32;
    const steps = mover.steps(moves);
    for (let pending = moves & mover.directionBits; pending !== 0; pending &= pending - 1) {
      const direction = ctz(pending);
      const neighbor = cell + steps.offset(direction);
      const cost = here + walks.stepCost(direction, cell, neighbor);
      if (cost >= costs[neighbor] || cost >= limit || (Marks.of[neighbor] & INSIDE) === 0) continue;
      costs[neighbor] = cost;
      Heap.push(neighbor, cost);
    }
  }
  return cheapestImproved;
}

export function restoreWindow(walks: HalfWalks): void {
  for (let index = 0; index < Marks.count; index++) {
    walks.withTower[Marks.cells[index]] = walks.withoutTower[Marks.cells[index]];
  }
}

/** A neighbour whose own cost, and the step from it, account for a cell's cost; or NO_CELL. */
function supportOf(walks: HalfWalks, cell: i32): i32 {
  const mover = walks.mover;
  const here = walks.withTower[cell];
  const moves = (walks.isFromStart ? mover.movesInto[cell] : mover.moves[cell]) as u32;
  const steps = mover.steps(moves);
  for (let pending = moves & mover.directionBits; pending !== 0; pending &= pending - 1) {
    const direction = ctz(pending);
    const neighbor = cell + steps.offset(direction);
    const there = walks.withTower[neighbor];
    if (there < here && there + walks.stepCost(direction, neighbor, cell) <= here) return neighbor;
  }
  return NO_CELL;
}

/** Whether some walk has a cell's cost, with the tower standing. A cost from the rim may rest on one that it spoils. */
export function isWalkable(walks: HalfWalks, from: i32): bool {
  let cell = from;
  while (cell !== NO_CELL && walks.withTower[cell] >= walks.clearBelow) cell = supportOf(walks, cell);
  return cell !== NO_CELL;
}
