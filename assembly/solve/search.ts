/** What the two halves of a search share: astar.ts finds the cheapest cost, and descent.ts the path that has it. */

import { NO_CELL } from "../layers/cells";
import { Mover } from "../layers/mover";
import { portalAt } from "../layers/portals";
import { Span, spanAt } from "../memory/span";
import { Stack } from "../memory/stack";
import { openGroundCost } from "./open-ground";

/** What a search returns in place of a length if its budget runs out. */
export const GAVE_UP = -1;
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
  /** The search has a goal, and the map has no portals. */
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
  /** The cell to get to. With NO_CELL, `estimates` lead the way. */
  goal: i32;
  goalX: i32;
  goalY: i32;
  estimates: Span<f64>;
  /** The least that a walk to the goal costs if it takes a portal. */
  leastViaPortal: f64;
  /** For each cell that is REACHED, the cost from the start. A caller that gives up on the search may reuse the array. */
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
    const x = portal.here % mover.width;
    const rest = openGroundCost(mover, x, portal.here / mover.width, search.goalX, search.goalY);
    search.leastViaPortal = min(search.leastViaPortal, portal.length + rest);
  }
}

export function searchKindOf(search: AStarSearch): SearchKind {
  if (!search.mover.isBounded) return SearchKind.General;
  return search.goal === NO_CELL ? SearchKind.Guided : SearchKind.Aimed;
}

/** A lower bound on the cost from a cell, which is at column `x` and row `y`, to the goal. */
export function estimate(search: AStarSearch, kind: SearchKind, cell: i32, x: i32, y: i32): f64 {
  if (kind === SearchKind.Guided || (kind === SearchKind.General && search.goal === NO_CELL))
    return search.estimates[cell];
  const mover = search.mover;
  const goalX = search.goalX;
  const goalY = search.goalY;
  const direct = inline.always(openGroundCost(mover, x, y, goalX, goalY));
  return kind === SearchKind.General ? min(direct, search.leastViaPortal) : direct;
}

export function estimateFrom(search: AStarSearch, cell: i32): f64 {
  return estimate(search, SearchKind.General, cell, cell % search.mover.width, cell / search.mover.width);
}
