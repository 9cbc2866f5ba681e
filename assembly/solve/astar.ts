/**
 * A* that gives the walker's path. That is the first, in tie-break order, of the cheapest walks, so once the
 * cheapest cost is known a depth-first descent that never exceeds it finds the path, with no need to settle the
 * many cells that merely tie. The estimate is often that cost already, so the descent is tried first.
 */

import { GAVE_UP } from "../../src/constants/wasm-layout";
import { CELL_BITS, CELL_MASK } from "../layers/cells";
import { portalsFrom } from "../layers/portals";
import { Marks } from "../memory/marks";
import { Span } from "../memory/span";
import { Stack } from "../memory/stack";
import { Heap } from "../queues/heap";
import { descend } from "./descent";
import {
  AStarSearch,
  estimate,
  estimateFrom,
  isUnknown,
  REACHED,
  SETTLED,
  SearchKind,
  searchKindOf,
  UNKNOWN_COST,
} from "./search";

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

function cheapestCostAs(kind: SearchKind, search: AStarSearch, from: i32): f64 {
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
    const entry = tieCount > 0 ? ties[--tieCount] : Heap.pop();
    const cell = entry & CELL_MASK;
    if (Marks.of[cell] & SETTLED) continue;
    if (priority > search.maxCost) return Infinity;
    if (priority - spent[cell] < search.exactBelow) return priority;
    if (--search.budget < 0) return UNKNOWN_COST;
    Marks.of[cell] |= SETTLED;

    const y = kind === SearchKind.Guided ? 0 : cell / mover.width;
    const x = cell - y * mover.width;
    const moves = mover.moves[cell] as u32;
    const steps = mover.steps(moves);
    for (let pending = moves & mover.directionBits & ~(entry >>> CELL_BITS); pending !== 0; pending &= pending - 1) {
      const direction = ctz(pending);
      const neighbor = cell + steps.offset(direction);
      const cost = spent[cell] + mover.lengths[direction] * (mover.costs[neighbor] as f64);
      if (Marks.of[neighbor] & REACHED && spent[neighbor] <= cost) continue;
      Marks.add(neighbor, REACHED);
      spent[neighbor] = cost;
      const total =
        cost + inline.always(estimate(search, kind, neighbor, x + steps.dx(direction), y + steps.dy(direction)));
      // An entry holds the directions behind its cell, which have had a better offer and so are skipped.
      const queued = neighbor | (steps.behind(direction) << CELL_BITS);
      if (total === priority) ties[tieCount++] = queued;
      else Heap.push(queued, total);
    }
    if (kind === SearchKind.General) queuePortals(search, cell);
  }
  return Infinity;
}

/** Runs A* for `searchCost` or `searchPath`, and takes from the stack. */
function cheapestCost(search: AStarSearch, from: i32): f64 {
  const kind = searchKindOf(search);
  if (kind === SearchKind.Aimed) return inline.always(cheapestCostAs(SearchKind.Aimed, search, from));
  if (kind === SearchKind.Guided) return inline.always(cheapestCostAs(SearchKind.Guided, search, from));
  return inline.always(cheapestCostAs(SearchKind.General, search, from));
}

/** The cost from a cell that has a finite estimate: Infinity with no way, or UNKNOWN_COST if the budget runs out. */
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
  if (search.cost > search.maxCost) return 0;
  // The first descent gets a quarter of the budget. If ties use that up, the ground is so open that a solve is quicker.
  const heldBack = search.budget - (search.budget >> 2);
  search.budget -= heldBack;
  let length = descend(search, from, search.cost, path);
  Marks.clear();
  if (length !== GAVE_UP) search.budget += heldBack;
  if (length !== 0) return length;
  const savedTop = Stack.top;
  search.cost = cheapestCost(search, from);
  if (isUnknown(search.cost)) length = GAVE_UP;
  else if (search.cost !== Infinity) length = descend(search, from, search.cost, path);
  Marks.clear();
  Stack.top = savedTop;
  return length;
}
