/**
 * A tower that is weaker than its ground is costly makes that ground cheaper for a breaching mover, and so may draw the
 * lane to it from anywhere. The cheapest walk through one of its cheapened cells is found in a window round the tower.
 *
 *              ┌─────────┐
 *     S ·······a→ T T    │          The cost from S to each cell of the rim, and from each to E, is taken to be
 *              │  T x → →b······ E  what it is with no tower. The walk through x costs spent(a) + a→x→b + distance(b).
 *              └─────────┘
 *
 * That sum is exact unless the tower spoils the walk to a or from b, or a better walk uses the tower, leaves the window
 * and comes back to use the tower again. Both are tested for, and either doubles the window's margin.
 */

import { NO_CELL } from "../../layers/cells";
import { Field } from "../../layers/field";
import { Mover } from "../../layers/mover";
import { isPortalEnd } from "../../layers/portals";
import { Marks } from "../../memory/marks";
import { Span } from "../../memory/span";
import { Stack } from "../../memory/stack";
import { Heap } from "../../queues/heap";
import { isUnknown, UNKNOWN_COST } from "../../solve/search";
import { Box, bottomOf, leftOf, lowestIn, rightOf, topOf } from "./box";
import { bodiesOver, buildTower, Candidates, removeTower } from "./candidates";
import { costsFrom } from "./costs-from";
import {
  HalfWalks,
  HEAP_ENTRIES_PER_CELL,
  isWalkable,
  markWindow,
  openHalfWalks,
  restoreWindow,
  solveWindow,
} from "./window";

@unmanaged
class ShortCutSearch {
  candidates: Candidates;
  fromStart: HalfWalks;
  toGoals: HalfWalks;
  /** The mover's costs with no tower. */
  groundCosts: Span<u8>;
}

/** A window of more cells than this takes longer to search than the whole grid does to solve. */
function largestWindow(mover: Mover): i32 {
  return (mover.size >> 4) + 1024;
}

/** The bounds below take a tower to be entered from beside it, by a step of length 1. */
function coversPortalEnd(candidates: Candidates, anchor: i32): bool {
  const mover = candidates.mover;
  const box = bodiesOver(candidates, anchor, 0);
  for (let y = topOf(box); y <= bottomOf(box) && !mover.isBounded; y++) {
    for (let x = leftOf(box); x <= rightOf(box); x++) if (isPortalEnd(mover, y * mover.width + x)) return true;
  }
  return false;
}

/** A lower bound on a walk through a cell that the tower cheapens: today's cheapest, less all that the tower takes off. */
function costWithEverySaving(search: ShortCutSearch, anchor: i32): f64 {
  const mover = search.candidates.mover;
  const strength = search.candidates.strength;
  let cheapest = Infinity;
  let savings = 0;
  const box = bodiesOver(search.candidates, anchor, 0);
  for (let y = topOf(box); y <= bottomOf(box); y++) {
    for (let cell = y * mover.width + leftOf(box), last = y * mover.width + rightOf(box); cell <= last; cell++) {
      if (mover.costs[cell] <= strength || mover.blocked[cell] !== 0) continue;
      const through = search.fromStart.withoutTower[cell] + search.toGoals.withoutTower[cell];
      if (through < cheapest) cheapest = through;
      savings += (mover.costs[cell] - strength) as i32;
    }
  }
  return cheapest - (savings as f64);
}

/** The lane's cost, if the window is wide enough to prove it; else UNKNOWN_COST. */
function costInWindow(search: ShortCutSearch, window: Box, costWithoutShortCut: f64): f64 {
  const mover = search.candidates.mover;
  const fromStart = search.fromStart;
  const toGoals = search.toGoals;
  markWindow(mover, window);
  // A walk that gains by coming back leaves the window at a cell that the tower has brought nearer to the start, and
  // later enters at one that the tower has brought nearer to the goals.
  const leastWithReturn =
    solveWindow(fromStart, toGoals, costWithoutShortCut) + solveWindow(toGoals, fromStart, costWithoutShortCut);
  let best = costWithoutShortCut;
  let via = NO_CELL;
  for (let index = 0; index < Marks.count; index++) {
    const cell = Marks.cells[index];
    const through = fromStart.withTower[cell] + toGoals.withTower[cell];
    if (through >= best || mover.costs[cell] >= search.groundCosts[cell]) continue;
    best = through;
    via = cell;
  }
  const isProved =
    best <= leastWithReturn && (via === NO_CELL || (isWalkable(fromStart, via) && isWalkable(toGoals, via)));
  restoreWindow(fromStart);
  restoreWindow(toGoals);
  Marks.clear();
  return isProved ? best : UNKNOWN_COST;
}

/** The lane's cost with a tower on a rect, or UNKNOWN_COST if the window grows too large. */
function costWithShortCut(search: ShortCutSearch, anchor: i32, costWithoutShortCut: f64): f64 {
  const candidates = search.candidates;
  const mover = candidates.mover;
  if (coversPortalEnd(candidates, anchor)) return UNKNOWN_COST;
  if (costWithEverySaving(search, anchor) >= costWithoutShortCut) return costWithoutShortCut;
  const nearTower = bodiesOver(candidates, anchor, 1);
  const toTower = lowestIn(nearTower, search.fromStart.withoutTower, mover.width);
  const fromTower = lowestIn(nearTower, search.toGoals.withoutTower, mover.width);
  if (toTower + fromTower >= costWithoutShortCut) return costWithoutShortCut;
  search.fromStart.leastNearTower = toTower;
  search.toGoals.leastNearTower = fromTower;

  let cost = UNKNOWN_COST;
  buildTower(candidates, anchor, false);
  for (let margin = 1; isUnknown(cost); margin *= 2) {
    const box = bodiesOver(candidates, anchor, margin);
    const area = (rightOf(box) - leftOf(box) + 1) * (bottomOf(box) - topOf(box) + 1);
    if (area > largestWindow(mover) || margin > mover.size) break;
    cost = costInWindow(search, box, costWithoutShortCut);
  }
  removeTower(candidates, anchor);
  return cost;
}

/** Lowers each known cost to that of the tower's short cut, if it has a cheaper one. A few costs may become unknown. */
export function takeShortCuts(candidates: Candidates, field: Field, start: i32): void {
  const savedTop = Stack.top;
  const mover = field.mover;
  const search = changetype<ShortCutSearch>(Stack.takeBytes(offsetof<ShortCutSearch>()));
  search.candidates = candidates;
  search.fromStart = openHalfWalks(mover, costsFrom(mover, start), true);
  search.toGoals = openHalfWalks(mover, field.distances, false);
  search.groundCosts = Stack.take<u8>(mover.size);
  memory.copy(search.groundCosts.addressOf(0), mover.costs.addressOf(0), mover.size);
  Heap.open(HEAP_ENTRIES_PER_CELL * largestWindow(mover));
  for (let index = 0; index < candidates.count; index++) {
    if (!candidates.isKnown(index)) continue;
    candidates.costs[index] = costWithShortCut(search, candidates.anchors[index], candidates.costs[index]);
  }
  Stack.top = savedTop;
}
