/**
 * The heading from any position. It points at the centre of the cell's lookahead (lookahead.ts), unless a stride that
 * way would touch a wall, a fence or a costlier cell, or leave the cell uphill; then it takes the field's own step. So
 * every cell entered is lower than the last, or level with it and nearer to the same lookahead, which is why following
 * it arrives. In a cell that takes a portal, it points at that cell's own centre.
 */

import { CLEARANCE, LEAST_TO_CROSS, LEAST_TO_TOUCH, ON_SIDE, RAY_LENGTH, STRIDE } from "../../src/constants/steering";
import { NO_CELL } from "../layers/cells";
import { Active, bodyIsClear, hasFencedSide, isFenced, isFree } from "./active-field";
import { cachedHeading, Flag, packLookahead, unpackLookahead } from "./cell-cache";
import { along, beyond, cellOf, centerOf, coordsOf, findSideHit, fractionOf, IS_HEX, SIDES, sideOf } from "./geometry";
import { bodyFits, costAt, crossingCost, distanceAt, endsWalk, nearestFreeCell, WIDTH } from "./host";
import { lookaheadOf, nextOf, takesPortal } from "./lookahead";
import { isZero, minus, plus, times, unit, xOf, yOf } from "./vector";

/** The vector from a position to the centre of a cell. */
export function towards(position: v128, cell: i32): v128 {
  return minus(centerOf(coordsOf(cell)), position);
}

/** The unit vector from a position to the centre of a cell, or 0, 0 for NO_CELL. */
export function headingTo(position: v128, cell: i32): v128 {
  return cell === NO_CELL ? f64x2.splat(0) : unit(towards(position, cell));
}

/** The cell to head for from a position, or NO_CELL if there is nowhere to go. `cell` is NO_CELL off the grid. */
export function cellToHeadFor(position: v128, cell: i32): i32 {
  const cached = cachedHeading(cell);
  if (!inline.always(hasHeading(cell)) || ((cached.bits & Flag.AtTower) !== 0 && !isFree(cell))) {
    return nearestFreeCell(Active.field, Active.stopsAtTowers, xOf(position), yOf(position), cell);
  }
  const lookahead = unpackLookahead(cached.bits);
  if (cached.bits & Flag.SafeEverywhere) return lookahead;
  if (takesPortal(cell)) return isZero(towards(position, cell)) ? NO_CELL : cell;
  if (isSafeFrom(position, cell, lookahead)) return lookahead;
  // A hexagon's side points at a neighbour's centre, so a step could run along a wall, and round into it.
  return IS_HEX && touchesWall(position, cell) ? cell : fallbackStep(cell);
}

/** Fills a cell's CachedHeading if that is still to do. False where the body does not fit, which is never cached. */
export function hasHeading(cell: i32): bool {
  if (cachedHeading(cell).bits & Flag.HasHeading) return true;
  if (!bodyFits(Active.field, cell)) return false;
  cacheHeading(cell);
  return true;
}

function cacheHeading(cell: i32): void {
  const lookahead = lookaheadOf(cell);
  const isAtPortal = takesPortal(cell);
  const safe = !isAtPortal && (lookahead === NO_CELL || isSafeEverywhere(cell, lookahead)) ? Flag.SafeEverywhere : 0;
  const fast = isAtPortal || (lookahead === NO_CELL && endsWalk(Active.field, cell)) ? 0 : Flag.AllowsFastMove;
  const isAtTower =
    Active.cache.breaches && (!bodyIsClear(cell) || (lookahead !== NO_CELL && !bodyIsClear(nextOf(cell))));
  const atTower = isAtTower ? Flag.AtTower : 0;
  cachedHeading(cell).bits |= packLookahead(lookahead) | safe | fast | atTower | Flag.HasHeading;
  cachedHeading(cell).distance = distanceAt(Active.field, cell) as f32;
}

/**
 * Whether every position in a cell may head for the lookahead. A stride can enter only the cells beyond the sides that
 * face the lookahead, and on squares the diagonal cell between two of those. If a fence closes any side of those cells,
 * the answer is left to each position.
 *
 *     . . . . . .
 *     . a x . . .       From anywhere in a, a stride towards L stays in a and the three x.
 *     . x x . . L
 */
