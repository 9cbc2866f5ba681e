/**
 * A* that gives the walker's path. That is the first, in tie-break order, of the cheapest walks, so once the
 * cheapest cost is known a depth-first descent that never exceeds it finds the path, with no need to settle the
 * many cells that merely tie. The estimate is often that cost already, so the descent is tried first.
 */

import { CELL_BITS, CELL_MASK, NO_CELL } from "../layers/cells";
import { Mover } from "../layers/mover";
import { Portal, portalAt, portalLength, portalsFrom } from "../layers/portals";
import { hexSteps, isHex } from "../layers/steps";
import { Marks } from "../memory/marks";
import { Span, spanAt } from "../memory/span";
import { Stack } from "../memory/stack";
import { Heap } from "../queues/heap";
import { NO_DIRECTION, pathEntry, THROUGH_PORTAL } from "./walker";

/** What `searchPath` returns in place of a length if its budget runs out. */
export const GAVE_UP = -1;

const SEARCH_BYTES: usize = 128;

// Marks.
const REACHED: u8 = 1;
const SETTLED: u8 = 2;
const DESCENDED: u8 = 4;

/** What a search is for, and what it may spend. */
@unmanaged
export class AStarSearch {
  mover: Mover;
  /** The cell to get to. With NO_CELL, `estimates` lead the way. */
  goal: i32;
  goalX: i32;
  goalY: i32;
  estimates: Span<f64>;
  /** The least that a walk to the goal costs if it takes a portal. */
  leastViaPortal: f64;
  /** For each cell that is REACHED, the cost from the start. Whoever gives up on the search may use the room. */
  spent: Span<f64>;
  /** How many more cells may be settled or backed out of. */
  budget: i32;
  /** An estimate below this is known to be exact, so the search ends there. */
  exactBelow: f64;
  /** The cost of the whole walk that was last found. */
  cost: f64;
}

/** Takes a search from the stack. Its goal or estimates are still to be set. */
export function openSearch(mover: Mover, budget: i32): AStarSearch {
  const search = changetype<AStarSearch>(Stack.takeBytes(SEARCH_BYTES + 8 * (mover.size as usize)));
  search.mover = mover;
  search.goal = NO_CELL;
  search.spent = spanAt<f64>(changetype<usize>(search) + SEARCH_BYTES);
  search.budget = budget;
  return search;
}

/** What the walk from a column and row to the goal would cost with no walls, no portals and every cost 1. */
function openGroundCost(search: AStarSearch, x: i32, y: i32): f64 {
  const topology = search.mover.topology;
  if (isHex(topology)) return hexSteps(topology, x, y, search.goalX, search.goalY) as f64;
  const dx = abs(x - search.goalX);
  const dy = abs(y - search.goalY);
  return (abs(dx - dy) as f64) + search.mover.diagonalCost * (min(dx, dy) as f64);
}

/** Makes a search lead to one cell, with open ground as its estimate. */
export function aimAt(search: AStarSearch, goal: i32): void {
  const mover = search.mover;
  search.goal = goal;
  search.goalX = goal % mover.width;
  search.goalY = goal / mover.width;
  // Only the goal's own estimate is below 1.
  search.exactBelow = 1;
  search.leastViaPortal = Infinity;
  for (let index = 0; index < mover.portalCount; index++) {
    const portal = portalAt(mover.portalsByTo, index);
    const rest = openGroundCost(search, portal.here % mover.width, portal.here / mover.width);
    search.leastViaPortal = min(search.leastViaPortal, portal.length + rest);
  }
}

/** A lower bound on the cost from a cell, which is at column `x` and row `y`, to the goal. */
function estimate(search: AStarSearch, cell: i32, x: i32, y: i32): f64 {
  if (search.goal === NO_CELL) return search.estimates[cell];
  const direct = inline.always(openGroundCost(search, x, y));
  // biome-ignore lint/complexity/useMathMinMax: f64.min also handles NaN and -0, which makes it slower than a comparison.
  return direct < search.leastViaPortal ? direct : search.leastViaPortal;
}

export function estimateFrom(search: AStarSearch, cell: i32): f64 {
  return estimate(search, cell, cell % search.mover.width, cell / search.mover.width);
}

/** Whether the descent may enter a cell for this cost. */
function mayDescend(search: AStarSearch, cell: i32, cost: f64): bool {
  // A cell within the bound that is not settled has no cheaper way to it, or it would have been.
  const marks = Marks.of[cell];
  return (marks & DESCENDED) === 0 && ((marks & SETTLED) === 0 || search.spent[cell] >= cost);
}

/** The first portal from a cell that the descent may take. If there is none, its `here` is not the cell. */
function portalToDescend(search: AStarSearch, cell: i32, spent: f64, bound: f64): Portal {
  const mover = search.mover;
  let portal = portalsFrom(mover, cell);
  for (; portal.here === cell; portal = portal.next) {
    const cost = spent + portal.costOut(mover);
    if (
      portal.isOpen(mover) &&
      cost + estimateFrom(search, portal.there) <= bound &&
      mayDescend(search, portal.there, cost)
    )
      break;
    // Each backing out looks through the cell's portals again.
    search.budget--;
  }
  return portal;
}

