/** What the two halves of a search share: astar.ts finds the cheapest cost, and descent.ts the path that has it. */

import { Mover } from "../layers/mover";
import { portalAt } from "../layers/portals";
import { Span, spanAt } from "../memory/span";
import { Stack } from "../memory/stack";
import { openGroundCost } from "./open-ground";

/** This stands for a cost that no search has found, as when the budget runs out. Test for it with `isUnknown`. */
export const UNKNOWN_COST: f64 = NaN;

export function isUnknown(cost: f64): bool {
  return Number.isNaN(cost);
}

const SEARCH_BYTES: usize = 128;

// These are the bits of a cell's mark.
export const REACHED: u8 = 1;
export const SETTLED: u8 = 2;
export const DESCENDED: u8 = 4;

/** The inner loops are compiled once for each of these, so that a map without portals pays nothing for them. */
export enum SearchKind {
  /** The search has one goal, and the map has no portals. */
  Aimed = 0,
  /** The search has `estimates`, and the map has no portals. */
  Guided = 1,
  /** This kind is right for any search. */
  General = 2,
}

/** What a search is for, and what it may spend. */
@unmanaged
export class AStarSearch {
  mover: Mover;
  /** How many cells there are to get to. With none, `estimates` lead the way. */
  goalCount: i32;
  /** The box round the goals, bounds included. */
  left: i32;
  top: i32;
  right: i32;
  bottom: i32;
  /** A bit for each cell of the box, row by row, which is set on the goals. */
  goalBits: Span<u8>;
  estimates: Span<f64>;
  /** The least that a walk to a goal costs if it takes a portal. */
  leastViaPortal: f64;
  /** A walk that costs more than this counts as none. It is finite, so that a cell with no way out is beyond it. */
  maxCost: f64;
  /** For each cell that is REACHED, the cost from the start. A caller that gives up on the search may reuse the array. */
  spent: Span<f64>;
  /** How many more cells may be settled or backed out of. */
  budget: i32;
  /** An estimate below this is known to be exact, so the search ends there. */
  exactBelow: f64;
  /** The cost of the whole walk that was last found. */
  cost: f64;
}

/** Takes a search from the stack. Its goals or estimates are still to be set. */
export function openSearch(mover: Mover, budget: i32): AStarSearch {
  const search = changetype<AStarSearch>(Stack.takeBytes(SEARCH_BYTES + 8 * (mover.size as usize)));
  search.mover = mover;
  search.goalCount = 0;
  search.maxCost = f64.MAX_VALUE;
  search.spent = spanAt<f64>(changetype<usize>(search) + SEARCH_BYTES);
  search.budget = budget;
  return search;
}

function bitInBox(search: AStarSearch, x: i32, y: i32): i32 {
  return (y - search.top) * (search.right - search.left + 1) + x - search.left;
}

/** What the walk from a column and row to the nearest cell of the goals' box would cost on open ground. */
function costToBox(search: AStarSearch, x: i32, y: i32): f64 {
  return openGroundCost(
    search.mover,
    x,
    y,
    min(max(x, search.left), search.right),
    min(max(y, search.top), search.bottom),
  );
}

function boxGoals(search: AStarSearch, goals: Span<i32>, count: i32): void {
  const width = search.mover.width;
  search.left = search.right = goals[0] % width;
  search.top = search.bottom = goals[0] / width;
  if (count === 1) return;
  for (let index = 1; index < count; index++) {
    search.left = min(search.left, goals[index] % width);
    search.right = max(search.right, goals[index] % width);
    search.top = min(search.top, goals[index] / width);
    search.bottom = max(search.bottom, goals[index] / width);
  }
  const bytes = (bitInBox(search, search.right, search.bottom) >> 3) + 1;
  search.goalBits = Stack.take<u8>(bytes);
  memory.fill(search.goalBits.addressOf(0), 0, bytes);
  for (let index = 0; index < count; index++) {
    const bit = bitInBox(search, goals[index] % width, goals[index] / width);
    search.goalBits[bit >> 3] |= 1 << ((bit & 7) as u8);
  }
}

/** Makes a search lead to the nearest of one or more cells, with open ground as its estimate. Takes from the stack. */
export function aimAt(search: AStarSearch, goals: Span<i32>, count: i32): void {
  const mover = search.mover;
  search.goalCount = count;
  boxGoals(search, goals, count);
  // Only a goal's own estimate is below 1.
  search.exactBelow = 1;
  search.leastViaPortal = Infinity;
  for (let index = 0; index < mover.portalCount; index++) {
    const portal = portalAt(mover.portalsByTo, index);
    const rest = costToBox(search, portal.here % mover.width, portal.here / mover.width);
    search.leastViaPortal = min(search.leastViaPortal, portal.length + rest);
  }
}

export function searchKindOf(search: AStarSearch): SearchKind {
  if (!search.mover.isBounded || search.goalCount > 1) return SearchKind.General;
  return search.goalCount === 0 ? SearchKind.Guided : SearchKind.Aimed;
}

function estimateAnyGoal(search: AStarSearch, x: i32, y: i32): f64 {
  const direct = costToBox(search, x, y);
  if (direct > 0 || search.goalCount === 1) return min(direct, search.leastViaPortal);
  const bit = bitInBox(search, x, y);
  return (search.goalBits[bit >> 3] >> ((bit & 7) as u8)) & 1 ? 0 : 1;
}

/** A lower bound on the cost from a cell, which is at column `x` and row `y`, to a goal. */
export function estimate(search: AStarSearch, kind: SearchKind, cell: i32, x: i32, y: i32): f64 {
  if (kind === SearchKind.Guided || (kind === SearchKind.General && search.goalCount === 0))
    return search.estimates[cell];
  if (kind === SearchKind.General) return estimateAnyGoal(search, x, y);
  const mover = search.mover;
  const goalX = search.left;
  const goalY = search.top;
  return inline.always(openGroundCost(mover, x, y, goalX, goalY));
}

export function estimateFrom(search: AStarSearch, cell: i32): f64 {
  return estimate(search, SearchKind.General, cell, cell % search.mover.width, cell / search.mover.width);
}