function isSafeEverywhere(cell: i32, lookahead: i32): bool {
  const coords = coordsOf(cell);
  const toLookahead = towards(centerOf(coords), lookahead);
  const highestCost = costAt(Active.field, lookahead);
  let diagonal = cell;
  for (let side = 0; side < SIDES; side++) {
    const outward = along(side, toLookahead);
    const mayTouch = outward >= LEAST_TO_TOUCH;
    const mayCross = outward > LEAST_TO_CROSS;
    if (!mayTouch) continue;
    const neighbor = cellOf(beyond(coords, side));
    if (crossingCost(Active.field, neighbor) > highestCost) return false;
    if (isFenced(cell, side) || hasFencedSide(neighbor)) return false;
    if (mayCross && !isProgress(cell, neighbor, lookahead)) return false;
    diagonal += neighbor - cell;
  }
  return IS_HEX || (crossingCost(Active.field, diagonal) <= highestCost && !hasFencedSide(diagonal));
}

/** Whether this position may head for the lookahead: casts a ray for a stride, and at least into another cell. */
function isSafeFrom(position: v128, start: i32, lookahead: i32): bool {
  const heading = headingTo(position, lookahead);
  const ray = times(heading, RAY_LENGTH);
  const highestCost = costAt(Active.field, lookahead);
  let coords = coordsOf(start);
  let cell = start;
  let travelled = 0.0;
  while (true) {
    const center = centerOf(coords);
    const hit = findSideHit(minus(position, center), ray);
    const sideHit = sideOf(hit);
    position = plus(position, times(ray, fractionOf(hit)));
    travelled += RAY_LENGTH * fractionOf(hit);
    if (travelled > STRIDE && cell !== start) return true;
    const offset = minus(position, center);
    for (let side = 0; side < SIDES; side++) {
      const touches = along(side, offset) > 0.5 - CLEARANCE && along(side, heading) > -ON_SIDE;
      if (!touches) continue;
      const neighbor = cellOf(beyond(coords, side));
      if (crossingCost(Active.field, neighbor) > highestCost || isFenced(cell, side)) return false;
      // A fence of a cell that the ray only brushes may end at this very corner.
      if (side !== sideHit && hasFencedSide(neighbor)) return false;
    }
    coords = beyond(coords, sideHit);
    const entered = cellOf(coords);
    if (
      cell === start
        ? !isProgress(cell, entered, lookahead)
        : distanceAt(Active.field, entered) > distanceAt(Active.field, cell)
    ) {
      return false;
    }
    cell = entered;
  }
}

/** Whether `to` is lower than `from`, or level with it and has the same lookahead. */
function isProgress(from: i32, to: i32, lookahead: i32): bool {
  const here = distanceAt(Active.field, from);
  const there = distanceAt(Active.field, to);
  return there < here || (there === here && lookaheadOf(to) === lookahead);
}

/** Whether a position is on the side of a wall, or on one that may have a fence and is not the way on. */
function touchesWall(position: v128, cell: i32): bool {
  const coords = coordsOf(cell);
  const offset = minus(position, centerOf(coords));
  for (let side = 0; side < SIDES; side++) {
    if (along(side, offset) <= 0.5 - ON_SIDE) continue;
    const neighbor = cellOf(beyond(coords, side));
    if (!isFree(neighbor)) return true;
    const isByFence = hasFencedSide(cell) || hasFencedSide(neighbor);
    if (isByFence && neighbor !== nextOf(cell)) return true;
  }
  return false;
}

/**
 * The next cell; or if that is diagonal and a costlier cell lies on just one side of the step, the cell on the other
 * side.
 */
function fallbackStep(cell: i32): i32 {
  const after = nextOf(cell);
  const inColumn = cell + (after / WIDTH - cell / WIDTH) * WIDTH;
  const inRow = cell + after - inColumn;
  if (IS_HEX || after === NO_CELL || inColumn === cell || inRow === cell) return after;
  const cost = costAt(Active.field, after);
  const columnIsCostlier = costAt(Active.field, inColumn) > cost;
  const rowIsCostlier = costAt(Active.field, inRow) > cost;
  return columnIsCostlier === rowIsCostlier ? after : columnIsCostlier ? inRow : inColumn;
}