/** Writes the first walk that costs no more than `bound` to `path`. Returns its length, 0 or GAVE_UP. */
function descend(search: AStarSearch, from: i32, bound: f64, path: Span<u32>): i32 {
  const mover = search.mover;
  const inexactUpTo = bound - search.exactBelow;
  let depth = 0;
  let cell = from;
  let x = from % mover.width;
  let y = from / mover.width;
  let spent: f64 = 0;
  let untried = mover.directionBits;
  Marks.add(from, DESCENDED);
  while (spent <= inexactUpTo) {
    const moves = mover.moves[cell] as u32;
    const steps = mover.steps(moves);
    let pending = moves & untried;
    for (; pending !== 0; pending &= pending - 1) {
      const direction = ctz(pending);
      const neighbor = cell + steps.offset(direction);
      const cost = spent + mover.lengths[direction] * (mover.costs[neighbor] as f64);
      const nextX = x + steps.dx(direction);
      const nextY = y + steps.dy(direction);
      if (cost + inline.always(estimate(search, neighbor, nextX, nextY)) > bound) continue;
      if (!inline.always(mayDescend(search, neighbor, cost))) continue;
      Marks.add(neighbor, DESCENDED);
      path[depth++] = pathEntry(cell, direction);
      cell = neighbor;
      x = nextX;
      y = nextY;
      spent = cost;
      untried = mover.directionBits & ~steps.behind(direction);
      break;
    }
    if (pending !== 0) continue;

    const portal = portalToDescend(search, cell, spent, bound);
    if (portal.here === cell) {
      Marks.add(portal.there, DESCENDED);
      path[depth++] = pathEntry(cell, THROUGH_PORTAL);
      cell = portal.there;
      spent += portal.costOut(mover);
      untried = mover.directionBits;
    } else {
      if (depth === 0) return 0;
      if (--search.budget < 0) return GAVE_UP;
      const direction = (path[--depth] >> CELL_BITS) as i32;
      const before = (path[depth] & CELL_MASK) as i32;
      const length = direction === THROUGH_PORTAL ? portalLength(mover, before, cell) : mover.lengths[direction];
      spent -= length * (mover.costs[cell] as f64);
      cell = before;
      untried = direction === THROUGH_PORTAL ? 0 : mover.directionBits & (~1 << direction);
    }
    y = cell / mover.width;
    x = cell - y * mover.width;
  }
  path[depth] = pathEntry(cell, NO_DIRECTION);
  return depth + 1;
}

function queuePortals(search: AStarSearch, cell: i32): void {
  const mover = search.mover;
  for (let portal = portalsFrom(mover, cell); portal.here === cell; portal = portal.next) {
    const to = portal.there;
    const cost = search.spent[cell] + portal.costOut(mover);
    if (!portal.isOpen(mover) || (Marks.of[to] & REACHED && search.spent[to] <= cost)) continue;
    Marks.add(to, REACHED);
    search.spent[to] = cost;
    Heap.push(to, cost + estimateFrom(search, to));
  }
}

/** A* proper. Infinity if there is no way, and NaN if the budget runs out. Takes from the stack. */
function cheapestCost(search: AStarSearch, from: i32): f64 {
  const mover = search.mover;
  const spent = search.spent;
  // Each cell that is settled queues up to eight, and each portal one.
  const capacity = 8 * max(search.budget, 0) + mover.portalCount + 1;
  // Cells that tie with the one being expanded go on a stack, which is quicker than the heap and dives for the goal.
  const ties = Stack.take<i32>(capacity);
  let tieCount = 0;
  let priority: f64 = 0;
  spent[from] = 0;
  Marks.add(from, REACHED);
  Heap.open(capacity);
  Heap.push(from, estimateFrom(search, from));
  while (tieCount > 0 || Heap.size > 0) {
    if (tieCount === 0) priority = Heap.lowestKey;
    const cell = tieCount > 0 ? ties[--tieCount] : Heap.pop();
    if (Marks.of[cell] & SETTLED) continue;
    // Past a one-way step, a cell may have no way out.
    if (priority === Infinity) return Infinity;
    if (priority - spent[cell] < search.exactBelow) return priority;
    if (--search.budget < 0) return NaN;
    Marks.of[cell] |= SETTLED;

    const y = search.goal === NO_CELL ? 0 : cell / mover.width;
    const x = cell - y * mover.width;
    const moves = mover.moves[cell] as u32;
    const steps = mover.steps(moves);
    for (let pending = moves & mover.directionBits; pending !== 0; pending &= pending - 1) {
      const direction = ctz(pending);
      const neighbor = cell + steps.offset(direction);
      const cost = spent[cell] + mover.lengths[direction] * (mover.costs[neighbor] as f64);
      if (Marks.of[neighbor] & REACHED && spent[neighbor] <= cost) continue;
      Marks.add(neighbor, REACHED);
      spent[neighbor] = cost;
      const total = cost + inline.always(estimate(search, neighbor, x + steps.dx(direction), y + steps.dy(direction)));
      if (total === priority) ties[tieCount++] = neighbor;
      else Heap.push(neighbor, total);
    }
    if (!mover.isBounded) queuePortals(search, cell);
  }
  return Infinity;
}

/** The cost from a cell that has a finite estimate. Infinity if there is no way, and NaN if the budget runs out. */
export function searchCost(search: AStarSearch, from: i32): f64 {
  const savedTop = Stack.top;
  const cost = cheapestCost(search, from);
  Marks.clear();
  Stack.top = savedTop;
  return cost;
}

/**
 * Writes the walker's path from a cell that has a finite estimate, as far as the first whose estimate is exact.
 * Returns its length, 0 if there is none, or GAVE_UP.
 */
export function searchPath(search: AStarSearch, from: i32, path: Span<u32>): i32 {
  search.cost = estimateFrom(search, from);
  let length = descend(search, from, search.cost, path);
  Marks.clear();
  if (length !== 0) return length;
  const savedTop = Stack.top;
  search.cost = cheapestCost(search, from);
  if (Number.isNaN(search.cost)) length = GAVE_UP;
  else if (search.cost !== Infinity) length = descend(search, from, search.cost, path);
  Marks.clear();
  Stack.top = savedTop;
  return length;
}
