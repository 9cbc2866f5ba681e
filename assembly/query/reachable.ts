/** What it costs to walk from one cell to those around it: Dial's algorithm, forwards, touching only the cells it reaches. */

import { GAVE_UP } from "../../src/constants/wasm-layout";
import { Mover } from "../layers/mover";
import { portalsFrom } from "../layers/portals";
import { Marks } from "../memory/marks";
import { Span } from "../memory/span";
import { Stack } from "../memory/stack";
import { Buckets, NO_LEVEL } from "../queues/buckets";
import { Heap } from "../queues/heap";
import { nextLevel } from "../queues/levels";
import { AStarSearch, estimateFrom, openSearch } from "../solve/search";
import { solveFrom } from "../solve/solve";
import { openQueues } from "../solve/spread";

// These are the bits of a cell's mark.
const REACHED: u8 = 1;
const SETTLED: u8 = 2;

/** Gives a cell a cost, and returns true, if that is its lowest so far. */
function takesOffer(spent: Span<f64>, cell: i32, cost: f64): bool {
  const marks = Marks.of[cell];
  if (marks !== 0 && (marks & SETTLED || spent[cell] <= cost)) return false;
  Marks.add(cell, REACHED);
  spent[cell] = cost;
  return true;
}

function offerStepsFrom(mover: Mover, spent: Span<f64>, cell: i32, maxCost: f64): void {
  const here = spent[cell];
  const moves = mover.moves[cell] as u32;
  const steps = mover.steps(moves);
  for (let pending = moves & mover.directionBits; pending !== 0; pending &= pending - 1) {
    const direction = ctz(pending);
    const neighbor = cell + steps.offset(direction);
    const cost = here + mover.lengths[direction] * (mover.costs[neighbor] as f64);
    if (cost <= maxCost && inline.always(takesOffer(spent, neighbor, cost))) Buckets.push(cost, neighbor);
  }
  if (mover.isBounded) return;
  for (let portal = portalsFrom(mover, cell); portal.here === cell; portal = portal.next) {
    const cost = here + portal.costOut(mover);
    // A portal can cost more than the buckets span.
    if (portal.isOpen(mover) && cost <= maxCost && takesOffer(spent, portal.there, cost)) Heap.push(portal.there, cost);
  }
}

/**
 * Marks the cells within `maxCost` of a free cell, and writes what each costs to `search.spent`. If the search has goals,
 * it goes on only from cells whose estimate leaves one within `maxCost`. It lists the cells that it goes on from in
 * `settled`, each after all that lie on its cheapest walks, and returns how many; or GAVE_UP, past the search's budget.
 * The caller clears the marks.
 */
export function settleFrom(search: AStarSearch, from: i32, maxCost: f64, settled: Span<i32>): i32 {
  const savedTop = Stack.top;
  const mover = search.mover;
  const spent = search.spent;
  let count = 0;
  openQueues(mover, 0);
  takesOffer(spent, from, 0);
  Buckets.push(0, from);
  for (let level: i64 = 0; level !== NO_LEVEL && count <= search.budget; level = nextLevel(level)) {
    for (let end = Buckets.take(level); end !== 0; end = Buckets.release(end)) {
      for (let entry = Buckets.start(end); entry < end; entry += 4) {
        const cell = load<i32>(entry);
        if (Marks.of[cell] & SETTLED) continue;
        Marks.of[cell] |= SETTLED;
        if (search.goalCount > 0 && spent[cell] + estimateFrom(search, cell) > maxCost) continue;
        settled[count++] = cell;
        inline.always(offerStepsFrom(mover, spent, cell, maxCost));
      }
    }
  }
  Stack.top = savedTop;
  return count <= search.budget ? count : GAVE_UP;
}

/** Lists the marked cells, ascending. They lie in runs along rows, so if they are few, only the first of each run is sorted. */
function sortMarked(size: i32, out: Span<i32>): void {
  const marks = Marks.of;
  if (Marks.count > size >> 4) {
    for (let cell = 0, count = 0; cell < size; cell++) if (marks[cell] !== 0) out[count++] = cell;
    return;
  }
  Heap.open(Marks.count);
  for (let index = 0; index < Marks.count; index++) {
    const cell = Marks.cells[index];
    if (cell === 0 || marks[cell - 1] === 0) Heap.push(cell, cell as f64);
  }
  for (let count = 0; Heap.size > 0; ) {
    for (let cell = Heap.pop(); cell < size && marks[cell] !== 0; cell++) out[count++] = cell;
  }
}

/** Lists the cells whose distance is finite and within `maxCost`, ascending, and returns how many. */
function listWithin(distances: Span<f64>, size: i32, maxCost: f64, out: Span<i32>): i32 {
  const limit = min(maxCost, f64.MAX_VALUE);
  let count = 0;
  for (let cell = 0; cell < size; cell++) {
    out[count] = cell;
    count += i32(distances[cell] <= limit);
  }
  return count;
}

/** Writes the costs of the cells within `maxCost` of a free cell, and after them those cells, ascending. Returns how many. */
export function listReachable(mover: Mover, from: i32, maxCost: f64, costs: Span<f64>): i32 {
  const savedTop = Stack.top;
  // Where every walk costs the same both ways, a solve towards the cell gives the costs, and is far quicker for each.
  const isSymmetric = mover.isPlanar && !mover.costsVary;
  const search = openSearch(mover, isSymmetric ? (mover.size >> 6) + 64 : mover.size);
  const cells = Stack.take<i32>(mover.size + 1);
  let count = settleFrom(search, from, maxCost, cells);
  if (count !== GAVE_UP) sortMarked(mover.size, cells);
  Marks.clear();
  if (count === GAVE_UP) {
    cells[0] = from;
    solveFrom(mover, search.spent, cells, 1);
    count = listWithin(search.spent, mover.size, maxCost, cells);
  }
  for (let index = 0; index < count; index++) costs[index] = search.spent[cells[index]];
  memory.copy(costs.addressOf(count), cells.addressOf(0), 4 * count);
  Stack.top = savedTop;
  return count;
}
